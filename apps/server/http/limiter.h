/* The limits on connections, which libevent's HTTP server lacks: how many, how slow, and how much memory. */
#ifndef SERVER_HTTP_LIMITER_H
#define SERVER_HTTP_LIMITER_H

#include "server/http/clients.h"
#include "server/http/reply.h"
#include "server/limits.h"

/* Up to this size a request or a reply is ordinary, and is never refused for want of buffers. */
enum { SMALL_MESSAGE = 64 * KIB };

typedef struct Limiter Limiter;

/* Watches every connection to `http`. Behind a proxy, a request comes from the last address in its
   X-Forwarded-For. NULL if memory runs out. */
Limiter *limiter_new(struct event_base *base, struct evhttp *http, const Limits *limits, bool behind_proxy);
/* After evhttp_free. */
void limiter_free(Limiter *limiter);

/* Every request passes here first. Gives its sender, or NULL if it must be refused. */
Client *limiter_admit(Limiter *limiter, Request *request, Refusal *refusal);
/* Whether there is memory for a reply of this size. It counts as held until the client has taken it. */
bool limiter_reserve(Limiter *limiter, Request *request, size_t bytes, Refusal *refusal);
/* Makes the reply one that never ends. `closed` is called when the client goes or stops reading, and the
   request must not be used after that. False if the client has gone already. */
bool limiter_keep_open(Limiter *limiter, Request *request, void (*closed)(void *context), void *context);
/* Closes the request's connection at the next turn of the event loop, with nothing more sent. */
void limiter_hang_up(Limiter *limiter, Request *request);

#endif
