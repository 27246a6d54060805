/* The part of a state that a scenario's events need. A scenario with none has no such part. */
#ifndef CORE_INCIDENTS_LOG_H
#define CORE_INCIDENTS_LOG_H

#include <stdint.h>

enum { MOST_INCIDENTS = 32 };

typedef struct IncidentRecord {
    uint16_t times; /* that it has happened */
    uint8_t count;  /* turns held, pieces lost or left, or rounds still to wait */
    uint8_t tries;  /* how often its trigger is met in the test under way */
    uint8_t calls;  /* how often another event has drawn or called it, and it has yet to happen */
    uint8_t tested; /* 1 once a round has begun for it */
} IncidentRecord;

/* All but the records is zero, unless a roll for an event is awaited. */
typedef struct IncidentLog {
    uint8_t running, done; /* the event that is happening, from 1, and how many of its effects are done */
    uint8_t rolling;       /* the event whose trigger is being rolled for, from 1 */
    uint8_t juncture;
    /* How play stood when it was interrupted. */
    uint8_t phase;
    int8_t actor, mover;
    uint8_t unused;
    uint16_t dice;
    IncidentRecord records[MOST_INCIDENTS]; /* a state has only as many as there are events */
} IncidentLog;

/* The most that it adds to a state, with its alignment. */
enum { INCIDENT_LOG_ROOM = sizeof(IncidentLog) + 8 };

#endif
