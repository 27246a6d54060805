/* Who fights whom, and what follows. Rulebook: "Battle". */
#ifndef FRONTIER_RULES_BATTLE_H
#define FRONTIER_RULES_BATTLE_H

#include "games/frontier/rules/decision.h"
#include "games/frontier/rules/throw.h"

/* Whether a winner may step into the square that it faces. */
static inline bool may_advance(const Troop *troop, Square from, int facing)
{
    return (troop->class == INFANTRY || troop->class == CAVALRY) && step_cost(troop, from, facing) != NO_STEP;
}

/* A battle from both sides, once the defender has turned to meet it. The pieces need not stand so yet.
   `flankers` are other enemies that engage the attacker, and `supporters` are attackers after the first. */
static inline void meet(const Setup *setup, Fighter attacker, Fighter defender, int flankers, int supporters,
                        Encounter encounters[2])
{
    if (!option(setup, OPTION_TURNING))
        defender.facing = opposite(setup, attacker.facing);
    encounters[0] = (Encounter){attacker, defender, ATTACKING, flankers, supporters};
    encounters[1] = (Encounter){defender, attacker, DEFENDING, supporters, 0};
}

typedef struct Fight {
    int attacker, defender;
    Slots attackers;         /* the leader and its supporters */
    Encounter encounters[2]; /* the leader's, then the defender's */
    Throw throws[2];
} Fight;

/* The mover's ready pieces that face the square. */
Slots frontier_attackers(const Setup *setup, const Position *position, Square square);
/* The battle that this piece of the mover's would lead against the enemy that it faces. */
Fight frontier_fight(const Setup *setup, const Position *position, int leader);
/* The attacker that must lead against the enemy in that square, or NO_PIECE if any may. */
int frontier_bound_leader(const Setup *setup, const Position *position, Square square);
/* The mover's pieces that may lead an attack. */
Slots frontier_leaders(const Setup *setup, const Position *position);
/* A ready piece whose battle must be fought before the turn can end, or NO_PIECE. */
int frontier_must_fight(const Setup *setup, const Position *position);

void frontier_attack(const Setup *setup, Position *position, Square square, Events *events);
/* Gives the attacker's strike, and leaves the defender's as Position.reply. */
Strike frontier_roll_melee(const Setup *setup, Position *position, const uint8_t *faces, Events *events);
/* Once both strikes are settled. Says whether the battle is over, with no advance to decide. */
bool frontier_end_melee(const Setup *setup, Position *position);
void frontier_follow_up(const Setup *setup, Position *position, bool advance, Events *events);

#endif
