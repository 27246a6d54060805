/* Distances over the map as it stands, for the opponents. */
#ifndef GAMES_MARNON_ROADS_H
#define GAMES_MARNON_ROADS_H

#include "games/marnon/war.h"

enum { OUT_OF_REACH = 255 };

/* `steps` comes with 0 for each goal and OUT_OF_REACH for all else, and gets each area's steps to the nearest
   goal. With `bridging`, an unbridged river counts as a border too. */
void marnon_count_steps(const Theatre *theatre, const War *war, bool bridging, uint8_t steps[MOST_AREAS]);

#endif
