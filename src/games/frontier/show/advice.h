/* Judgement that the computer players and the board's suggestions share: where to aim, and which way to face.
 */
#ifndef FRONTIER_SHOW_ADVICE_H
#define FRONTIER_SHOW_ADVICE_H

#include "games/frontier/rules/fire.h"
#include "games/frontier/rules/movement.h"

typedef struct Aim {
    Square target; /* NOWHERE if no shot would do more good than harm */
    float gain;    /* the value that it can be expected to destroy, less the friends' */
} Aim;

/* Whether a gun has hit the piece, and it is sure to be lost for that. */
static inline bool is_doomed(const Setup *setup, const Position *position, int id)
{
    return (position->hit[side_of(id)] & slot_bit(id)) && position->strengths[id] == 1 &&
           !troop_of(setup, position, id)->hit_table;
}

/* The marks for the gun `id`, as if it stood as `gun` says, that would do more good than harm, best first.
   `values` gives each piece's by its id; with NULL each is worth 1. Gives their number. */
int frontier_aims(const Setup *setup, const Position *position, int id, Gun gun, const float *values,
                  Aim *aims, int capacity);

static inline Aim frontier_best_aim(const Setup *setup, const Position *position, int id, Gun gun,
                                    const float *values)
{
    Aim aim = {NOWHERE, 0};
    frontier_aims(setup, position, id, gun, values, &aim, 1);
    return aim;
}

/* The square of the side's standing piece nearest to `square`, or NOWHERE. */
Square frontier_nearest(const Setup *setup, const Position *position, int side, Square square);
/* The facing of a stop that a player most likely means. */
int frontier_natural_facing(const Setup *setup, const Position *position, int id, Stop stop);

#endif
