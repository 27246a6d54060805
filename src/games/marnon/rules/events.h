/* What the rules say has happened, as plain data. show/events.c puts it into words. */
#ifndef MARNON_RULES_EVENTS_H
#define MARNON_RULES_EVENTS_H

#include "games/marnon/rules/position.h"

/* Each lists the members of Event that it sets, beside `side`, which is NOBODY for what neutrals do. */
typedef enum EventType {
    /* These are emitted just before the position changes. */
    EVENT_INITIATIVE,    /* faces */
    EVENT_FIRST,         /* `side` is to go first */
    EVENT_ACTIVATIONS,   /* faces, if any are rolled */
    EVENT_REINFORCEMENT, /* to, force */
    EVENT_REVENUE,
    EVENT_MARCH,   /* from, to, force, onward */
    EVENT_WORKS,   /* to */
    EVENT_BRIDGE,  /* from, to */
    EVENT_HALT,    /* `side` ends its activations or its raising */
    EVENT_FUNDS,   /* faces */
    EVENT_RAISE,   /* to, force */
    EVENT_CAPTURE, /* to */
    EVENT_DICE,    /* faces, of a combat */
    EVENT_LOSSES,  /* from, force, cause */
    EVENT_RETREAT, /* from, to, force */
    EVENT_ENTER,
    EVENT_REPULSE,
    /* These are emitted just after. */
    EVENT_TURN,
    EVENT_ATTACK, /* onward */
    EVENT_END,
    /* These are in the order of OverrulingKind. */
    EVENT_UMPIRE_PLACE,  /* to, force */
    EVENT_UMPIRE_REMOVE, /* to, force */
    EVENT_UMPIRE_FUNDS,
    EVENT_UMPIRE_HOLDER,   /* to */
    EVENT_UMPIRE_NEUTRAL,  /* to, force */
    EVENT_UMPIRE_CROSSING, /* from, to */
    EVENT_TYPES,
} EventType;

typedef enum LossCause {
    LOST_IN_COMBAT,
    LOST_BY_SURRENDER,
    LOST_TRAPPED,
    LOST_OVERRUN,
    LOST_BY_EVENT
} LossCause;

typedef struct Event {
    EventType type;
    int side, from, to;
    Force force;
    bool onward; /* it is a second step */
    LossCause cause;
    const uint8_t *faces; /* State.dice of them */
} Event;

#endif
