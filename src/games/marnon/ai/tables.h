/* The opponents' tables of combat odds and distances. The odds are exact for any force that fits in an Army
   Corps and any dice that one can throw, and estimated beyond that. */
#ifndef MARNON_AI_TABLES_H
#define MARNON_AI_TABLES_H

#include "games/marnon/rules/dice.h"

enum { CORPS_MIXES = 5 * 3 * 3 * 2, TABULATED_DICE = 63 };

typedef struct Harm {
    float cleared; /* the chance that no troops are left in the fight */
    float losses;  /* the mean cost of the figures destroyed, in CU */
} Harm;

typedef struct MapTables {
    const HouseRules *rules;
    int corps_dice; /* the most that any corps throws */
    int exact_dice; /* the most for which `harm` is filled in */
    Harm harm[MOST_ATTACK_DICE + 1][CORPS_MIXES];
    float routed[TABULATED_DICE + 1];
    float pushed[MOST_ATTACK_DICE + 1]; /* the chance that any figure must retreat */
    float power[MOST_ATTACK_DICE + 1];  /* what an attack of so many dice can do, where a full corps is 1 */
    float activations[2];               /* each side's mean, where the published game's is 1 */
    float mean_die;                     /* of income */
    float mean_points, all_points;      /* of the areas that score; the mean is 1 if none does */
    const uint8_t *steps;               /* from each area to each, were all rivers bridged; a row an area */
} MapTables;

/* NULL if memory runs out. */
const MapTables *marnon_build_tables(Setup *setup);

static inline int steps_between(const Setup *setup, int from, int to)
{
    return setup->tables->steps[from * setup->area_count + to];
}

static inline int mix_index(Troops troops)
{
    return ((troops_count(troops, INF) * 3 + troops_count(troops, CAV)) * 3 + troops_count(troops, ART)) * 2 +
           troops_count(troops, ENG);
}

static inline Harm harm_of(const MapTables *tables, int dice, Troops target)
{
    Troops fitted = troops_least(target, FULL_ARMY_CORPS);
    Harm harm = tables->harm[least(dice, tables->exact_dice)][mix_index(fitted)];
    if (dice > tables->exact_dice) {
        float spared = 1 - tables->routed[least(dice, TABULATED_DICE)];
        harm.cleared = 1 - (1 - harm.cleared) * spared / (1 - tables->routed[tables->exact_dice]);
        harm.losses += ((float)troops_cost(tables->rules, fitted) - harm.losses) *
                       (float)(dice - tables->exact_dice) / (float)(dice + 8);
    }
    if (fitted != target) {
        /* Each figure more needs another double, unless there is a rout. */
        float routed = tables->routed[least(dice, TABULATED_DICE)];
        int more = troops_total(target - fitted);
        harm.cleared = routed + (harm.cleared - routed) / (float)(4 * more * more);
    }
    return harm;
}

#endif
