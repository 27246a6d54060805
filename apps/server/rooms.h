/* The games that are in use. Each has a room, with its table, its streams, and a queue of requests that are
   served strictly one after another. All of this belongs to the event loop. */
#ifndef SERVER_ROOMS_H
#define SERVER_ROOMS_H

#include "server/games/errand.h"
#include "server/http/gate.h"
#include "server/workers.h"

typedef enum Answer { ANSWER_JSON, ANSWER_CREATED, ANSWER_FILE, ANSWER_STREAM } Answer;

typedef struct Rooms Rooms;

/* Starts the workers. NULL if the system refuses. */
Rooms *rooms_new(struct event_base *base, Gate *gate, const Limits *limits);
/* Waits for the work that is under way, and answers no more requests. Comes before evhttp_free. */
void rooms_stop(Rooms *rooms);
/* Comes after evhttp_free. */
void rooms_free(Rooms *rooms);

typedef struct Call {
    Request *request;
    ErrandRunner *run;
    Errand errand;
    Answer answer;
    Allowance *charged; /* for a new game, and refunded if none is made; or NULL */
} Call;

/* Runs the errand in its turn, and answers the request. False if memory runs out. */
bool rooms_serve(Rooms *rooms, const GameId *id, const Call *call);

#endif
