/* The rulebook's "Battle". */
#ifndef FRONTIER_RULES_BATTLE_H
#define FRONTIER_RULES_BATTLE_H

#include "games/frontier/rules/decision.h"

/* The leading attacker's, then the defender's. */
typedef enum Penalty {
    UPHILL,
    ACROSS_WATER,
    CHARGING_IN_WOOD,
    OVER_WALL,
    FLANKED,
    OUTNUMBERED,
    ATTACKED_FROM_ABOVE,
    MOUNTED_IN_WOOD,
    PENALTIES,
    FIRST_OF_DEFENDER = OUTNUMBERED,
} Penalty;

/* All that a battle's powers depend on. The pieces need not stand so yet. */
typedef struct Clash {
    const Troop *attacker, *defender;
    Square from; /* the attacker's */
    int facing;
    int flankers;   /* other enemies that engage the attacker */
    int supporters; /* attackers after the first */
} Clash;

typedef struct Powers {
    int attacker, defender;
    int penalty[PENALTIES];
} Powers;

static inline Powers powers_of(const Setup *setup, Clash clash)
{
    const Ground *from = &setup->ground[clash.from];
    const Ground *to = &setup->ground[beside(clash.from, clash.facing)];
    Powers powers = {clash.attacker->power, clash.defender->power, {0}};
    powers.penalty[UPHILL] = greater(to->level - from->level, 0);
    powers.penalty[ACROSS_WATER] = has(from->river_lines, clash.facing) || (from->kind & RIVER);
    powers.penalty[CHARGING_IN_WOOD] = clash.attacker->class == CAVALRY && ((from->kind | to->kind) & WOOD);
    /* The option's values are in the order of what they cost: sight 0, cover 1, rampart 2. */
    powers.penalty[OVER_WALL] = has(from->walls, clash.facing) ? option(setup, OPTION_WALLS) : 0;
    powers.penalty[FLANKED] = clash.flankers;
    powers.penalty[OUTNUMBERED] = clash.supporters;
    powers.penalty[ATTACKED_FROM_ABOVE] = from->level > to->level;
    powers.penalty[MOUNTED_IN_WOOD] = clash.defender->class == CAVALRY && (to->kind & WOOD);
    for (int i = 0; i < FIRST_OF_DEFENDER; i++)
        powers.attacker -= powers.penalty[i];
    for (int i = FIRST_OF_DEFENDER; i < PENALTIES; i++)
        powers.defender -= powers.penalty[i];
    powers.attacker = greater(powers.attacker, 1);
    powers.defender = greater(powers.defender, 1);
    return powers;
}

/* Whether a piece's die removes the other piece. */
static inline bool strikes(int power, int face)
{
    return face <= power;
}

/* How many of the die's faces strike. */
static inline int striking_faces(int power)
{
    int faces = 0;
    for (int face = 1; face <= 6; face++)
        faces += strikes(power, face);
    return faces;
}

/* Whether a winner may step into the square that it faces. */
static inline bool may_advance(const Setup *setup, const Troop *troop, Square from, int facing)
{
    return (troop->class == INFANTRY || troop->class == CAVALRY) &&
           setup->ground[from].step[troop->footing][facing] != NO_STEP;
}

typedef struct Fight {
    int attacker, defender;
    Slots attackers; /* the leader and its supporters */
    Powers powers;
} Fight;

/* The mover's ready pieces that face the square. */
Slots frontier_attackers(const Position *position, Square square);
/* The battle that this piece of the mover's would lead against the enemy that it faces. */
Fight frontier_fight(const Setup *setup, const Position *position, int leader);
/* The attacker that must lead against the enemy in that square, or NO_PIECE if any may. */
int frontier_bound_leader(const Setup *setup, const Position *position, Square square);
/* The mover's pieces that may lead an attack. */
Slots frontier_leaders(const Setup *setup, const Position *position);
/* A ready piece whose battle must be fought before the turn can end, or NO_PIECE. */
int frontier_must_fight(const Setup *setup, const Position *position);

void frontier_attack(const Setup *setup, Position *position, Square square, Events *events);
/* Says whether the battle is over, with no advance to decide. */
bool frontier_roll_melee(const Setup *setup, Position *position, const uint8_t *faces, Events *events);
void frontier_follow_up(const Setup *setup, Position *position, bool advance, Events *events);

#endif
