/* What every game does when it writes a position as a new scenario. */
#ifndef CORE_NOTATION_RESTATE_H
#define CORE_NOTATION_RESTATE_H

#include "core/game.h"

/* The rounds that are wholly past. The one in hand is played again from its start. */
int restate_rounds_past(const State *state);

/* Writes the header with a `limit` of the rounds that are left, and without the statements whose keywords are
   in `stale`. The game then adds its own in their place. */
void restate_header(const Scenario *scenario, const State *state, const char *const *stale, int stale_count,
                    Text *out);

#endif
