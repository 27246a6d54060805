/* What the computer players work out once for a scenario: distances, bearings, and what each troop can do.
   The rules never read this. */
#ifndef FRONTIER_AI_TABLES_H
#define FRONTIER_AI_TABLES_H

#include "core/incidents/incidents.h"
#include "games/frontier/ai/cache.h"
#include "games/frontier/rules/position.h"

enum { FAR = 255, MOST_POSTS = 32 };

/* For each square, the cost in halves of the way from it to some goal over an empty board; FAR if none. */
typedef const uint8_t *Distances;

/* For the troops that can take the same steps. */
typedef struct DistanceTable {
    Distances to_square[CELLS];
    Distances to_exit[MOST_EXITS];
    Distances to_post[MOST_POSTS];
} DistanceTable;

/* What a troop can do under the rules in force, on open ground and against the scenario's own pieces. */
typedef struct TroopProfile {
    const DistanceTable *distances;
    float might;        /* its use in a fight, as harm done and harm borne; Frontier's own infantry has 5 */
    float fire;         /* the part of that which is its shooting */
    float per_point;    /* the share of its value that goes with each point of strength but the last */
    float loss_cost[2]; /* to each side, in points, by the events that its loss brings nearer */
    int leaving_gain[2];
    uint8_t rank;  /* its might in a battle, as a whole number from 1 */
    uint8_t range; /* of its gun or its shooting, or 0 */
    bool fights;   /* its attack does enough harm to be worth making */
    bool gun;      /* it takes part in the guns' fire */
} TroopProfile;

/* How one square lies from another. */
typedef struct Bearing {
    uint8_t distance, facing;
    uint16_t arcs; /* the facings in whose arc it lies */
} Bearing;

/* Bearings are listed by the offset between two squares, in rows so wide that no two offsets are alike. */
enum { BEARING_ROW = 2 * STRIDE, NO_OFFSET = (LONGEST_SIDE + 2) * BEARING_ROW };

/* See posts.h. */
typedef struct BattlePost {
    Square square; /* that names it */
    bool large;
    int event;              /* NO_INCIDENT for an objective */
    const Trigger *trigger; /* the event's, or NULL */
} BattlePost;

struct BoardTables {
    int post_count;
    BattlePost posts[MOST_POSTS];
    uint32_t posts_at[CELLS];
    int horizon; /* the limit, or the round after which an event will probably have ended the game */
    TroopProfile profiles[MOST_TROOPS];
    Bearing bearings[2][2 * NO_OFFSET]; /* from an even index and from an odd one, as in Grid.steps */
    /* The points at stake in an ordinary piece: the mean worth, and a share of the objectives'. */
    float unit;
    float objective_points;
    /* Harm is multiplied by this, so that an ordinary throw counts alike under mild rules and deadly ones. */
    float harm_scale;
    float activations[2]; /* in a mean turn */
    float fire_share;     /* of all the pieces' might */
    bool plain;           /* throws, strength and activations are as published */
    Cache *tolls, *chances;
};

static inline const TroopProfile *profile_of(const Setup *setup, const Position *position, int id)
{
    return &setup->board_tables->profiles[position->pieces[id].troop];
}

static inline const DistanceTable *distances_of(const Setup *setup, const Troop *troop)
{
    return setup->board_tables->profiles[troop - setup->troops].distances;
}

static inline int last_round(const Setup *setup, const Position *position)
{
    return greater(setup->board_tables->horizon, position->common.round);
}

/* What a piece of that troop gains by leaving there, or 0 if it may not. A blind goes by the troop that it
 * moves as. */
static inline int exit_stake(const Setup *setup, int index, int troop)
{
    const Exit *way = &setup->exits[index];
    troop = setup->troops[troop].blind ? blind_of(setup, &setup->troops[troop])->model : troop;
    return way->troop == ANY_TROOP || way->troop == troop
               ? way->points + setup->board_tables->profiles[troop].leaving_gain[way->side]
               : 0;
}

/* It can neither fight nor fire. */
static inline bool is_baggage(const TroopProfile *profile)
{
    return !profile->fights && !profile->range;
}

/* It is a match for an attacker, by hand or by shooting. */
static inline bool is_fighter(const TroopProfile *profile)
{
    return profile->fights || profile->fire > 0;
}

/* The share of the piece's value that it has lost with its strength. */
static inline float wounds_of(const Setup *setup, const Position *position, int id)
{
    return profile_of(setup, position, id)->per_point *
           (float)(troop_of(setup, position, id)->strength - position->strengths[id]);
}

static inline float might_of(const Setup *setup, const Position *position, int id)
{
    return profile_of(setup, position, id)->might * (1 - wounds_of(setup, position, id));
}

static inline int bearing_index(Square square)
{
    return square + (square & -STRIDE);
}

/* To be indexed by bearing_index. */
static inline const Bearing *bearings_from(const Setup *setup, Square from)
{
    return setup->board_tables->bearings[from & 1] + (NO_OFFSET - bearing_index(from));
}

static inline Bearing bearing_of(const Setup *setup, Square from, Square to)
{
    return bearings_from(setup, from)[bearing_index(to)];
}

/* Sets Setup.board_tables, unless memory runs out. It is in profiles.c. */
void frontier_build_tables(Setup *setup);

#endif
