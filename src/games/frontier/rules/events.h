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
    /* Only house rules bring these. The two rolls come before the position changes. */
    EVENT_ACTIVATIONS,
    EVENT_SHOOT,
    EVENT_SHOOTING,
    EVENT_HITS,
    EVENT_DAMAGE,
    EVENT_PIN,
    EVENT_RETREAT,
    EVENT_RALLY,
    EVENT_EXHAUSTION,
    /* Columns, blinds and earnings. The two rolls come before the position changes. */
    EVENT_COLUMN,
    EVENT_WAVE,
    EVENT_SPOT,
    EVENT_REVEAL,
    EVENT_EARNING,
} EventType;

typedef enum LossReason { FOR_HITS, FOR_NO_RETREAT, FOR_STANDING } LossReason;

/* What a type does not use is 0. */
typedef struct Event {
    EventType type;
    int id; /* of the piece, the objective or the side */
    Decision decision;
    Overruling overruling;
    const uint8_t *faces;
    int before; /* the piece's facing, the objective's holder, or the blind's spotter */
    int points; /* scored, or of strength */
    Cause cause;
    LossReason reason;
    bool fatal;
} Event;

#endif
