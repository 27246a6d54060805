/* The socket on which the server listens. */
#ifndef SERVER_HTTP_LISTENER_H
#define SERVER_HTTP_LISTENER_H

#include "core/text/error.h"

enum { DEFAULT_PORT = 1967, USUAL_PORT = -1 };

typedef struct Listener {
    int socket;
    char url[96]; /* where a browser on this machine finds the page */
} Listener;

/* Port 0 is any free one. USUAL_PORT is DEFAULT_PORT or, if that is busy, one of the next few or any other.
 */
bool listener_open(Listener *listener, const char *address, int port, Error *error);

#endif
