/* The server: the page, and remote games if it has a folder to keep them in. */
#ifndef SERVER_SERVER_H
#define SERVER_SERVER_H

#include "server/limits.h"

typedef struct ServerOptions {
    const char *address;
    int port;         /* as for listener_open */
    const char *data; /* or NULL */
    bool behind_proxy;
    bool open_browser;
    Limits limits;
} ServerOptions;

/* Prints its address on standard output, and serves until SIGINT or SIGTERM. False if it cannot start. */
bool server_run(const ServerOptions *options, Error *error);

/* Starts the user's browser, and does not wait for it. Does nothing where there is no desktop. */
void desktop_open(const char *url);

#endif
