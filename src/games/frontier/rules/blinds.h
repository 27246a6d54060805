/* Blinds: markers that are rolled for when they are revealed. Manual: "Surprises for the lone player". */
#ifndef FRONTIER_RULES_BLINDS_H
#define FRONTIER_RULES_BLINDS_H

#include "games/frontier/rules/events.h"

/* What a blind of that troop type would turn out to be: each result is a troop or NO_TROOP. With a NULL
   position, before any is revealed. */
DieTable frontier_blind_odds(const Setup *setup, const Position *position, int troop);
/* The set of the kind's cards that have not been drawn. */
unsigned frontier_cards_left(const Setup *setup, const Position *position, int troop);

/* Whether an enemy at `from` would spot a blind of that troop type at `at`. An enemy blind does not see. */
bool frontier_spots(const Setup *setup, const Position *position, int troop, Square at, Square from,
                    bool sees);
/* An enemy that spots the blind as things stand, or NO_PIECE. */
int frontier_spotter(const Setup *setup, const Position *position, int id);

/* Whether a side is about to choose a shot, a move or a battle. No blind may then be spotted. */
static inline bool is_choosing(const Position *position)
{
    return side_to_act(&position->common) &&
           (position->phase == PHASE_MOVE || position->phase == PHASE_FIRE ||
            position->phase == PHASE_BATTLE);
}

/* A blind that is spotted, or NO_PIECE. The mover's come first, so that one that is nothing learns nothing.
 */
int frontier_next_spotted(const Setup *setup, const Position *position, int *spotter);

/* Breaks off play to roll for the blind. `spotter` is NO_PIECE if its owner chose to. These two say whether
 * it is settled, with no roll awaited. */
bool frontier_reveal(const Setup *setup, Position *position, int id, int spotter, Events *events);
bool frontier_roll_blind(const Setup *setup, Position *position, const uint8_t *faces, Events *events);
/* Puts that troop, or nothing, in the blind's place, and goes back to any phase that was broken off. */
void frontier_replace_blind(const Setup *setup, Position *position, int id, int troop);

/* The mover's blinds, which it may reveal in its movement. */
static inline Slots revealable_pieces(const Position *position)
{
    return position->blinds[position->common.mover] & position->standing[position->common.mover];
}

#endif
