/* How many dice a force throws, and what they do. Rulebook: "Count the dice" and "Read the doubles". */
#ifndef MARNON_RULES_DICE_H
#define MARNON_RULES_DICE_H

#include "games/marnon/rules/attack.h"

/* Where dice come from: each kind of troops, then these. */
enum { FROM_LEADER = TROOP_KINDS, FROM_WALLS, DICE_SOURCES };
enum {
    MOST_ATTACK_DICE = 9 * MOST_FIGURE_DICE + 3, /* a full Army Corps and its leader, under any rules */
    MOST_COMBAT_DICE = 512,
    ROUT_SIXES = 3,
    SAPPED_DICE = 2, /* what an attacking engineer takes from a fortress */
};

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

static inline int least(int a, int b)
{
    return a < b ? a : b;
}

static inline DiceCount attack_dice(const HouseRules *rules, Force force, Land land)
{
    return (DiceCount){{
        [INF] = rules->attack[INF] * troops_count(force.troops, INF),
        [CAV] = land == LAND_MOUNTAINS ? 0 : rules->attack[CAV] * troops_count(force.troops, CAV),
        [ART] = rules->attack[ART] * troops_count(force.troops, ART),
        [ENG] = rules->attack[ENG] * troops_count(force.troops, ENG),
        [FROM_LEADER] = force.leaders ? arms_present(force.troops) : 0,
    }};
}

static inline DiceCount defence_dice(const HouseRules *rules, Force force, Land land, Troops attackers)
{
    bool sapped = land == LAND_FORTRESS && troops_count(attackers, ENG);
    return (DiceCount){{
        [INF] = rules->defence[INF] * troops_count(force.troops, INF),
        [CAV] = rules->defence[CAV] * troops_count(force.troops, CAV),
        [ART] = rules->defence[ART] * troops_count(force.troops, ART),
        [ENG] = rules->defence[ENG] * troops_count(force.troops, ENG),
        [FROM_LEADER] = force.leaders ? arms_present(force.troops) : 0,
        [FROM_WALLS] = rules->land_dice[land] - least(SAPPED_DICE * sapped, rules->land_dice[land]),
    }};
}

static inline int dice_total(DiceCount dice)
{
    return least(dice.from[INF] + dice.from[CAV] + dice.from[ART] + dice.from[ENG] + dice.from[FROM_LEADER] +
                     dice.from[FROM_WALLS],
                 MOST_COMBAT_DICE);
}

/* How many dice show each face, from 1 to 6. */
typedef struct FaceCounts {
    int of[7];
} FaceCounts;

/* The doubles with one result beyond which more do nothing to the troops. */
static inline int doubles_felt(const HouseRules *rules, int result, Troops troops)
{
    if (result >= DOUBLE_RETREAT)
        return result == DOUBLE_RETREAT ? troops_total(troops) : 0;
    return troops_count(troops, result) +
           (result == INF && rules->engineers_are_foot ? troops_count(troops, ENG) : 0);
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
    int doubles[DOUBLE_RESULTS] = {0};
    for (int face = 1; face <= 6; face++)
        doubles[rules->doubles[face]] += tally->of[face] >> 1;
    int inf = least(doubles[INF], troops_count(target.troops, INF));
    int eng = doubles[ENG] + (rules->engineers_are_foot ? doubles[INF] - inf : 0);
    Blow blow = {
        .losses = TROOPS(inf, least(doubles[CAV], MOST_OF_A_KIND), least(doubles[ART], MOST_OF_A_KIND),
                         least(eng, MOST_OF_A_KIND)),
        .retreats = (uint16_t)doubles[DOUBLE_RETREAT],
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
