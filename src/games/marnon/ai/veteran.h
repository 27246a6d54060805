/* The veteran's deliberation, for the tactics that are built on it. */
#ifndef MARNON_AI_VETERAN_H
#define MARNON_AI_VETERAN_H

#include "core/ai/shortlist.h"
#include "games/marnon/ai/merits.h"

typedef struct BestRide {
    Action action;
    float worth;
    int then; /* the second step that is meant to follow, or NO_AREA */
} BestRide;

/* A side that is not `advancing` makes no attack and leaves its own ground for nothing. */
void marnon_deliberate(const Parameters *parameters, const Setup *setup, const Position *position,
                       bool advancing, Shortlist *shortlist);

Action marnon_decide(const Parameters *parameters, const Scenario *scenario, const State *state,
                     bool advancing);

/* During the side's activations. */
bool marnon_wins_by_ending(const Appraisal *appraisal);
/* A mounted force's march to `via`, with whatever second step is best, which may be none. `tried` has the
   areas that it is already known to reach, which another road makes no better, and gains those found here. */
BestRide marnon_best_ride(const Appraisal *appraisal, const Departure *departure, int via, AreaSet *tried);

#endif
