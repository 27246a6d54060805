/* Pieces joining a side, and being lost. */
#ifndef FRONTIER_RULES_PIECES_H
#define FRONTIER_RULES_PIECES_H

#include "games/frontier/rules/events.h"

/* Gives the side's next slot to a piece of that troop, which is not yet anywhere. Gives its id. */
int frontier_add_piece(const Setup *setup, Position *position, int side, int troop);
void frontier_lose(const Setup *setup, Position *position, int id, Cause cause, Events *events);

#endif
