/* The scenarios that a match or a training run is played on, in an order that a seed fixes. */
#ifndef CLI_ARENA_ROSTER_H
#define CLI_ARENA_ROSTER_H

#include "cli/command.h"

/* Start from {.seed, .limit}. */
typedef struct Roster {
    uint64_t seed;
    int limit; /* replaces each scenario's own, unless it is 0 */
    Text *files;
    int file_count;
    const Game *generated; /* the game of which new scenarios are made, or NULL */
    bool odd;              /* some of those are to stray, as home-made ones do */
} Roster;

/* An unknown name is a usage error. */
const Game *game_named(const Command *command, const char *name);

/* These print what is wrong. */
bool roster_add_file(Roster *roster, const char *path);
/* The game's shipped scenarios, and as many generated ones. */
bool roster_add_game(Roster *roster, const Game *game);
void roster_free(Roster *roster);

bool roster_is_generated(const Roster *roster, uint64_t number);
/* The opening of that number. Any thread may call it. */
Session *roster_open(const Roster *roster, uint64_t number, Error *error);

#endif
