/* Runs a scenario's events. None of these allocates. */
#ifndef CORE_INCIDENTS_RUN_H
#define CORE_INCIDENTS_RUN_H

#include "core/incidents/incidents.h"

/* For Game.start. Gives the scenario in force, as events that are already past may have changed the ground.
 */
const Scenario *incidents_start(const Scenario *scenario, State *state);

/* Counts pieces of a kind that a side has lost, or that have left: `deed` is WHEN_LOSES or WHEN_LEAVES. */
void incidents_count(const Scenario *scenario, State *state, TriggerKind deed, int side, int kind, int count);

/* These three are for a scenario that has events. Each runs on until a roll is awaited or the game is over,
   or else calls IncidentHost.resume. The caller does nothing more, as its scenario may no longer be the one
   in force. */
void incidents_test(const Scenario *scenario, State *state, Juncture juncture, Events *events);
void incidents_call(const Scenario *scenario, State *state, int index, Events *events);
void incidents_roll(const Scenario *scenario, State *state, const uint8_t *faces, Events *events);

/* While such a roll is awaited. */
void incidents_chances(const Scenario *scenario, const State *state, ChanceVisitor *visit, void *context);
int incidents_thrower(const Scenario *scenario, const State *state);
/* `rolling` is whether the game takes the awaited roll to be an event's. */
bool incidents_invariants(const Scenario *scenario, const State *state, bool rolling, Error *error);

/* `by` is for State.ended_by. */
void incidents_award(const Scenario *scenario, State *state, int side, int points, int by, Events *events);
void incidents_end_game(const Scenario *scenario, State *state, int result, int by, Events *events);

#endif
