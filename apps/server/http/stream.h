/* Server-sent events. */
#ifndef SERVER_HTTP_STREAM_H
#define SERVER_HTTP_STREAM_H

#include <sys/queue.h>

#include "server/http/limiter.h"

typedef struct Stream Stream;

/* The streams of one game. Start with no streams. */
typedef struct Subscribers {
    LIST_HEAD(, Stream) streams;
    Limiter *limiter;
    void (*left)(void *context); /* called after a stream has closed */
    void *context;
} Subscribers;

/* Makes the request a stream, whose first event is `data` unless that is empty. False, with the request still
   to be answered, if that cannot be done. */
bool subscribers_add(Subscribers *subscribers, Request *request, int64_t id, const Text *data);
/* `data` is one line. */
void subscribers_send(Subscribers *subscribers, int64_t id, const Text *data);

#endif
