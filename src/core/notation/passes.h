/* The three steps from a list of statements to a scenario. */
#ifndef CORE_NOTATION_PASSES_H
#define CORE_NOTATION_PASSES_H

#include "core/game.h"

/* With the defaults, and no statements. NULL if memory runs out. */
Scenario *scenario_new(const Game *game, int game_line, Problems *problems);
/* Those from index `early` on are read after all the passes, in their order. */
void scenario_read_statements(Scenario *scenario, int early, Problems *problems);
void scenario_finish(Scenario *scenario, Problems *problems);

#endif
