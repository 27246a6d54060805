/* Every distinct effect of one side's combat dice, with its exact chance. Rulebook: "Read the doubles". */
#ifndef MARNON_RULES_ODDS_H
#define MARNON_RULES_ODDS_H

#include "games/marnon/rules/dice.h"

enum {
    /* All of a side's troops, a leader and a fortress. */
    MOST_COMBAT_DICE = 5 * MOST_OF_A_KIND + 3 + 4,
    /* Against an Army Corps: its losses of guns, horse and foot, by 0 to 9 retreats. The 13 dice of an attack
       have fewer effects than that, on any force. */
    MOST_BLOWS = 3 * 3 * 6 * 10,
};

typedef struct RollOutcome {
    Blow blow;
    FaceCounts tally; /* one that has this effect; the dice that it leaves out are 2s */
    double chance;
} RollOutcome;

typedef struct RollOutcomes {
    const HouseRules *rules;
    Force target;
    int dice;
    double weights[MOST_COMBAT_DICE + 1], whole;
    int count;
    RollOutcome outcomes[MOST_BLOWS];
} RollOutcomes;

/* Either the target is a formation, or the dice are no more than MOST_ATTACK_DICE. */
void marnon_count_outcomes(RollOutcomes *roll, const HouseRules *rules, int dice, Force target);

/* A member of Game. */
void marnon_chances(const Scenario *scenario, const State *state, ChanceVisitor *visit, void *context);

#endif
