/* What a request asks of one game, and the answer. Handlers run on worker threads, and know nothing of HTTP
   but its statuses. docs/http.md describes each. */
#ifndef SERVER_GAMES_CALLS_H
#define SERVER_GAMES_CALLS_H

#include "server/games/loaded_game.h"

enum { MOST_ACTIONS_SENT = 500 };

typedef struct ApiCall {
    /* ---- Asked ---- */
    Store *store;
    const char *body; /* borrowed */
    size_t body_length;
    TokenHash token;
    int maker;     /* the sender, as GameMetadata.maker */
    int64_t since; /* the revision that a stream's client has, or 0 */

    /* ---- Answered ---- */
    Refusal refusal;
    Text reply;
    Text update;      /* for the game's streams, if it changed */
    int64_t revision; /* the game's, afterwards */
    bool made_game;
} ApiCall;

/* False with `refusal` set, and then nothing is stored. */
typedef bool CallHandler(ApiCall *call, LoadedGame *game);

/* These are open to anybody. */
CallHandler call_create, call_file, call_status, call_watch;
/* These need a seat's token. */
CallHandler call_act, call_undo, call_seat, call_rematch;

#endif
