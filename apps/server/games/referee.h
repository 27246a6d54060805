/* What a seat may do in a remote game, and what the server then does. No I/O.
   A refusal may leave the session part-way through a request: the caller then throws it away. */
#ifndef SERVER_GAMES_REFEREE_H
#define SERVER_GAMES_REFEREE_H

#include "server/store/store.h"

enum { MOST_NOTE_BYTES = 2000, MOST_NOTES = 1000 /* for each side */ };

/* Starts a remote game from a file, which may have a record: commits to the secret and rolls what is awaited.
 */
Session *referee_start(const char *bytes, size_t length, const GameMetadata *metadata, Refusal *refusal);

/* What a seat sends at once: its own decisions, notes, resignation, divisions' names and real tables'
 * results. */
typedef struct Submission {
    int side;
    const char *const *lines;
    int count;
    bool guarded; /* the caller has made sure that this is not a repeat of an earlier one */
    bool full;    /* the file has room only for a resignation */
    bool noted;   /* set if it held a note, or the like */
} Submission;

/* Plays the lines, and then goes on. */
bool referee_play(Session *session, const GameMetadata *metadata, Submission *submission, Refusal *refusal);
/* Rolls dice and has staffs decide until a player must; reveals the secret if the game has ended. */
bool referee_go_on(Session *session, const GameMetadata *metadata, Refusal *refusal);

/* The side that may take back the last action, or NOBODY: it must be its decision, and still its turn. */
int referee_undoer(const Session *session);
/* Notes that were written since stay. */
bool referee_undo(Session *session, int side, Refusal *refusal);

#endif
