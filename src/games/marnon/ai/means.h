/* What a side can raise, now and in the turns to come. */
#ifndef MARNON_AI_MEANS_H
#define MARNON_AI_MEANS_H

#include "games/marnon/rules/turn.h"

enum { NEVER = 10000 };

/* What it may expect each turn, in CU. */
static inline float mean_income(const Setup *setup, const Position *position, int side)
{
    return (float)setup->armies[side].income * setup->tables->mean_die +
           (float)marnon_revenue(setup, position, side);
}

/* The same, as the number of dice that would give as much. */
static inline float income_in_dice(const Setup *setup, const Position *position, int side)
{
    return mean_income(setup, position, side) / setup->tables->mean_die;
}

/* The raisings that must pass before it is likely to afford a figure: 0 if it can now, or NEVER. */
static inline int raisings_to_afford(const Setup *setup, const Position *position, int side, int kind)
{
    Bar bar = purchase_bar(setup, position, side, kind);
    if (bar != BAR_FUNDS)
        return bar ? NEVER : 0;
    float income = mean_income(setup, position, side);
    float wanted = (float)(kind_cost(&setup->rules, kind) - setup->rules.savings * position->funds[side]);
    /* With no savings it needs a lucky roll, and no roll is twice the mean. */
    float luck = setup->armies[side].income && !setup->rules.savings ? 1.7F : 1;
    if (income == 0 || (!setup->rules.savings && wanted > luck * income))
        return NEVER;
    return 1 + (int)((wanted - 0.01F) / income);
}

/* A full pool is no bar to a side with an income, as every loss makes room. */
static inline bool can_raise(const Setup *setup, const Position *position, int side)
{
    if (mean_income(setup, position, side) > 0)
        return setup->armies[side].pool != 0;
    for (int kind = 0; kind < TROOP_KINDS; kind++)
        if (!purchase_bar(setup, position, side, kind))
            return true;
    return false;
}

/* The reinforcement, if it is the side's and has yet to come in this war. */
static inline const Reinforcement *awaited(const Setup *setup, const Position *position, int side, int index)
{
    const Reinforcement *due = &setup->reinforcements[index];
    return due->side == side && due->turn <= setup->scenario.limit && !(position->arrived >> index & 1)
               ? due
               : NULL;
}

#endif
