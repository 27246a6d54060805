/* Marnon's table, and the members that join its folders, for a game that builds on it. */
#ifndef MARNON_GAME_H
#define MARNON_GAME_H

#include "core/game.h"

extern const Game marnon_game;

void marnon_finish(Scenario *scenario, Problems *problems);
bool marnon_direct(const Scenario *scenario, State *state, Words *words, Events *events, Error *error);

#endif
