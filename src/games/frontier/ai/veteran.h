/* The veteran takes its pieces in order, and moves the first that can do better than stay. Merit finds a
   piece's few best moves, and the value network helps to choose among them. */
#ifndef FRONTIER_AI_VETERAN_H
#define FRONTIER_AI_VETERAN_H

#include "core/ai/shortlist.h"
#include "games/frontier/ai/merit.h"

/* The veteran, with any networks. With no value network it goes by merit alone, which is several times as
 * quick. */
Action frontier_decide(const Setup *setup, const Position *position, const PolicyNetwork *policy,
                       const ValueNetwork *value, Rng *rng);

/* The pieces that may still move or be set, in the order in which the veteran thinks of them. */
int frontier_marching_order(const Outlook *outlook, uint8_t ids[MOST_PIECES]);
/* Where the piece may move or, in a deployment, be set. */
int frontier_study_stops(const PieceStudy *study, Stop stops[MOST_SQUARES]);
Action frontier_study_action(const PieceStudy *study, Square to, int facing);
float frontier_staying_merit(const PieceStudy *study);
/* What a legal `attack` by that leader can be expected to gain. */
float frontier_attack_gain(const Outlook *outlook, int leader);

#endif
