/* Pieces that are not yet sure, counted by their odds: blinds, diced arrivals and waves. */
#ifndef FRONTIER_AI_RESERVES_H
#define FRONTIER_AI_RESERVES_H

#include "games/frontier/ai/tables.h"

/* Where a piece stands or is likeliest to arrive, and in how many of its side's `turns` it can expect to
 * march. */
typedef struct Start {
    Square square;
    int turns;
} Start;

Start frontier_arrival_start(const Setup *setup, const Position *position, int id, int turns);

static inline Start start_of(const Setup *setup, const Position *position, int id, int turns)
{
    Square square = position->pieces[id].square;
    return square != NOWHERE ? (Start){square, turns} : frontier_arrival_start(setup, position, id, turns);
}

float frontier_reserve_share(const Setup *setup, const Position *position, int id);

/* The share of its troop's might that a piece can be counted on for: less if it may never arrive, and for a
   blind, more or less as the cards that are left are better or worse than the whole pack. */
static inline float expected_share(const Setup *setup, const Position *position, int id)
{
    return setup->reserves_offset ? frontier_reserve_share(setup, position, id) : 1;
}

/* The pieces that the side's waves will bring back, less its blinds that will turn out to be nothing. */
float frontier_pieces_to_gain(const Setup *setup, const Position *position, int side);
/* The mean worth of what the blind may be, if it is anything. */
float frontier_blind_worth(const Setup *setup, const Position *position, int troop);

#endif
