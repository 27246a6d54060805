/* A battle that might be fought, in the sixths of a chance that each side has to do harm. */
#ifndef FRONTIER_AI_EXCHANGE_H
#define FRONTIER_AI_EXCHANGE_H

#include "games/frontier/rules/battle.h"

/* The pieces need not stand so yet. */
typedef struct Clash {
    const Troop *attacker, *defender;
    Square from; /* the attacker's */
    int facing;
    int flankers;   /* other enemies that engage the attacker */
    int supporters; /* attackers after the first */
} Clash;

typedef struct Powers {
    int attacker, defender;
} Powers;

static inline int sixths_of(const Throw *throw)
{
    int faces = 0;
    for (int face = 0; face < 6; face++)
        faces += strength_cost(throw->faces[face], true) > 0;
    return lesser(greater(faces * throw->dice, 1), 6);
}

static inline Powers fight_powers(const Fight *fight)
{
    return (Powers){sixths_of(&fight->throws[0]), sixths_of(&fight->throws[1])};
}

static inline Powers powers_of(const Setup *setup, Clash clash)
{
    Fight fight;
    Fighter attacker = {clash.attacker, clash.from, .facing = clash.facing,
                        .strength = clash.attacker->strength};
    Fighter defender = {clash.defender, beside(setup, clash.from, clash.facing),
                        .strength = clash.defender->strength};
    meet(setup, attacker, defender, clash.flankers, clash.supporters, fight.encounters);
    for (int i = 0; i < 2; i++)
        fight.throws[i] = frontier_throw(setup, NULL, &fight.encounters[i]);
    return fight_powers(&fight);
}

#endif
