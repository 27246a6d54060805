/* What a scenario's events see and do in a battle. No section of the rulebook binds them. */
#ifndef FRONTIER_RULES_INCIDENTS_H
#define FRONTIER_RULES_INCIDENTS_H

#include "core/incidents/incidents.h"
#include "games/frontier/rules/position.h"

/* Members of IncidentHost. A Consequence's `arrival` is a Unit. */
bool frontier_holds(const Scenario *scenario, const State *state, const Trigger *trigger);
Bringing frontier_bring(const Scenario *scenario, State *state, const Consequence *bring, Events *events);
void frontier_remove(const Scenario *scenario, State *state, const Consequence *removal, Events *events);
void frontier_end(const Scenario *scenario, State *state, int result, Events *events);
int frontier_suspend(State *state);

#endif
