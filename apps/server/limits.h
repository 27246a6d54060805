/* The limits that a host may set. docs/hosting.md lists them. */
#ifndef SERVER_LIMITS_H
#define SERVER_LIMITS_H

#include "core/text/error.h"

enum { KIB = 1024, MIB = 1024 * KIB };

typedef enum Limit {
    LIMIT_FILE,        /* KiB of an uploaded game file */
    LIMIT_GAMES,       /* games stored */
    LIMIT_STORAGE,     /* MiB stored, beyond which there are no new games or notes */
    LIMIT_STREAMS,     /* event streams open */
    LIMIT_CONNECTIONS, /* connections open, streams included */
    LIMIT_BUFFERS,     /* MiB of large requests and replies in transit */
    LIMIT_PATIENCE,    /* seconds for a request to arrive, or for a reply to be taken */
    LIMIT_RATE,        /* requests a second from one address */
    LIMIT_ADDRESS_CONNECTIONS,
    LIMIT_ADDRESS_GAMES, /* new games an hour from one address */
    LIMIT_ADDRESS_SHARE, /* percent of the games and of the storage that one address's games may take */
    LIMIT_UNJOINED,      /* days after which a game that nobody has joined is dropped */
    LIMIT_COUNT,
} Limit;

typedef struct Limits {
    int of[LIMIT_COUNT];
} Limits;

Limits limits_default(void);
/* Reads NAME=NUMBER. */
bool limits_set(Limits *limits, const char *setting, Error *error);
/* Asks the system for enough open files. False if it gives too few, and the limits had to be lowered. */
bool limits_fit_system(Limits *limits);
/* Tells the host's log that something was refused at this limit, but not again for ten minutes. Any thread
   may call it. */
void limits_log(const Limits *limits, Limit limit);

#endif
