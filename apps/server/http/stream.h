/* Server-sent events. */
#ifndef SERVER_HTTP_STREAM_H
#define SERVER_HTTP_STREAM_H

#include <sys/queue.h>

#include "server/http/gate.h"

typedef struct Stream Stream;

/* The streams of one game. Start with no streams. */
typedef struct Audience {
    LIST_HEAD(, Stream) streams;
    Gate *gate;
    void (*left)(void *context); /* called after a stream has closed */
    void *context;
} Audience;

/* Makes the request a stream, whose first event is `data` unless that is empty. False, with the request still
   to be answered, if that cannot be done. */
bool audience_join(Audience *audience, Request *request, int64_t id, const Text *data);
/* `data` is one line. */
void audience_tell(Audience *audience, int64_t id, const Text *data);

#endif
