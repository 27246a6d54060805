/* Reads a game file's header into a scenario, and writes it back. */
#ifndef CORE_NOTATION_HEADER_H
#define CORE_NOTATION_HEADER_H

#include "core/game.h"
#include "core/notation/common.h"
#include "core/notation/lines.h"

/* Reads from `sandtable 1`, or the prose above it, up to and including `play`. `games` ends in NULL. Gives as
   much of a scenario as could be read, or NULL if not even the game is known. Only a scenario that added no
   problem may be started. */
Scenario *scenario_read(Lines *lines, const Game *const *games, Problems *problems);
/* The same for a header held in a string. */
Scenario *scenario_parse(const char *header, const Game *const *games, Problems *problems);
/* The same for a file's bytes, in any encoding. */
Scenario *scenario_load(const char *bytes, size_t length, const Game *const *games, Problems *problems);

/* The header in canonical form, without `play`. */
void scenario_write(const Scenario *scenario, Text *out);

#endif
