/* Marnon's state: where every figure stands, and how far the turn has gone. */
#ifndef MARNON_RULES_WAR_H
#define MARNON_RULES_WAR_H

#include "games/marnon/rules/theatre.h"

typedef enum WarPhase {
    WAR_INITIATIVE,      /* both sides roll */
    WAR_CHOOSING,        /* the higher chooses to go first or second */
    WAR_ACTIVATION_ROLL, /* the mover rolls for activations */
    WAR_ACTIVATIONS,
    WAR_ATTACK_ROLL,
    WAR_DEFENCE_ROLL,
    WAR_RETREAT, /* Combat.retiring settles its retreats */
    WAR_INCOME,
    WAR_RAISING,
    WAR_OVER,
} WarPhase;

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
    uint8_t retiring;    /* ATTACKERS or DEFENDERS, in WAR_RETREAT */
    uint8_t may_ride_on; /* it is a mounted force's first step */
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

typedef struct War {
    State state;
    uint8_t phase;         /* a WarPhase */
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
    AreaSet changed_hands;              /* the towns that have, this turn */
    AreaSet posts[2][TROOP_KINDS];      /* where each side has troops of each kind */

    /* For each area. */
    Troops troops[MOST_AREAS];
    Troops spent[MOST_AREAS];    /* those of the mover's troops that have been activated */
    uint8_t leaders[MOST_AREAS]; /* a bit each */
    int8_t side[MOST_AREAS];     /* whose figures stand there, or NOBODY */
    int8_t holder[MOST_AREAS];   /* or NOBODY; always the side whose troops stand there */
    uint8_t works[MOST_AREAS];   /* stages built, or FORTIFIED */
} War;

static inline const War *war_of(const State *state)
{
    return (const War *)state;
}

static inline bool areas_have(const AreaSet *set, int area)
{
    return set->words[area >> 6] >> (area & 63) & 1;
}

static inline void areas_add(AreaSet *set, int area)
{
    set->words[area >> 6] |= UINT64_C(1) << (area & 63);
}

static inline Force war_force(const War *war, int area)
{
    return (Force){war->troops[area], war->leaders[area]};
}

/* The figures in an area that have not been activated this turn. */
static inline Force war_fresh(const War *war, int area)
{
    uint32_t spent = war->side[area] == war->state.mover ? war->spent_leaders : 0;
    return (Force){war->troops[area] - war->spent[area], war->leaders[area] & ~spent};
}

static inline bool war_has_troops(const War *war, int area, int side)
{
    return (war->side[area] == side) & (war->troops[area] != 0);
}

/* Whether the border can be crossed: it is a link, or has been bridged. */
static inline bool war_border_open(const War *war, Border border)
{
    return border.river == NO_RIVER || (war->bridges[border.river >> 6] >> (border.river & 63) & 1);
}

static inline bool war_in_combat(const War *war)
{
    return war->phase >= WAR_ATTACK_ROLL && war->phase <= WAR_RETREAT;
}

#endif
