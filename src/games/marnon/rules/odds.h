/* Every distinct effect of one side's combat dice, with its exact chance. Rulebook: "Read the doubles". */
#ifndef MARNON_RULES_ODDS_H
#define MARNON_RULES_ODDS_H

#include "games/marnon/rules/dice.h"

/* Against an Army Corps: each of its 90 sets of losses, by a rout or by each number of retreats. */
enum { MOST_BLOWS = 585 };

typedef struct RollOutcome {
    Blow blow;
    FaceCounts tally; /* one that has this effect */
    double chance;
} RollOutcome;

typedef struct RollOutcomes {
    int count;
    RollOutcome outcomes[MOST_BLOWS];
} RollOutcomes;

/* The target must be a formation. */
void marnon_count_outcomes(RollOutcomes *roll, const HouseRules *rules, int dice, Force target);

/* A member of Game. Beyond MOST_BLOWS effects, one of them may be visited in several parts. */
void marnon_chances(const Scenario *scenario, const State *state, ChanceVisitor *visit, void *context);

#endif
