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

void frontier_reveal_spotted(const Scenario *scenario, Position *position, Events *events);

/* Every step ends with this. */
static inline void spot_blinds(const Scenario *scenario, Position *position, Events *events)
{
    if (position->blinds[RED] | position->blinds[BLUE])
        frontier_reveal_spotted(scenario, position, events);
}

/* Breaks off play to roll for the blind. `spotter` is NO_PIECE if its owner chose to. */
void frontier_reveal(const Setup *setup, Position *position, int id, int spotter, Events *events);
void frontier_roll_blind(const Setup *setup, Position *position, const uint8_t *faces, Events *events);
/* Puts that troop, or nothing, in the blind's place, and goes back to any phase that was broken off. */
void frontier_replace_blind(const Setup *setup, Position *position, int id, int troop);

/* The mover's blinds, which it may reveal in its movement. */
static inline Slots revealable_pieces(const Position *position)
{
    return position->blinds[position->common.mover] & position->standing[position->common.mover];
}

#endif
