/* The house rules' "A throw" and "Modifiers": the dice that one piece throws at another, and what they do.
   Play, the odds, the opponents and the printed sheet all read a throw from here. */
#ifndef FRONTIER_RULES_THROW_H
#define FRONTIER_RULES_THROW_H

#include "games/frontier/rules/position.h"

/* A piece as it stands, or as it might. */
typedef struct Fighter {
    const Troop *troop;
    Square square;
    int side, facing, strength;
    bool pinned, moved;
} Fighter;

static inline Fighter fighter_of(const Setup *setup, const Position *position, int id)
{
    const Piece *piece = &position->pieces[id];
    int side = side_of(id);
    return (Fighter){&setup->troops[piece->troop],
                     piece->square,
                     side,
                     piece->facing,
                     position->strengths[id],
                     position->pinned[side] & slot_bit(id),
                     side == position->common.mover && (position->moved & slot_bit(id))};
}

typedef enum Stance { SHOOTING, ATTACKING, DEFENDING } Stance;

/* All that a throw depends on, apart from the ground and the pieces that stand by. */
typedef struct Encounter {
    Fighter own, enemy;
    Stance stance;
    int foes, friends;
} Encounter;

typedef struct Throw {
    int dice;
    int table;
    int die;       /* the `die` modifiers together */
    int power;     /* with them, if the table is `power` */
    int doublings; /* of the hits; halvings are negative */
    Effect faces[6];
} Throw;

/* A piece that attacks or shoots must be unpinned, with its enemy in its arc. With a NULL position, no piece
   leads or hides another. */
Throw frontier_throw(const Setup *setup, const Position *position, const Encounter *encounter);
/* How many times the modifier counts in that throw. */
int frontier_modifier_count(const Setup *setup, const Position *position, const Encounter *encounter,
                            const Modifier *modifier);
/* The roll on a troop's `hit` table, for so many hits. */
Throw frontier_hit_throw(const Setup *setup, const Troop *troop, int hits);

/* The hits that count, when the dice show that many. */
int frontier_hits_counted(const Throw *throw, int hits);
/* What the throw does if its dice fall so. */
Effect frontier_throw_effect(const Throw *throw, const uint8_t *faces);

/* The strength that an effect costs a piece, not counting retreats that it cannot make. */
static inline int strength_cost(Effect effect, bool pinned)
{
    return effect.destroys ? MOST_STRENGTH : effect.hits + effect.pins - (effect.pins && !pinned);
}

/* Frontier's own modifiers, as the options have them. Gives their number. */
int frontier_own_modifiers(const Setup *setup, Modifier modifiers[FRONTIER_MODIFIERS]);
/* Sets `needed` and `barred`. If they share a bit, the modifier can never apply. */
void frontier_compile_modifier(Modifier *modifier);

#endif
