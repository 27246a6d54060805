/* The plan above the single move. A side that is not winning must score, so each piece that can do so in the
   time left gets an aim and a route to it, and is pressed to set out before it is too late. What cannot wait
   is planned for by either side. */
#ifndef FRONTIER_AI_PLAN_H
#define FRONTIER_AI_PLAN_H

#include "games/frontier/ai/goals.h"

typedef enum PlanKind { NO_PLAN, PLAN_OBJECTIVE, PLAN_EXIT, PLAN_HUNT } PlanKind;

typedef struct PiecePlan {
    PlanKind kind;
    Goal aim;
    bool decisive;  /* its points alone would put the side ahead */
    bool urgent;    /* the aim scores each turn or fires an event, or the way to it may close */
    bool binding;   /* a search has no cause to try anything else */
    float pressure; /* the merit of a move's progress toward the aim; 0 while there is time to spare */
    int moves;      /* that it needs to get there */
    Square plug;    /* the piece that its route goes round, or NOWHERE */
    uint8_t detour[CELLS];
} PiecePlan;

/* `goal` and `target` are the piece's own choices, which the plan may overrule or lead round a plug. */
void frontier_plan(const Outlook *outlook, int id, Goal *goal, Goal *target, PiecePlan *plan);
/* The narrowest square of the route from `from`, and of those the furthest from the plug. */
Square frontier_way_round(const Setup *setup, const Troop *troop, const PiecePlan *plan, Square from);

#endif
