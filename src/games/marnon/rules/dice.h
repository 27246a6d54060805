/* How many dice a force throws, and what they do. Rulebook: "Count the dice" and "Read the doubles". */
#ifndef MARNON_RULES_DICE_H
#define MARNON_RULES_DICE_H

#include "games/marnon/rules/attack.h"

/* Where dice come from: each kind of troops, then these. */
enum { FROM_LEADER = TROOP_KINDS, FROM_WALLS, DICE_SOURCES };
/* The most that an Army Corps throws. */
enum { MOST_ATTACK_DICE = 13, ROUT_SIXES = 3 };

typedef struct DiceCount {
    int from[DICE_SOURCES];
} DiceCount;

static inline Land land_of(const Setup *setup, const Position *position, int area)
{
    return position->works[area] == FORTIFIED ? LAND_FORTRESS : (Land)setup->areas[area].land;
}

static inline int arms_present(Troops troops)
{
    return ((troops & TROOPS(0xff, 0, 0, 0xff)) != 0) + (troops_count(troops, CAV) != 0) +
           (troops_count(troops, ART) != 0);
}

static inline DiceCount attack_dice(Force force, Land land)
{
    return (DiceCount){{
        [INF] = troops_count(force.troops, INF),
        [CAV] = land == LAND_MOUNTAINS ? 0 : troops_count(force.troops, CAV),
        [ART] = 2 * troops_count(force.troops, ART),
        [FROM_LEADER] = force.leaders ? arms_present(force.troops) : 0,
    }};
}

static inline DiceCount defence_dice(Force force, Land land, Troops attackers)
{
    bool walls_stand = land == LAND_FORTRESS && !troops_count(attackers, ENG);
    return (DiceCount){{
        [INF] = troops_count(force.troops, INF),
        [CAV] = troops_count(force.troops, CAV),
        [ART] = 2 * troops_count(force.troops, ART),
        [ENG] = troops_count(force.troops, ENG),
        [FROM_LEADER] = force.leaders ? arms_present(force.troops) : 0,
        [FROM_WALLS] = 2 * (land >= LAND_TOWN) + 2 * walls_stand,
    }};
}

static inline int dice_total(DiceCount dice)
{
    return dice.from[INF] + dice.from[CAV] + dice.from[ART] + dice.from[ENG] + dice.from[FROM_LEADER] +
           dice.from[FROM_WALLS];
}

/* How many dice show each face, from 1 to 6. */
typedef struct FaceCounts {
    int of[7];
} FaceCounts;

static inline int least(int a, int b)
{
    return a < b ? a : b;
}

/* Cuts a blow down to what the force is able to suffer, so that blows with equal effects are equal. */
static inline Blow blow_fitted(Blow blow, Force target)
{
    Troops losses = troops_least(blow.losses, target.troops);
    Force left = {target.troops - losses, target.leaders};
    if (blow.rout)
        return (Blow){.losses = losses, .rout = !force_empty(left)};
    return (Blow){.losses = losses, .retreats = (uint16_t)least(blow.retreats, troops_total(left.troops))};
}

/* What the dice do to the force that they are thrown against. */
static inline Blow blow_of(const HouseRules *rules, const FaceCounts *tally, Force target)
{
    int foot = tally->of[4] / 2 + tally->of[5] / 2;
    int inf = least(foot, troops_count(target.troops, INF));
    int eng = rules->engineers_are_foot ? least(foot - inf, MOST_OF_A_KIND) : 0;
    Blow blow = {
        .losses = TROOPS(inf, least(tally->of[3] / 2, MOST_OF_A_KIND),
                         least(tally->of[1] / 2, MOST_OF_A_KIND), eng),
        .retreats = (uint16_t)(tally->of[6] / 2),
        .rout = rules->routs && tally->of[6] >= ROUT_SIXES,
    };
    return blow_fitted(blow, target);
}

/* Under `trapped stand`, a rout with no refuge costs one figure, as a single retreat with none does. */
static inline Blow blow_when_cornered(const HouseRules *rules, Blow blow, Force target)
{
    if (!blow.rout || !rules->trapped_stand)
        return blow;
    return blow_fitted((Blow){.losses = blow.losses, .retreats = 1}, target);
}

/* Whether no troops of the force are left in the fight once the blow is settled. */
static inline bool blow_clears(Blow blow, Force target)
{
    return blow.rout || troops_total(target.troops - blow.losses) == blow.retreats;
}

#endif
