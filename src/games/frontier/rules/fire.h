/* The guns' fire. Rulebook: "Fire". */
#ifndef FRONTIER_RULES_FIRE_H
#define FRONTIER_RULES_FIRE_H

#include "games/frontier/rules/decision.h"
#include "games/frontier/rules/sight.h"

static inline Gun gun_of(const Setup *setup, const Position *position, int id)
{
    return (Gun){position->pieces[id].square, position->pieces[id].facing,
                 troop_of(setup, position, id)->range};
}

/* In the order of the die's faces; a 6 is as a 5. */
typedef enum Drift { DRIFT_LEFT, DRIFT_BEYOND, DRIFT_RIGHT, DRIFT_SHORT, DRIFT_NONE, DRIFTS } Drift;

static inline Drift drift_of(int face)
{
    return (Drift)(lesser(face, 5) - 1);
}

/* The set of the die's faces that give this drift. */
static inline unsigned drift_faces(Drift drift)
{
    return drift == DRIFT_NONE ? 1U << 5 | 1U << 6 : 1U << (drift + 1);
}

/* It may be in the board's margin. */
static inline Square fall_of_shot(const Setup *setup, Gun gun, Square target, Drift drift)
{
    if (drift == DRIFT_NONE)
        return target;
    const int facings[] = {left_of(setup, gun.facing), gun.facing, right_of(setup, gun.facing),
                           opposite(setup, gun.facing)};
    return beside(setup, target, facings[drift]);
}

typedef enum Cover { COVER_NONE, COVER_WOOD, COVER_TOWN, COVER_HIDDEN, COVER_OWN_TERRAIN } Cover;

/* Fire is direct where there is no cover. */
static inline Cover cover_of(const Setup *setup, const Position *position, Square from, Square to)
{
    if (ground_is(setup, to, setup->hiding))
        return ground_is(setup, to, TOWN)   ? COVER_TOWN
               : ground_is(setup, to, WOOD) ? COVER_WOOD
                                            : COVER_OWN_TERRAIN;
    return frontier_hidden(setup, position, from, to) ? COVER_HIDDEN : COVER_NONE;
}

/* The set of the effect die's faces that hit. */
static inline unsigned hitting_faces(const Troop *victim, bool direct)
{
    static const uint8_t faces[] = {1U << 2 | 1U << 4 | 1U << 6, 1U << 4 | 1U << 6, 1U << 6};
    return faces[!direct + (victim->class == COMMAND)];
}

/* The faces that hit whatever stands where a shot has fallen; none if there is nothing to roll for. */
unsigned frontier_effect_faces(const Setup *setup, const Position *position, Gun gun, Square fell);
/* In 36ths, the chance that a shot aimed at `target` hits a piece of each side. */
void frontier_shot_chances(const Setup *setup, const Position *position, Gun gun, Square target, int hits[2]);

/* The side's guns that have not fired, are neither pinned nor in contact, and have a field. */
Slots frontier_loaded_guns(const Setup *setup, const Position *position, int side);

void frontier_aim(const Setup *setup, Position *position, Decision fire, Events *events);
/* Says whether the shot is over, with no effect to roll. */
bool frontier_roll_fall(const Setup *setup, Position *position, const uint8_t *faces, Events *events);
void frontier_roll_effect(const Setup *setup, Position *position, const uint8_t *faces, Events *events);

/* Once both sides have fired. Says whether every hit is settled, with no roll or retreat awaited. */
bool frontier_settle_fire(const Setup *setup, Position *position, Events *events);

#endif
