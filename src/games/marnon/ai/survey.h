/* What the opponents know by heart about the dice: exact for any force that fits in an Army Corps and any
   dice that one can throw, and estimated beyond that. */
#ifndef MARNON_AI_SURVEY_H
#define MARNON_AI_SURVEY_H

#include "games/marnon/rules/dice.h"

enum { CORPS_MIXES = 5 * 3 * 3 * 2, SURVEYED_DICE = 63 };

typedef struct Harm {
    float cleared; /* the chance that no troops are left in the fight */
    float losses;  /* the mean cost of the figures destroyed, in CU */
} Harm;

typedef struct Survey {
    Harm harm[CORPS_MIXES][MOST_ATTACK_DICE + 1];
    float routed[SURVEYED_DICE + 1];
    float pushed[SURVEYED_DICE + 1];   /* the chance of two sixes or more */
    float punch[MOST_ATTACK_DICE + 1]; /* what an attack of so many dice can do, where a full corps is 1 */
    float mean_points;                 /* of the areas that score; 1 if none does */
    const uint8_t *steps;              /* from each area to each, were all rivers bridged; a row an area */
} Survey;

/* NULL if memory runs out. */
const Survey *marnon_survey(Setup *setup);

static inline int survey_steps_between(const Setup *setup, int from, int to)
{
    return setup->survey->steps[from * setup->area_count + to];
}

static inline int mix_index(Troops troops)
{
    return ((troops_count(troops, INF) * 3 + troops_count(troops, CAV)) * 3 + troops_count(troops, ART)) * 2 +
           troops_count(troops, ENG);
}

static inline int troops_cost(Troops troops)
{
    int cost = 0;
    for (int kind = 0; kind < TROOP_KINDS; kind++)
        cost += kind_cost(kind) * troops_count(troops, kind);
    return cost;
}

static inline Harm survey_harm(const Survey *survey, int dice, Troops target)
{
    Troops fitted = troops_least(target, FULL_ARMY_CORPS);
    Harm harm = survey->harm[mix_index(fitted)][least(dice, MOST_ATTACK_DICE)];
    if (dice > MOST_ATTACK_DICE) {
        float spared = 1 - survey->routed[least(dice, SURVEYED_DICE)];
        harm.cleared = 1 - (1 - harm.cleared) * spared / (1 - survey->routed[MOST_ATTACK_DICE]);
        harm.losses +=
            ((float)troops_cost(fitted) - harm.losses) * (float)(dice - MOST_ATTACK_DICE) / (float)(dice + 8);
    }
    if (fitted != target) {
        /* Each figure more needs another double, unless there is a rout. */
        float routed = survey->routed[least(dice, SURVEYED_DICE)];
        int more = troops_total(target - fitted);
        harm.cleared = routed + (harm.cleared - routed) / (float)(4 * more * more);
    }
    return harm;
}

#endif
