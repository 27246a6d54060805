/* What happens in a battle, as plain data. show/events.c puts each event into words. */
#ifndef FRONTIER_RULES_EVENTS_H
#define FRONTIER_RULES_EVENTS_H

#include "games/frontier/rules/decision.h"

typedef enum EventType {
    /* These come before the position changes. */
    EVENT_SET,
    EVENT_MOVE,
    EVENT_LEAVE,
    EVENT_FALL,
    EVENT_EFFECT,
    EVENT_MELEE,
    /* These come after. */
    EVENT_DEPLOYMENT,
    EVENT_SEQUENCE,
    EVENT_INITIATIVE,
    EVENT_TURN,
    EVENT_ARRIVAL, /* of a piece that is due, whether it found room or still waits */
    EVENT_FACE,
    EVENT_SHOT,
    EVENT_ATTACK,
    EVENT_REMOVAL,
    EVENT_ADVANCE,
    EVENT_HOLD,
    EVENT_OBJECTIVE,
    EVENT_OVERRULING,
    EVENT_END,
} EventType;

typedef enum Cause { BY_FIRE, BY_BATTLE, BY_UMPIRE } Cause;

/* What a type does not use is 0. */
typedef struct Event {
    EventType type;
    int id; /* of the piece or the objective */
    Decision decision;
    Overruling overruling;
    const uint8_t *faces;
    int before; /* the piece's facing, or the objective's holder */
    int points;
    Cause cause;
} Event;

#endif
