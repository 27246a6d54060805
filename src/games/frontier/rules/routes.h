/* Move tables: where a piece could go on an empty board, and by which routes. They are built once for a
 * scenario, so that most moves are judged by looking at a square or two, with no search. */
#ifndef FRONTIER_RULES_ROUTES_H
#define FRONTIER_RULES_ROUTES_H

#include "games/frontier/rules/grid.h"

enum { LONGEST_TABLED_MOVE = 3, ROUTES_KEPT = 3, NO_ROUTE = 0, ARRIVED = 1 };

/* The facing of each step but the last, three bits each from the lowest up, under a leading 1. Only the
   squares on the way can stop a move, so a single step is ARRIVED. */
typedef uint16_t Route;

typedef struct Destination {
    uint16_t square : 15;
    uint16_t more : 1;         /* there may be routes besides these */
    Route routes[ROUTES_KEPT]; /* the shortest first, then NO_ROUTE */
} Destination;

/* Holds every square that a move from one square could end in, that square among them. A troop that is too
   fast for a table, or is not in the scenario, gets the whole board, with no routes. */
struct MoveTable {
    const Destination *destinations;
    int count;
    bool has_routes;
};

/* What has been spent, in halves, after a step of that cost: an odd half is lost on leaving a road. */
static inline int spend(int spent, int cost)
{
    return cost == HALF_STEP ? spent + 1 : spent + (spent & 1) + (cost & ~STOPS);
}

/* Each is false if memory ran out. The first is in going.c, and the second needs what it sets. */
bool frontier_cost_steps(Setup *setup);
bool frontier_build_move_tables(Setup *setup);

#endif
