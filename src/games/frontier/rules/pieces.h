/* Pieces joining a side, acting, and being lost. */
#ifndef FRONTIER_RULES_PIECES_H
#define FRONTIER_RULES_PIECES_H

#include "games/frontier/rules/events.h"

/* Gives the side's next slot to a piece of that troop, which is not yet anywhere. Gives its id. */
int frontier_add_piece(const Setup *setup, Position *position, int side, int troop);
/* Makes the piece a fresh one of that troop. */
void frontier_set_troop(const Setup *setup, Position *position, int id, int troop);
void frontier_lose(const Setup *setup, Position *position, int id, Cause cause, Events *events);

/* The mover's piece can do nothing more in this turn. */
static inline void stand_down(Position *position, int id)
{
    position->fresh &= ~slot_bit(id);
    position->ready &= ~slot_bit(id);
    position->loaded &= ~slot_bit(id);
}

/* A piece's first order of the turn takes an activation. After the last, only those that have one may go on.
 */
static inline void activate(Position *position, int id)
{
    bool first = !(position->acted & slot_bit(id));
    position->acted |= slot_bit(id);
    if (position->activations != NO_LIMIT && first && --position->activations == 0) {
        position->fresh = 0;
        position->loaded &= position->acted;
    }
}

/* The mover's pieces that may rally, in its movement. */
static inline Slots rallying_pieces(const Position *position)
{
    return position->activations ? position->pinned[position->common.mover] : 0;
}

/* A piece on ground that has become impassable is lost. */
void frontier_follow_ground(const Scenario *scenario, State *state, Events *events);

#endif
