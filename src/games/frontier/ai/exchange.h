/* What a battle, a shot or a gun's hit can be expected to do, as the rules give it. The pieces need not stand
   so yet. */
#ifndef FRONTIER_AI_EXCHANGE_H
#define FRONTIER_AI_EXCHANGE_H

#include "games/frontier/ai/tables.h"
#include "games/frontier/rules/battle.h"

/* The share of a piece's value that goes with its strength. The rest goes with its last point alone. */
#define SHARE_OF_STRENGTH 0.65F

/* What a throw takes from its target. Under Frontier's own rules all three are the chance of a hit. */
typedef struct Toll {
    float harm;   /* the mean share of its value, pins and retreats counted in, times the harm scale */
    float lost;   /* the chance */
    float ousted; /* the chance that it is lost or driven from its square */
} Toll;

typedef struct Tolls {
    Toll dealt, taken; /* by the attacker */
} Tolls;

typedef struct Clash {
    int attacker, defender; /* ids */
    Square from;            /* the attacker's */
    int facing;
    int flankers;   /* other enemies that engage the attacker */
    int supporters; /* attackers after the first */
    int guard;      /* the defender's facing, before any turn to meet the attack */
} Clash;

Toll frontier_toll(const Setup *setup, const Throw *throw, const Fighter *target);
/* Of dice that have fallen already, or of a gun's hit. */
Toll frontier_effect_toll(const Setup *setup, const Position *position, Effect effect, int target);
Tolls frontier_exchange(const Setup *setup, const Position *position, Clash clash);
/* Nothing, if the rules would bar the shot. */
Toll frontier_shot_toll(const Setup *setup, const Position *position, Fighter own, Fighter target);

/* The piece's attack from there on the enemy that it would face. */
static inline Clash clash_at(const Setup *setup, const Position *position, int id, Square from, int facing,
                             int supporters)
{
    int enemy = piece_at(position, beside(setup, from, facing));
    unsigned flankers = fronts_on(position, side_of(id), from) & ~(1U << facing);
    return (Clash){id, enemy, from, facing, size_of(flankers), supporters, position->pieces[enemy].facing};
}

/* The battle that this piece of the mover's would lead as things stand. */
static inline Clash clash_led_by(const Setup *setup, const Position *position, int leader)
{
    Slots others = frontier_attackers(setup, position, front_of(setup, position, leader)) & ~slot_bit(leader);
    return clash_at(setup, position, leader, position->pieces[leader].square, position->pieces[leader].facing,
                    size_of(others));
}

static inline float gun_harm(const Setup *setup, const Position *position, int id)
{
    if (!setup->gun_hits_offset)
        return 1;
    return frontier_effect_toll(setup, position, (Effect){.hits = 1}, id).harm;
}

/* Whether a piece may shoot in the turn in which it moves or turns. */
static inline bool shoots_on_the_move(const Setup *setup)
{
    return !option(setup, OPTION_SHOOTING);
}

typedef struct Shot {
    int target; /* NO_PIECE if there is none */
    Toll toll;
    float gain;
} Shot;

/* The shot that does most harm to the enemies' `values`, which are by id; with NULL each is worth 1. */
Shot frontier_best_shot(const Setup *setup, const Position *position, Fighter own, const float *values);

#endif
