/* The veteran takes its pieces in order, and moves the first that can do better than stay; with few
   activations, the one that gains most. Merit finds a piece's few best moves, and lookahead.c chooses among
   them. */
#ifndef FRONTIER_AI_VETERAN_H
#define FRONTIER_AI_VETERAN_H

#include "core/ai/shortlist.h"
#include "games/frontier/ai/choices.h"

/* With any policy network, and without looking ahead. */
Action frontier_decide(const Setup *setup, const Position *position, const PolicyNetwork *policy, Rng *rng);
/* Offers the piece's fixed choices, and each stop with its best facing. Gives the merit of staying. */
float frontier_list_choices(const PieceStudy *study, Shortlist *list, Rng *rng);
/* The piece's best order, and what that gains over staying. It is `end` if the piece does best to stay. */
RatedAction frontier_order_piece(Outlook *outlook, int id, Rng *rng);

/* An order of movement that costs nothing: a blind's revealing, a moved piece's shot, or a rally with
   activations to spare. `end` if there is none. */
Action frontier_free_order(const Outlook *outlook);
/* What a legal `attack` by that leader can be expected to gain. */
float frontier_attack_gain(const Outlook *outlook, int leader);

#endif
