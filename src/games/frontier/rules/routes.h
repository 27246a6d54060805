/* Where a piece could go on an empty board, and by which ways. Charting this once for a scenario lets most
   moves be judged by looking at a square or two, with no search. */
#ifndef FRONTIER_RULES_ROUTES_H
#define FRONTIER_RULES_ROUTES_H

#include "games/frontier/rules/setup.h"

enum { LONGEST_CHARTED_MOVE = 3, ROUTES_KEPT = 3, NO_ROUTE = 0, ARRIVED = 1 };

/* The facing of each step but the last, two bits each from the lowest up, under a leading 1. Only the squares
   on the way can stop a move, so a single step is ARRIVED. */
typedef uint16_t Route;

typedef struct Goal {
    uint16_t square : 15;
    uint16_t more : 1;         /* there may be routes besides these */
    Route routes[ROUTES_KEPT]; /* the shortest first, then NO_ROUTE */
} Goal;

/* Holds every square that a move from one square could end in, that square among them. A troop that is too
   fast to chart, or is not in the scenario, has the whole board for its ambit, with no routes. */
struct Ambit {
    const Goal *goals;
    int count;
    bool charted;
};

/* What has been spent, in halves, after a step of that cost: an odd half is lost on leaving a road. */
static inline int spend(int spent, int cost)
{
    return cost == HALF_STEP ? spent + 1 : spent + (spent & 1) + cost;
}

/* Sets each troop's ambits. False if memory ran out. */
bool frontier_chart_routes(Setup *setup);

#endif
