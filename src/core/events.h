/* What happened when an action was applied. A game's rules emit each event as plain data, and its Game.tell
   turns that into a sentence, JSON and marks for the log, the animation, the screen reader and the lab.
   Search passes NULL for the sink and pays nothing. */
#ifndef CORE_EVENTS_H
#define CORE_EVENTS_H

#include "core/text/json.h"

/* The few facts that are counted over many games. `kind` and `place` are what Game.kind_name and
   Game.place_name name, or -1. */
typedef enum MarkType {
    MARK_FIRST,   /* `side` takes the first turn of a round */
    MARK_FIGHT,   /* `side` attacks `place` */
    MARK_LOSS,    /* `side` loses one figure of `kind` at `place` */
    MARK_CAPTURE, /* `side` takes `place`, a town or an objective */
} MarkType;

typedef struct Mark {
    MarkType type;
    int side, kind, place;
} Mark;

typedef struct Journal Journal;

/* Any member may be NULL. */
typedef struct Events {
    Json *json;  /* inside an array: gets an object for each event */
    Text *prose; /* gets each event's sentence, one a line */
    void (*count)(void *counter, Mark mark);
    void *counter;
    Journal *journal; /* a session's, which follows the outer game's events */
} Events;

/* Whether anybody wants sentences or JSON. The lab wants only marks. */
static inline bool events_told(const Events *events)
{
    return events && (events->json || events->prose);
}

/* Starts {"type", "side", "text"}, where the text is one or more whole sentences for a player. Add the
   event's own keys through the writer returned, which may be NULL, then call event_end. */
Json *event_begin(Events *events, const char *type, int side, const char *format, ...) PRINTF_LIKE(4, 5);
void event_end(Events *events);
/* Frees a part of a sentence. If memory ran out for it, the output has failed too. */
void event_free_text(Events *events, Text *part);

static inline void event_mark(Events *events, MarkType type, int side, int kind, int place)
{
    if (events && events->count)
        events->count(events->counter, (Mark){type, side, kind, place});
}

#endif
