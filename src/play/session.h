/* A game with its record: loading, playing, looking back, undoing and saving. */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include "play/step.h"

/* One entry of the record. A battle's header belongs to the step that chose the battle. */
typedef struct Step {
    StepKind kind;
    int side;         /* who decided, noted or resigned; else NOBODY */
    const char *line; /* canonical, with no comment; valid until the record next changes */
} Step;

typedef struct Session Session;

/* Loads a file in any spelling that the notation allows, whole or not at all, and stands at its end. */
Session *session_open(const char *bytes, size_t length, Problems *problems);
/* Those that loading gave. */
const WarningList *session_warnings(const Session *session);
void session_close(Session *session);
/* The canonical file: the header and the whole record, with their comments. */
void session_write(const Session *session, Text *out);
/* The same, to be kept. A file that was loaded may have grown past the limit, and is then refused. */
bool session_save(const Session *session, Text *out, Error *error);
/* A session of its own, at the end of the same record. NULL if memory runs out. */
Session *session_copy(const Session *session);

/* The position after session_place() steps. */
const Stack *session_stack(const Session *session);
size_t session_place(const Session *session);
size_t session_step_count(const Session *session);
/* Decisions and rolls in the whole record: directives do not count. */
size_t session_action_count(const Session *session);
Step session_step(const Session *session, size_t index);
/* The saved file from that step to its end, with comments and battles' headers. Valid as Step.line is. */
const char *session_text_from(const Session *session, size_t index);

/* These add a step, and are refused unless the session stands at the record's end. A refusal changes nothing.
   `line` is one line as a person might type it: a decision, a roll or a directive. */
bool session_play(Session *session, const char *line, Events *events, Error *error);
/* The action must be legal. */
bool session_apply(Session *session, Action action, Events *events, Error *error);
/* A face for each awaited die. */
bool session_play_faces(Session *session, const uint8_t *faces, Events *events, Error *error);
bool session_roll(Session *session, Rng *dice, Events *events, Error *error);

/* Reads a decision and checks it, without playing it. */
bool session_read_action(const Session *session, const char *line, Action *action, Error *error);

/* Looking back leaves the record as it is. Both are false if memory runs out. */
bool session_seek(Session *session, size_t place);
/* Replays the next step, of which there must be one, with its events. */
bool session_advance(Session *session, Events *events);
/* Drops every step after the place where the session stands. */
void session_rewind(Session *session);

/* Whether the last step may be taken back: a decision or an overruling, never a roll. With a side, it must
   not be the other side's decision; with NOBODY, either side's will do. */
bool session_can_undo(const Session *session, int side, Error *error);
bool session_undo(Session *session, int side, Error *error);

/* Up to where the session stands. */
const DiceTally *session_dice_tally(const Session *session);

#endif
