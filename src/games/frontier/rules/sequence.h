/* The order of play. Each step runs on to the next decision or roll. Rulebook: "The game in brief". */
#ifndef FRONTIER_RULES_SEQUENCE_H
#define FRONTIER_RULES_SEQUENCE_H

#include "core/incidents/incidents.h"
#include "games/frontier/rules/decision.h"
#include "games/frontier/rules/throw.h"

/* The mover goes on firing, or fighting, for as long as it can. */
void frontier_resume_fire(const Setup *setup, Position *position, Events *events);
void frontier_resume_battles(const Setup *setup, Position *position, Events *events);

/* Goes on after the scenario's events: IncidentHost.resume. */
void frontier_resume(const Scenario *scenario, State *state, Juncture juncture, int phase, Events *events);

/* Fills in the square and the facing that a move or an arrival leaves out, where it can. */
Overruling frontier_complete_overruling(const Setup *setup, const Position *position, Overruling is);
/* The side's waiting piece of that number, from 1, or NO_PIECE. */
int frontier_nth_awaited(const Position *position, int side, int number);
void frontier_overrule(const Setup *setup, Position *position, Overruling is, Events *events);
void frontier_resume_overruled(const Setup *setup, Position *position, Events *events);

/* Reveals the blinds that are spotted, if a side is about to choose. Every step ends with this. */
void frontier_spot_blinds(const Scenario *scenario, Position *position, Events *events);

/* The throws of the awaited roll, in its order: two in a battle, one for shooting or for hits, else none. */
int frontier_awaited_throws(const Setup *setup, const Position *position, Throw throws[2]);

/* Members of Game. The throws, the chances and the thrower are in dice.c. */
void frontier_start(const Scenario *scenario, State *state, Events *events);
void frontier_apply(const Scenario *scenario, State *state, Action action, Events *events);
void frontier_roll(const Scenario *scenario, State *state, const uint8_t *faces, Events *events);
void frontier_chances(const Scenario *scenario, const State *state, ChanceVisitor *visit, void *context);
int frontier_thrower(const Scenario *scenario, const State *state, int die);

#endif
