/* What a force can do, and what one attack is likely to do to both sides, from the opponents' tables. */
#ifndef MARNON_AI_EXCHANGE_H
#define MARNON_AI_EXCHANGE_H

#include "games/marnon/ai/tables.h"
#include "games/marnon/rules/legal.h"
#include "games/marnon/show/corps.h"

static inline int corps_dice(const HouseRules *rules, Troops corps)
{
    return dice_total(attack_dice(rules, (Force){corps, 1}, LAND_OPEN));
}

/* From 0 to 1, for troops that fit in a corps. */
static inline float corps_power(const Setup *setup, Troops corps)
{
    return setup->tables->power[corps_dice(&setup->rules, corps)];
}

/* Whether a formation throws dice enough to hurt anybody. */
static inline bool can_do_harm(const Setup *setup, Force force)
{
    int dice = dice_total(attack_dice(&setup->rules, force, LAND_OPEN));
    return setup->tables->pushed[dice] > 0 || setup->tables->harm[dice][CORPS_MIXES - 1].losses > 0;
}

/* The strongest corps of no more than `most` troops that is left when some are taken from the largest; or 0.
 */
static inline Troops corps_within(const HouseRules *rules, Troops troops, int most)
{
    Troops corps = largest_corps(troops);
    while (troops_total(corps) > most) {
        Troops best = 0;
        for (int kind = 0; kind < TROOP_KINDS; kind++) {
            Troops less = troops_count(corps, kind) ? corps - troops_of(kind, 1) : 0;
            if (largest_corps(less) == less && corps_dice(rules, less) > corps_dice(rules, best))
                best = less;
        }
        corps = best;
    }
    return corps;
}

typedef struct AttackEstimate {
    int dice[2]; /* of the ATTACKERS and the DEFENDERS */
    Harm dealt, suffered;
    float taken;
} AttackEstimate;

/* Both forces have troops. */
static inline AttackEstimate estimate_combat(const Setup *setup, Force attackers, Force defenders, Land land)
{
    AttackEstimate attack = {
        .dice = {dice_total(attack_dice(&setup->rules, attackers, land)),
                 dice_total(defence_dice(&setup->rules, defenders, land, attackers.troops))}};
    attack.dealt = harm_of(setup->tables, attack.dice[ATTACKERS], defenders.troops);
    attack.suffered = harm_of(setup->tables, attack.dice[DEFENDERS], attackers.troops);
    attack.taken = attack.dealt.cleared * (1 - attack.suffered.cleared);
    return attack;
}

/* On the area as it is held now. */
static inline AttackEstimate estimate_attack(const Setup *setup, const Position *position, Force attackers,
                                             int area)
{
    AttackEstimate attack =
        estimate_combat(setup, attackers, force_in(position, area), land_of(setup, position, area));
    /* Neutrals have no refuge, so a rout clears them only if the rules do not let them stand. */
    if (setup->rules.trapped_stand && has_neutrals(position, area) &&
        troops_total(position->troops[area]) > 1) {
        attack.dealt.cleared -= setup->tables->routed[attack.dice[ATTACKERS]] *
                                (1 - 1 / (float)troops_total(position->troops[area]));
        attack.taken = attack.dealt.cleared * (1 - attack.suffered.cleared);
    }
    return attack;
}

#endif
