/* Carries a game's events over into a scenario that begins where the game stands. */
#ifndef CORE_INCIDENTS_RESTATE_H
#define CORE_INCIDENTS_RESTATE_H

#include "core/incidents/incidents.h"

/* Rewrites an `event` line whose round must be counted anew, and passes over `happened` and `progress`. False
   for any other statement. */
bool incidents_restate_line(const Scenario *scenario, const State *state, Word keyword, int line, Text *out);
/* Writes the new `happened` and `progress` lines. */
void incidents_restate(const Scenario *scenario, const State *state, Text *out);

#endif
