/* An attack as a whole, for the odds and for a game that settles it in its own way. Rulebook: "Combat". */
#ifndef MARNON_RULES_ATTACK_H
#define MARNON_RULES_ATTACK_H

#include "games/marnon/rules/position.h"

/* Arrays of two are indexed by ATTACKERS and DEFENDERS. */
typedef struct MapAttack {
    int side; /* the attackers' */
    int from, to;
    Force force[2];
    int dice[2];
    Land land;     /* of `to`; LAND_FORTRESS too for a town that has been fortified since the start */
    bool bridged;  /* it crosses a bridge */
    bool cornered; /* the defenders have no refuge */
    bool neutral;  /* they are a neutral garrison, which never has one */
    bool by_sea;
} MapAttack;

typedef struct MapOdds {
    double taken;                  /* the attackers enter */
    double routed[2];              /* the other side throws three sixes, and something is left to retreat */
    double retreat[2];             /* single figures must retreat */
    double losses[2][TROOP_KINDS]; /* the mean number destroyed by doubles */
} MapOdds;

/* The same for what one throw does to its target. */
typedef struct ThrowOdds {
    double cleared; /* none of its troops are left in the fight */
    double routed, retreat, losses[TROOP_KINDS];
} ThrowOdds;

/* Either the target is a formation, or the dice are no more than MOST_ATTACK_DICE. */
ThrowOdds marnon_throw_odds(const HouseRules *rules, int dice, Force target, bool cornered);

/* Whether an attack has just been declared, and awaits the attackers' dice. It stays true whatever the
   caller does to State.actor meanwhile. */
static inline bool marnon_attack_declared(const Position *position)
{
    return position->phase == PHASE_ATTACK_ROLL;
}

/* The attack that is being fought. */
MapAttack marnon_current_attack(const Setup *setup, const Position *position);
/* The attack that the side's force would make from one area on a neighbour. */
MapAttack marnon_attack(const Setup *setup, const Position *position, int side, int from, int to,
                        Force force);
MapOdds marnon_attack_odds(const Setup *setup, const MapAttack *attack);

/* Settles a declared attack without dice, from what each part suffered, and runs on through the retreats and
   the entry to the next decision. Losses and retreats beyond what a force has are ignored. Sets State.actor,
   whatever it was. */
void marnon_settle_attack(const Setup *setup, Position *position, Blow attackers, Blow defenders,
                          Events *events);

#endif
