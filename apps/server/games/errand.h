/* What a request asks of one game, and the answer. Errands run on worker threads, and know nothing of HTTP
   but its statuses. docs/http.md describes each. */
#ifndef SERVER_GAMES_ERRAND_H
#define SERVER_GAMES_ERRAND_H

#include "server/games/table.h"

enum { MOST_ACTIONS_SENT = 500 };

typedef struct Errand {
    /* ---- Asked ---- */
    Store *store;
    const char *body; /* borrowed */
    size_t body_length;
    TokenHash token;
    int maker;     /* the sender, as Ledger.maker */
    int64_t since; /* the revision that a stream's client has, or 0 */

    /* ---- Answered ---- */
    Refusal refusal;
    Text reply;
    Text update;      /* for the game's streams, if it changed */
    int64_t revision; /* the game's, afterwards */
    bool made_game;
} Errand;

/* False with `refusal` set, and then nothing is stored. */
typedef bool ErrandRunner(Errand *errand, Table *table);

/* These are open to anybody. */
ErrandRunner errand_create, errand_file, errand_status, errand_watch;
/* These need a seat's token. */
ErrandRunner errand_act, errand_undo, errand_seat, errand_rematch;

#endif
