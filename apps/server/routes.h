/* Which request goes where. docs/http.md lists the routes. */
#ifndef SERVER_ROUTES_H
#define SERVER_ROUTES_H

#include "server/http/site.h"
#include "server/rooms.h"

typedef struct Routes {
    const Limits *limits;
    Site site;
    Gate *gate;
    Store *store; /* these two are NULL in a server that keeps no games */
    Rooms *rooms;
} Routes;

/* libevent's callback for every request; `context` is the Routes. */
void routes_answer(Request *request, void *context);

#endif
