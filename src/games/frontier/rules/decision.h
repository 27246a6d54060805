/* A decision, and how an Action holds it. */
#ifndef FRONTIER_RULES_DECISION_H
#define FRONTIER_RULES_DECISION_H

#include "games/frontier/rules/position.h"

typedef enum Verb {
    END,
    MOVE,
    FIRE,
    ATTACK,
    ADVANCE,
    HOLD,
    SET,
    LEAVE,
    SHOOT,
    RETREAT,
    STAND,
    RALLY,
    REVEAL,
    VERBS
} Verb;

/* What a verb does not use is 0. */
typedef struct Decision {
    Verb verb;
    Square from, to;
    int facing;
} Decision;

/* A facing's third bit stands apart, so that an action on squares has the value that it always had. */
static inline Action action_of(Verb verb, Square from, Square to, int facing)
{
    return (Action)verb | (Action)(facing & 3) << 4 | (Action)from << 6 | (Action)to << 16 |
           (Action)(facing & 4) << 24;
}

static inline Action bare_action(Verb verb)
{
    return action_of(verb, NOWHERE, NOWHERE, 0);
}

static inline Decision decision_of(Action action)
{
    return (Decision){.verb = (Verb)(action & 15),
                      .facing = (int)((action >> 4 & 3) | (action >> 24 & 4)),
                      .from = (Square)(action >> 6 & 1023),
                      .to = (Square)(action >> 16 & 1023)};
}

enum {
    UMPIRE_PLACE,
    UMPIRE_REMOVE,
    UMPIRE_TURN,
    UMPIRE_HOLDER,
    UMPIRE_STRENGTH,
    UMPIRE_PIN,
    UMPIRE_UNPIN,
    UMPIRE_GROUND,
    UMPIRE_MOVE,
    UMPIRE_REVEAL,
    UMPIRE_ARRIVE,
    OVERRULINGS
};

/* What an umpire does by hand. */
typedef struct Overruling {
    int what, side, troop, facing, strength;
    Square square, from; /* `from` is for a move; an arrival may leave `square` to its entry */
    int number;          /* of the arrival among those that its side still awaits, from 1 */
} Overruling;

/* For a move or an arrival that keeps its facing. */
enum { SAME_FACING = -1 };

#endif
