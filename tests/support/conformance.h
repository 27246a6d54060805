/* What every game must do. */
#ifndef SUPPORT_CONFORMANCE_H
#define SUPPORT_CONFORMANCE_H

#include "core/game.h"

/* Plays each of `headers`, which end in NULL, then generated scenarios, or more games of the last header if
   the game has no generator. The game must be in all_games. */
void assert_game_conforms(const Game *game, const char *const *headers);

#endif
