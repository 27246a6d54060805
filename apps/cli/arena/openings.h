/* The scenarios that a match or a training run is played on, in an order that a seed fixes. */
#ifndef CLI_ARENA_OPENINGS_H
#define CLI_ARENA_OPENINGS_H

#include "cli/command.h"

/* Start from {.seed, .limit}. */
typedef struct Openings {
    uint64_t seed;
    int limit;              /* replaces each scenario's own, unless it is 0 */
    const char *rules_name; /* of a rule set to play them all under, or NULL */
    Text rules;
    Text *files;
    int file_count;
    const Game *generated; /* the game of which new scenarios are made, or NULL */
    bool hexes;            /* they are made on hexes */
    bool varied; /* for training: two in three are generated, and some of those stray as home-made ones do */
} Openings;

/* An unknown name is a usage error. */
const Game *game_named(const Command *command, const char *name);

#define GRID_OPTION(grid)                                                                                    \
    {                                                                                                        \
        "grid", 0, POPT_ARG_STRING, grid, 0, "generate battles on squares or hexes (squares)", "GRID"        \
    }
/* Whether --grid asks for hexes. One that the game cannot have is a usage error. */
bool grid_option(const Command *command, const Game *game, const char *grid);

/* These print what is wrong. A file must be of `game`, unless that is NULL. */
bool openings_add_file(Openings *openings, const char *path, const Game *game);
/* The game's shipped scenarios, and as many generated ones. */
bool openings_add_game(Openings *openings, const Game *game);
void openings_free(Openings *openings);

bool openings_is_generated(const Openings *openings, uint64_t number);
/* The opening of that number. Any thread may call it. */
Session *openings_open(const Openings *openings, uint64_t number, Error *error);

#endif
