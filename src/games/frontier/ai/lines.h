/* What comes of an order, if the rest of the turn is played by merit alone. */
#ifndef FRONTIER_AI_LINES_H
#define FRONTIER_AI_LINES_H

#include "games/frontier/ai/outlook.h"

enum { MOST_LINES = 6, MANY_MOVES = 180 };

static inline int piece_count(const Position *position)
{
    return size_of(position->standing[RED]) + size_of(position->standing[BLUE]);
}

/* With many moves still to make, each gets less thought, so that a long battle takes no longer than a short
 * one. */
static inline bool is_long_battle(const Outlook *outlook)
{
    return piece_count(outlook->position) * outlook->turns > MANY_MOVES;
}

/* Gives the side's chance after each of these orders for one piece, where `end` is to stay. The pieces in
   `done` move no more. With `reply` the enemy's next turn is played too. The chances are for comparing with
   each other. */
void frontier_weigh_lines(const Outlook *outlook, Slots done, bool reply, const Action *actions, int count,
                          float *chances);

#endif
