/* The rulebook's "Fire". */
#ifndef FRONTIER_RULES_FIRE_H
#define FRONTIER_RULES_FIRE_H

#include "games/frontier/rules/decision.h"

/* Where a gun stands or might stand. */
typedef struct Gun {
    Square square;
    int facing, range;
} Gun;

static inline Gun gun_of(const Setup *setup, const Position *position, int id)
{
    return (Gun){position->pieces[id].square, position->pieces[id].facing,
                 troop_of(setup, position, id)->range};
}

/* The square must be on the board. */
static inline bool in_arc(Gun gun, Square square)
{
    return square != gun.square &&
           2 * ahead_by(gun.square, gun.facing, square) >= distance(gun.square, square);
}

static inline bool in_field(const Setup *setup, Gun gun, Square square)
{
    return ground_is(setup, square, ON_BOARD) && distance(gun.square, square) <= gun.range &&
           in_arc(gun, square);
}

/* Lists the field, nearest rank first. Gives the number of its squares. */
int frontier_field(const Setup *setup, Gun gun, uint16_t squares[MOST_SQUARES]);
int frontier_field_size(const Setup *setup, Gun gun);
/* The square that frontier_field lists at that index. */
Square frontier_field_square(const Setup *setup, Gun gun, int index);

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
static inline Square fall_of_shot(Gun gun, Square target, Drift drift)
{
    return drift == DRIFT_NONE ? target : beside(target, (gun.facing + 3 + (int)drift) & 3);
}

typedef enum Cover { COVER_NONE, COVER_WOOD, COVER_TOWN, COVER_HIDDEN } Cover;

/* Whether the ground, a wall or a piece hides `to` from a gun at `from`. With a NULL position, no piece does.
 */
bool frontier_hidden(const Setup *setup, const Position *position, Square from, Square to);

/* Fire is direct where there is no cover. */
static inline Cover cover_of(const Setup *setup, const Position *position, Square from, Square to)
{
    if (ground_is(setup, to, WOOD | TOWN))
        return ground_is(setup, to, TOWN) ? COVER_TOWN : COVER_WOOD;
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

/* The side's guns that have not fired, are not in contact and have a field. */
Slots frontier_loaded_guns(const Setup *setup, const Position *position, int side);

void frontier_aim(const Setup *setup, Position *position, Decision fire, Events *events);
/* Says whether the shot is over, with no effect to roll. */
bool frontier_roll_fall(const Setup *setup, Position *position, const uint8_t *faces, Events *events);
void frontier_roll_effect(const Setup *setup, Position *position, const uint8_t *faces, Events *events);

#endif
