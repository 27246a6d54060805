/* What an Action holds: one of the things that a player may do. Rulebook: "The turn". */
#ifndef MARNON_RULES_DECISION_H
#define MARNON_RULES_DECISION_H

#include "games/marnon/rules/position.h"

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
typedef struct Decision {
    Verb verb;
    int from, to;
    Force force;
} Decision;

static inline Action action_of(Decision decision)
{
    return (Action)decision.verb | (Action)decision.from << 8 | (Action)decision.to << 16 |
           (Action)decision.force.leaders << 24 | (Action)decision.force.troops << 32;
}

static inline Decision decision_of(Action action)
{
    return (Decision){.verb = (Verb)(action & 0xff),
                      .from = (int)(action >> 8 & 0xff),
                      .to = (int)(action >> 16 & 0xff),
                      .force = {(Troops)(action >> 32), (uint32_t)(action >> 24 & 0xff)}};
}

/* A second step as the march or the attack that it amounts to. Any other decision is unchanged. */
static inline Decision decision_in_full(const Position *position, Decision decision)
{
    if (decision.verb != DO_ONWARD)
        return decision;
    Verb verb = defended_against(position, decision.to, position->state.mover) ? DO_ATTACK : DO_MARCH;
    return (Decision){verb, position->ride.at, decision.to, position->ride.force};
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
