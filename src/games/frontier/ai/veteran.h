/* The veteran takes its pieces in order, and moves the first that can do better than stay; with few
   activations, the one that gains most. Merit finds a piece's few best moves, and the value network helps to
   choose among them. */
#ifndef FRONTIER_AI_VETERAN_H
#define FRONTIER_AI_VETERAN_H

#include "core/ai/shortlist.h"
#include "games/frontier/ai/choices.h"

/* The veteran, with any networks. With no value network it goes by merit alone, which is several times as
 * quick. */
Action frontier_decide(const Setup *setup, const Position *position, const PolicyNetwork *policy,
                       const ValueNetwork *value, Rng *rng);

/* An order of movement that costs nothing: a moved piece's shot, or a rally with activations to spare. `end`
   if there is none. */
Action frontier_free_order(const Outlook *outlook);
/* What a legal `attack` by that leader can be expected to gain. */
float frontier_attack_gain(const Outlook *outlook, int leader);

#endif
