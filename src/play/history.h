/* What session.c and load.c share. Private to this folder. */
#ifndef PLAY_HISTORY_H
#define PLAY_HISTORY_H

#include "core/journal.h"
#include "play/record.h"

/* A position outside any battle, from which the record can be replayed. */
typedef struct Snapshot {
    struct Snapshot *earlier;
    size_t place;
    DiceTally tally;
    size_t present_bytes, past_bytes; /* of the journal */
    max_align_t state[];              /* and then the journal's present */
} Snapshot;

typedef struct Session {
    Scenario *scenario;
    size_t header_bytes;         /* of the saved file, up to the end of `play` */
    const WarningList *warnings; /* of the file that was loaded, or NULL */
    int laid_out;                /* battles whose headers the file left out */
    Record record;
    Snapshot *snapshots; /* the latest first; the last is the start */

    size_t place;
    Stack stack;
    Journal journal;
    DiceTally tally;
    Text canonical; /* room for the line being taken */
} Session;

/* Takes over the scenario, also if it fails for want of memory. */
Session *session_start(Scenario *scenario);
bool session_can_save(const Session *session, Error *error);
/* Takes a clean line and records it. Any battle that it chooses is left unopened. */
bool session_take(Session *session, const char *line, Events *events, Error *error);
/* Opens the awaited battle, from a new lay-out if `header` is NULL, and records its header. */
bool session_open_battle(Session *session, const char *header, Events *events, Error *error);

#endif
