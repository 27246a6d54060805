/* Carrying a battle over from squares to hexes, or back. */
#ifndef FRONTIER_NOTATION_REGRID_H
#define FRONTIER_NOTATION_REGRID_H

#include "core/game.h"

/* Game.regrid. */
bool frontier_regrid(const Scenario *scenario, const char *grid, Json *json, Error *error);

#endif
