/* Who plays a saved game, from the comment that the page leaves in its file. */
#ifndef CLI_PLAY_SEATING_H
#define CLI_PLAY_SEATING_H

#include "core/scenario.h"

typedef struct Seating {
    const char *players[2]; /* "human", or an agent */
    const char *real_dice;  /* whose, if it is played beside a real table; else NULL */
} Seating;

/* False if the file does not say. A file can name only the page's own opponents, and never a program. */
bool seating_of(const Scenario *scenario, Seating *seating);

#endif
