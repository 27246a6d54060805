/* The veteran's deliberation, for the tactics that are built on it. */
#ifndef MARNON_AI_VETERAN_H
#define MARNON_AI_VETERAN_H

#include "games/marnon/ai/merits.h"
#include "games/marnon/ai/plan.h"
#include "games/marnon/ai/policy.h"

/* All that the veteran works out before it weighs any choice. */
typedef struct WarOutlook {
    Appraisal appraisal;
    WarPlan plan;
    bool advancing; /* if not, the side makes no attack and leaves its own ground for nothing */
} WarOutlook;

/* For the side that is the actor. */
void marnon_outlook(WarOutlook *outlook, const Setup *setup, const Position *position, bool advancing);
/* By the rules of thumb and the plan alone. */
void marnon_list_choices(const WarOutlook *outlook, Shortlist *shortlist);
/* With no policy, the side stands still. */
Action marnon_decide(const WarPolicy *policy, const Setup *setup, const Position *position);
/* Whether `end` is all that the actor can do. */
bool marnon_must_end(const Setup *setup, const Position *position);

/* During the side's activations. */
bool marnon_wins_by_ending(const Appraisal *appraisal);

#endif
