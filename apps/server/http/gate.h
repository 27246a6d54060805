/* The limits on connections, which libevent's HTTP server lacks: how many, how slow, and how much memory. */
#ifndef SERVER_HTTP_GATE_H
#define SERVER_HTTP_GATE_H

#include "server/http/reply.h"
#include "server/http/visitors.h"
#include "server/limits.h"

/* Up to this size a request or a reply is ordinary, and is never refused for want of buffers. */
enum { SMALL_MESSAGE = 64 * KIB };

typedef struct Gate Gate;

/* Watches every connection to `http`. Behind a proxy, a request comes from the last address in its
   X-Forwarded-For. NULL if memory runs out. */
Gate *gate_new(struct event_base *base, struct evhttp *http, const Limits *limits, bool behind_proxy);
/* After evhttp_free. */
void gate_free(Gate *gate);

/* Every request passes here first. Gives its sender, or NULL if it must be refused. */
Visitor *gate_admit(Gate *gate, Request *request, Refusal *refusal);
/* Whether there is memory for a reply of this size. It counts as held until the client has taken it. */
bool gate_reserve(Gate *gate, Request *request, size_t bytes, Refusal *refusal);
/* Makes the reply one that never ends. `closed` is called when the client goes or stops reading, and the
   request must not be used after that. False if the client has gone already. */
bool gate_keep_open(Gate *gate, Request *request, void (*closed)(void *context), void *context);
/* Closes the request's connection at the next turn of the event loop, with nothing more sent. */
void gate_hang_up(Gate *gate, Request *request);

#endif
