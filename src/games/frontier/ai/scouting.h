/* How the computer finds out the enemy's blinds, and when it shows its own. */
#ifndef FRONTIER_AI_SCOUTING_H
#define FRONTIER_AI_SCOUTING_H

#include "games/frontier/ai/tables.h"
#include "games/frontier/rules/decision.h"

/* The enemy's blinds that the piece would spot from that square. */
Slots frontier_scouted_from(const Setup *setup, const Position *position, int id, Square square);
/* The merit of what it would find out there, or for a blind, less that of being found out. */
float frontier_scouting_merit(const Setup *setup, const Position *position, int id, Square square);
/* In a movement, `reveal` for a blind that has something to do which only a real piece can; or else `end`. */
Action frontier_reveal_order(const Setup *setup, const Position *position);

#endif
