/* The veteran's deliberation, for the tactics that are built on it. */
#ifndef MARNON_AI_VETERAN_H
#define MARNON_AI_VETERAN_H

#include "games/marnon/ai/merits.h"

enum { MOST_CHOICES = 64 };

typedef struct Choice {
    Action action;
    float worth;
    int then; /* the second step that is meant to follow, or NO_AREA */
} Choice;

/* The best choices, best first. Set `room`, from 1 to MOST_CHOICES, and leave `count` 0. */
typedef struct Shortlist {
    int room, count;
    Choice choices[MOST_CHOICES];
} Shortlist;

/* A side that is not `advancing` makes no attack and leaves its own ground for nothing. */
void marnon_deliberate(const Setup *setup, const Position *position, bool advancing, Shortlist *shortlist);

/* During the side's activations. */
bool marnon_wins_by_ending(const Appraisal *appraisal);
/* A mounted force's march to `via`, with whatever second step is best, which may be none. `tried` has the
   areas that it is already known to reach, which another road makes no better, and gains those found here. */
Choice marnon_best_ride(const Appraisal *appraisal, const Departure *departure, int via, AreaSet *tried);

#endif
