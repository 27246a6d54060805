/* The games that are in use. Each has its loaded copy, its subscribers, and a queue of requests that are
   served strictly one after another. All of this belongs to the event loop. */
#ifndef SERVER_QUEUES_H
#define SERVER_QUEUES_H

#include "server/games/calls.h"
#include "server/http/limiter.h"
#include "server/workers.h"

typedef enum ReplyKind { REPLY_JSON, REPLY_CREATED, REPLY_FILE, REPLY_STREAM } ReplyKind;

typedef struct GameQueues GameQueues;

/* Starts the workers. NULL if the system refuses. */
GameQueues *queues_new(struct event_base *base, Limiter *limiter, const Limits *limits);
/* Waits for the work that is under way, and answers no more requests. Comes before evhttp_free. */
void queues_stop(GameQueues *queues);
/* Comes after evhttp_free. */
void queues_free(GameQueues *queues);

typedef struct PendingCall {
    Request *request;
    CallHandler *run;
    ApiCall call;
    ReplyKind reply_kind;
    Allowance *charged; /* for a new game, and refunded if none is made; or NULL */
} PendingCall;

/* Runs the call in its turn, and answers the request. False if memory runs out. */
bool queues_serve(GameQueues *queues, const GameId *id, const PendingCall *pending);

#endif
