/* What became of each piece: all that a campaign needs to know of a battle. */
#ifndef FRONTIER_RULES_OUTCOME_H
#define FRONTIER_RULES_OUTCOME_H

#include "core/game.h"

extern const Game frontier_game;

typedef enum Fate { FATE_STANDING, FATE_LOST, FATE_LEFT, FATE_WAITING } Fate;

typedef struct Tray {
    const char *troop;
    const char *name; /* NULL if the scenario gave it none */
    Fate fate;
    bool added; /* by an umpire, so that it is in no statement */
} Tray;

/* A side's trays are numbered from 0: its `piece` and `arrive` statements in the file's order, then any that
   an umpire placed. With a NULL state these two tell of the start. The strings last as long as the scenario.
 */
int frontier_tray_count(const Scenario *scenario, const State *state, int side);
Tray frontier_tray(const Scenario *scenario, const State *state, int side, int number);

/* The side is broken when this many of its pieces, or fewer, have not been lost. */
int frontier_break_point(const Scenario *scenario, int side);

#endif
