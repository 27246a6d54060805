/* How far each troop has to go, over an empty board or round what is in its way. */
#ifndef FRONTIER_AI_DISTANCES_H
#define FRONTIER_AI_DISTANCES_H

#include "games/frontier/ai/tables.h"

/* Fills in the bearings, and each profile's distances. False if memory runs out. */
bool frontier_measure_board(Setup *setup, BoardTables *tables);

/* The distances to the same goal as `way`, for a piece at `from` that keeps out of the `closed` squares. */
void frontier_detour(const Setup *setup, const Troop *troop, Square from, Distances way, const Square *closed,
                     int count, uint8_t detour[CELLS]);

#endif
