/* Distances over the map as it stands, for the opponents. */
#ifndef MARNON_AI_ROADS_H
#define MARNON_AI_ROADS_H

#include "games/marnon/rules/position.h"

enum { OUT_OF_REACH = 255 };

/* `steps` comes with 0 for each goal and OUT_OF_REACH for all else, and gets each area's steps to the nearest
   goal. Rivers are crossed where they are bridged in this war, or anywhere if it is NULL. */
void marnon_count_steps(const Setup *setup, const Position *position, uint8_t *steps);

#endif
