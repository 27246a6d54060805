/* All that one piece may do, each with its merit. The veteran, the marshal's candidates and the training read
   the same list. */
#ifndef FRONTIER_AI_CHOICES_H
#define FRONTIER_AI_CHOICES_H

#include "games/frontier/ai/merit.h"

typedef struct PieceChoice {
    Action action; /* `end` for staying as it is */
    float merit;
    float terms[TERMS];
} PieceChoice;

/* The merit of a choice that the side's orders rule out. */
#define FORBIDDEN (-1e6F)

enum { MOST_FIXED_CHOICES = MOST_FACINGS + 1 };

/* The piece's choices other than moves: to stay, shoot, rally or leave; to hold or advance; to retreat or
   stand. There is at least one. The first spends no activation, if activations are scarce. */
int frontier_fixed_choices(const PieceStudy *study, PieceChoice choices[MOST_FIXED_CHOICES]);
/* Where the piece may move or, in a deployment, be set. */
int frontier_study_stops(const PieceStudy *study, Stop stops[MOST_SQUARES]);
Action frontier_study_action(const PieceStudy *study, Square to, int facing);

/* The piece's best shot as it stands, or `end` if none would do any harm. */
Action frontier_shot_of(const Outlook *outlook, int id);

/* The pieces that there is a choice about, in the order in which the veteran thinks of them. */
int frontier_marching_order(const Outlook *outlook, uint8_t ids[MOST_PIECES]);

#endif
