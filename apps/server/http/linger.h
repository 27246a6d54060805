/* Closing a socket with unread input resets it, and the client then loses the refusal that it was just sent.
   So the rest of its input is read and thrown away for a moment first. */
#ifndef SERVER_HTTP_LINGER_H
#define SERVER_HTTP_LINGER_H

#include <event2/event.h>

enum { MOST_LINGERING = 64 };

typedef struct Lingerer {
    struct event *event; /* NULL if the place is free */
    double until;
} Lingerer;

/* Start from {0}. */
typedef struct Lingering {
    Lingerer places[MOST_LINGERING];
    int next;
} Lingering;

/* Works on a duplicate, so the caller closes `socket` as usual. The oldest gives up its place if need be. */
void linger(Lingering *lingering, struct event_base *base, int socket);
void lingering_close(Lingering *lingering);

#endif
