/* Marnon's state: where every figure stands, and how far the turn has gone. */
#ifndef MARNON_RULES_POSITION_H
#define MARNON_RULES_POSITION_H

#include "core/incidents/log.h"
#include "games/marnon/rules/setup.h"

typedef enum Phase {
    PHASE_INITIATIVE,      /* both sides roll */
    PHASE_CHOOSING,        /* the higher chooses to go first or second */
    PHASE_ACTIVATION_ROLL, /* the mover rolls for activations */
    PHASE_ACTIVATIONS,
    PHASE_ATTACK_ROLL,
    PHASE_DEFENCE_ROLL,
    PHASE_RETREAT, /* Combat.retiring settles its retreats */
    PHASE_INCOME,
    PHASE_RAISING,
    PHASE_OVER,
} Phase;

/* The two parts in a combat. */
enum { ATTACKERS, DEFENDERS };

/* What one side's dice do to the other side's force. */
typedef struct Blow {
    Troops losses;
    uint16_t retreats; /* single figures; 0 in a rout */
    uint16_t rout;     /* 1 if all that is left retreats */
} Blow;

/* All zero outside a combat. The attackers are the mover's, and the defenders are all the figures in `to`. */
typedef struct Combat {
    Force attackers;  /* those still in the fight; they stand in `from` */
    Blow suffered[2]; /* by ATTACKERS and DEFENDERS; counted down as the retreats are made */
    uint8_t from, to;
    uint8_t retiring;    /* ATTACKERS or DEFENDERS, in PHASE_RETREAT */
    uint8_t may_ride_on; /* it is a mounted force's first step */
    uint8_t trapped;     /* the defenders were routed with no refuge, and stand */
    uint8_t unused[3];
} Combat;

/* A mounted force that has just taken its first step. All zero if there is none. */
typedef struct Ride {
    Force force;
    uint8_t from, at;
    uint8_t fought; /* the first step was an attack */
    uint8_t unused;
} Ride;

enum { AREA_WORDS = (MOST_AREAS + 63) / 64, FORTIFIED = 255 };

typedef struct AreaSet {
    uint64_t words[AREA_WORDS];
} AreaSet;

typedef struct Position {
    State state;
    uint8_t phase;         /* a Phase */
    int8_t first;          /* the side that goes first this turn, or NOBODY until that is chosen */
    uint8_t activations;   /* that the mover has left */
    uint8_t spent_leaders; /* the mover's, a bit each */
    uint8_t towns_held[2];
    uint8_t leader_at[2][MOST_LEADERS]; /* NO_AREA once he is lost */
    int32_t funds[2];
    Troops on_map[2];
    Combat combat;
    Ride ride;
    uint64_t bridges[MOST_RIVERS / 64]; /* a bit for each river border */
    uint64_t arrived;                   /* a bit for each of Setup.reinforcements that has come */
    uint8_t
        berths[2][MOST_CROSSINGS]; /* the troops that each side may still take over each crossing this turn */
    AreaSet changed_hands;         /* the towns that have, this turn */
    AreaSet posts[2][TROOP_KINDS]; /* where each side has troops of each kind */

    /* For each area. */
    Troops troops[MOST_AREAS];
    Troops spent[MOST_AREAS];    /* those of the mover's troops that have been activated */
    uint8_t leaders[MOST_AREAS]; /* a bit each */
    int8_t side[MOST_AREAS];     /* whose figures stand there; NOBODY for none, or for a neutral garrison */
    int8_t holder[MOST_AREAS];   /* or NOBODY; always the side whose troops stand there */
    uint8_t works[MOST_AREAS];   /* stages built, or FORTIFIED */

    IncidentLog incidents;
} Position;

/* A member of Game. */
bool marnon_invariants(const Scenario *scenario, const State *state, Error *error);

static inline const Position *position_of(const State *state)
{
    return (const Position *)state;
}

static inline bool areas_have(const AreaSet *set, int area)
{
    return set->words[area >> 6] >> (area & 63) & 1;
}

static inline void areas_add(AreaSet *set, int area)
{
    set->words[area >> 6] |= UINT64_C(1) << (area & 63);
}

static inline Force force_in(const Position *position, int area)
{
    return (Force){position->troops[area], position->leaders[area]};
}

/* The figures in an area that have not been activated this turn. */
static inline Force fresh_in(const Position *position, int area)
{
    uint32_t spent = position->side[area] == position->state.mover ? position->spent_leaders : 0;
    return (Force){position->troops[area] - position->spent[area], position->leaders[area] & ~spent};
}

static inline bool has_troops(const Position *position, int area, int side)
{
    return (position->side[area] == side) & (position->troops[area] != 0);
}

static inline bool has_neutrals(const Position *position, int area)
{
    return has_troops(position, area, NOBODY);
}

/* Whether the side must fight to enter: the area has the enemy's troops, or a neutral garrison. */
static inline bool defended_against(const Position *position, int area, int side)
{
    return (position->side[area] != side) & (position->troops[area] != 0);
}

/* Whether the border can be crossed: it is a link, or has been bridged. */
static inline bool border_open(const Position *position, Border border)
{
    return border.river == NO_RIVER || (position->bridges[border.river >> 6] >> (border.river & 63) & 1);
}

/* The awaited roll is for one of the scenario's events, and the phase is the one that it has interrupted. */
static inline bool awaits_incident(const Position *position)
{
    return position->incidents.rolling | position->incidents.running;
}

static inline bool in_combat(const Position *position)
{
    return position->phase >= PHASE_ATTACK_ROLL && position->phase <= PHASE_RETREAT;
}

#endif
