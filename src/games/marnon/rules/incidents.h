/* What a scenario's events see and do in a war. No section of the rulebook binds them. */
#ifndef MARNON_RULES_INCIDENTS_H
#define MARNON_RULES_INCIDENTS_H

#include "core/incidents/incidents.h"
#include "games/marnon/rules/position.h"

/* A Consequence's `arrival`. */
typedef struct Levy {
    int area;
    Force force;
} Levy;

/* Members of IncidentHost. */
bool marnon_holds(const Scenario *scenario, const State *state, const Trigger *trigger);
Bringing marnon_bring(const Scenario *scenario, State *state, const Consequence *bring, Events *events);
void marnon_remove(const Scenario *scenario, State *state, const Consequence *removal, Events *events);
void marnon_end(const Scenario *scenario, State *state, int result, Events *events);
int marnon_suspend(State *state);

#endif
