/* Games on invented scenarios, with the invariants checked after each action. */
#ifndef SOAK_SOAK_H
#define SOAK_SOAK_H

#include <stdio.h>

#include "core/stack.h"

/* Game N is played on scenario N / GAMES_A_SCENARIO, and its number is all the seed that it has. */
enum { GAMES_A_SCENARIO = 20 };

/* Start from {0}. */
typedef struct Soak {
    Scenario *scenario; /* of the last game */
    uint64_t scenario_number;
    uint64_t actions, directives, battles, reloaded, longest;
    uint64_t endings[ENDING_RESIGNED + 1];
} Soak;

/* False, with what went wrong, if the game breaks an invariant or does not end. Unless `file` is NULL it gets
   the game, each line before that line is played. */
bool soak_play(Soak *soak, uint64_t number, FILE *file, Error *error);
void soak_free(Soak *soak);

#endif
