/* The house rules' "A throw", from step 4 on: hits, pins and retreats. */
#ifndef FRONTIER_RULES_HITS_H
#define FRONTIER_RULES_HITS_H

#include "games/frontier/rules/decision.h"

/* Each of these carries Position.strike as far as it can. It says whether the strike is settled, with no roll
   for hits or retreat awaited. */
bool frontier_strike(const Setup *setup, Position *position, Strike strike, Events *events);
bool frontier_roll_hits(const Setup *setup, Position *position, const uint8_t *faces, Events *events);
/* The action `retreat`, or `stand`. */
bool frontier_retreat(const Setup *setup, Position *position, Decision decision, Events *events);

/* The directions in which a piece could retreat from an enemy at `from`. */
unsigned frontier_retreats(const Setup *setup, const Position *position, int id, Square from);

#endif
