/* The list of games: the only thing in this folder that the layers above include. */
#ifndef GAMES_GAMES_H
#define GAMES_GAMES_H

#include "core/notation/header.h"

/* Ends in NULL. The build makes it from the folders here: NAME/ defines `const Game NAME_game`. */
extern const Game *const all_games[];

#endif
