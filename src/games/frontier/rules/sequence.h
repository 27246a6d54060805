/* The order of play, losses and victory. Each step runs on to the next decision or roll. */
#ifndef FRONTIER_RULES_SEQUENCE_H
#define FRONTIER_RULES_SEQUENCE_H

#include "games/frontier/rules/position.h"

typedef enum Cause { BY_FIRE, BY_BATTLE } Cause;

/* Gives the side's next slot to a piece of that troop, which is not yet anywhere. Gives its id. */
int frontier_enrol(const Setup *setup, Position *position, int side, int troop);
void frontier_lose(const Setup *setup, Position *position, int id, Cause cause, Events *events);

/* The mover goes on firing, or fighting, for as long as it can. */
void frontier_resume_fire(const Setup *setup, Position *position, Events *events);
void frontier_resume_battles(const Setup *setup, Position *position, Events *events);
/* The action `end`. */
void frontier_end_phase(const Setup *setup, Position *position, Events *events);
void frontier_roll_initiative(const Setup *setup, Position *position, const uint8_t *faces, Events *events);

int frontier_objective_points(const Setup *setup, const Position *position, int side);

/* Members of Game. */
void frontier_start(const Scenario *scenario, State *state, Events *events);
int frontier_score(const Scenario *scenario, const State *state, int side);

#endif
