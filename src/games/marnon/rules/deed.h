/* A decision, taken apart. */
#ifndef MARNON_RULES_DEED_H
#define MARNON_RULES_DEED_H

#include "games/marnon/rules/war.h"

typedef enum Verb {
    DO_END,
    DO_FIRST,
    DO_SECOND,
    DO_MARCH,     /* from, to, force */
    DO_ATTACK,    /* from, to, force */
    DO_ONWARD,    /* to */
    DO_FORTIFY,   /* to */
    DO_BRIDGE,    /* from, to */
    DO_RETREAT,   /* to, and the figure unless it is a rout */
    DO_SURRENDER, /* force */
    DO_RAISE,     /* to, force */
    VERBS,
} Verb;

/* What a verb does not use is zero. */
typedef struct Deed {
    Verb verb;
    int from, to;
    Force force;
} Deed;

static inline Action deed_action(Deed deed)
{
    return (Action)deed.verb | (Action)deed.from << 8 | (Action)deed.to << 16 |
           (Action)deed.force.leaders << 24 | (Action)deed.force.troops << 32;
}

static inline Deed action_deed(Action action)
{
    return (Deed){.verb = (Verb)(action & 0xff),
                  .from = (int)(action >> 8 & 0xff),
                  .to = (int)(action >> 16 & 0xff),
                  .force = {(Troops)(action >> 32), (uint32_t)(action >> 24 & 0xff)}};
}

/* A second step as the march or the attack that it amounts to. Any other deed is unchanged. */
static inline Deed deed_in_full(const War *war, Deed deed)
{
    if (deed.verb != DO_ONWARD)
        return deed;
    Verb verb = war_has_troops(war, deed.to, enemy_of(war->state.mover)) ? DO_ATTACK : DO_MARCH;
    return (Deed){verb, war->ride.at, deed.to, war->ride.force};
}

static inline Force one_figure(int kind)
{
    return (Force){troops_of(kind, 1), 0};
}

static inline Force one_leader(int index)
{
    return (Force){0, 1U << index};
}

#endif
