/* Which request goes where. docs/http.md lists the routes. */
#ifndef SERVER_ROUTES_H
#define SERVER_ROUTES_H

#include "server/http/served_page.h"
#include "server/queues.h"

typedef struct Router {
    const Limits *limits;
    ServedPage page;
    Limiter *limiter;
    Store *store; /* these two are NULL in a server that keeps no games */
    GameQueues *queues;
} Router;

/* libevent's callback for every request; `context` is the Router. */
void router_answer(Request *request, void *context);

#endif
