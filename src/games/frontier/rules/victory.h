/* Objectives, the score, exhaustion and the end of the game. Rulebook: "Winning". */
#ifndef FRONTIER_RULES_VICTORY_H
#define FRONTIER_RULES_VICTORY_H

#include "games/frontier/rules/position.h"

int frontier_objective_points(const Setup *setup, const Position *position, int side);
/* Who would hold the objective after a check made now. */
int frontier_holder_now(const Setup *setup, const Position *position, int index);
/* Scores the objectives that earn points, as a sequence ends. */
void frontier_earn(const Setup *setup, Position *position, Events *events);
int frontier_score(const Scenario *scenario, const State *state, int side);

/* For the house rules' "Exhaustion". The umpire's pieces count for neither. */
typedef struct Attrition {
    int began, lost; /* strength */
    int limit;       /* the loss that exhausts the side, or 0 if none does */
} Attrition;

/* The pieces that count: the scenario's and their waves, less the blinds. */
Slots frontier_enlisted(const Setup *setup, const Position *position, int side);
Attrition frontier_attrition(const Setup *setup, const Position *position, int side);
/* As the enemy would reckon it, who does not know of the side's surprises. */
Attrition frontier_seen_attrition(const Setup *setup, const Position *position, int side);

/* Says whether the game is over. */
bool frontier_check_victory(const Setup *setup, Position *position, Events *events);
void frontier_finish_on_score(const Setup *setup, Position *position, Events *events);

#endif
