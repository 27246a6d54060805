/* How far it is from everywhere to everywhere, for the computer players. The rules never read this. */
#ifndef FRONTIER_AI_TABLES_H
#define FRONTIER_AI_TABLES_H

#include "games/frontier/rules/grid.h"

enum { FAR = 255 };

/* For each square, the cost in halves of the way from it to some goal over an empty board; FAR if none. */
typedef const uint8_t *Distances;

/* For the troops that can take the same steps. */
typedef struct DistanceTable {
    Distances to_square[CELLS];
    Distances to_exit[MOST_EXITS];
} DistanceTable;

struct BoardTables {
    /* A piece needs a move of 2 to wade a river. */
    const DistanceTable *distances[FOOTINGS][2];
    /* The points at stake in an ordinary piece: the mean worth, and a share of the objectives'. */
    float unit;
    float objective_points;
};

static inline const DistanceTable *distances_of(const Setup *setup, const Troop *troop)
{
    return setup->board_tables->distances[troop->footing][troop->move >= 2];
}

/* Sets Setup.tables, unless memory runs out. */
void frontier_build_tables(Setup *setup);

#endif
