/* Watches each connection's time and memory, and closes those that pass a limit. */
#include "server/http/limiter.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <math.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#include "server/http/linger.h"
#include "system/clocks.h"

enum {
    HEADER_BYTES = 16 * KIB,
    SLOWEST_RATE = 16 * KIB, /* each so many bytes earn a client one more second */
    IDLE_SECONDS = 150, /* longer than proxies keep a spare connection (Caddy: 120), so they close first */
    BURST_SECONDS = 4,
};

typedef enum ConnectionPhase { ARRIVING, READING, WORKING, WRITING, IDLE } ConnectionPhase;

typedef struct Connection {
    struct bufferevent *channel; /* first, as the key by which it is found */
    Limiter *limiter;
    struct evhttp_connection *http;
    struct event *timer;
    Client *client; /* whose connections it counts among */
    ConnectionPhase phase;
    double since;        /* when the phase began */
    size_t moved;        /* bytes read or written in this phase */
    double moved_at;     /* when the last of them was */
    size_t held;         /* its part of Limiter.held */
    Status refused_with; /* if not 0, why it is to be turned away as soon as libevent is done with it */
    Request *stream;     /* a reply that never ends, or NULL */
    void (*closed)(void *context);
    void *context;
} Connection;

struct Limiter {
    struct event_base *base;
    const Limits *limits;
    bool behind_proxy;
    Clients *clients;
    void *connections; /* a search tree */
    int count;
    size_t held; /* bytes of requests and replies in memory */
    Lingering lingering;
};

static int compare_channels(const void *a, const void *b)
{
    uintptr_t left = (uintptr_t)((const Connection *)a)->channel,
              right = (uintptr_t)((const Connection *)b)->channel;
    return (left > right) - (left < right);
}

static Connection *connection_of(Limiter *limiter, Request *request)
{
    struct evhttp_connection *http = evhttp_request_get_connection(request);
    Connection key = {.channel = http ? evhttp_connection_get_bufferevent(http) : NULL};
    Connection **found = tfind(&key, &limiter->connections, compare_channels);
    return found ? *found : NULL;
}

static double seconds_left(const Connection *connection)
{
    double patience = connection->limiter->limits->of[LIMIT_PATIENCE];
    double earned = connection->since + patience + (double)connection->moved / SLOWEST_RATE;
    double stalled = connection->moved_at + 2 * patience;
    return (connection->phase == IDLE ? connection->since + IDLE_SECONDS : fmin(earned, stalled)) -
           wall_seconds();
}

static void wait_for(Connection *connection, double seconds)
{
    long microseconds = (long)(seconds * 1e6) + 1;
    event_add(connection->timer, &(struct timeval){microseconds / 1000000, microseconds % 1000000});
}

static void count_progress(Connection *connection, size_t bytes)
{
    connection->moved += bytes;
    if (bytes > 0)
        connection->moved_at = wall_seconds();
}

static void enter(Connection *connection, ConnectionPhase phase)
{
    connection->phase = phase;
    connection->since = connection->moved_at = wall_seconds();
    connection->moved = 0;
    if (connection->refused_with)
        return;
    if (phase == WORKING)
        evtimer_del(connection->timer);
    else
        wait_for(connection, seconds_left(connection));
}

/* False if the memory is not there to spare. */
static bool hold(Connection *connection, size_t bytes)
{
    Limiter *limiter = connection->limiter;
    connection->held += bytes;
    limiter->held += bytes;
    return connection->held <= SMALL_MESSAGE ||
           limiter->held <= (size_t)limiter->limits->of[LIMIT_BUFFERS] * MIB;
}

static void release(Connection *connection)
{
    connection->limiter->held -= connection->held;
    connection->held = 0;
}

/* A connection cannot be freed from inside its buffer's callback. */
static void refuse_soon(Connection *connection, Status refused_with)
{
    connection->refused_with = refused_with;
    event_active(connection->timer, EV_TIMEOUT, 0);
}

static void on_input(struct evbuffer *buffer, const struct evbuffer_cb_info *change, void *context)
{
    (void)buffer;
    Connection *connection = context;
    if (change->n_added == 0)
        return;
    if (connection->phase == IDLE)
        enter(connection, READING);
    count_progress(connection, change->n_added);
    if (connection->stream)
        refuse_soon(connection, STATUS_MALFORMED);
    else if (!hold(connection, change->n_added))
        refuse_soon(connection, STATUS_UNAVAILABLE);
    else if (connection->moved > (size_t)connection->limiter->limits->of[LIMIT_FILE] * KIB + SMALL_MESSAGE)
        refuse_soon(connection, STATUS_TOO_LARGE);
}

static void on_output(struct evbuffer *buffer, const struct evbuffer_cb_info *change, void *context)
{
    Connection *connection = context;
    /* libevent refuses a long body by itself, with a page that does not say what the limit is. */
    if (connection->phase == READING && evbuffer_search(buffer, " 413 ", strlen(" 413 "), NULL).pos >= 0)
        refuse_soon(connection, STATUS_TOO_LARGE);
    if (connection->phase == WORKING && change->n_added > 0)
        enter(connection, WRITING);
    if (connection->phase != WRITING)
        return;
    /* libevent reads while it writes, and would take a client that has shut its sending half for gone. */
    if (!connection->stream && change->n_deleted > 0)
        bufferevent_disable(connection->channel, EV_READ);
    count_progress(connection, change->n_deleted);
    if (evbuffer_get_length(buffer) == 0) {
        release(connection);
        enter(connection, connection->stream ? WORKING : IDLE);
    }
}

static void forget(Connection *connection)
{
    tdelete(connection, &connection->limiter->connections, compare_channels);
    if (connection->timer)
        event_free(connection->timer);
    free(connection);
}

static void on_close(struct evhttp_connection *http, void *context)
{
    (void)http;
    Connection *connection = context;
    struct bufferevent *channel = connection->channel;
    bufferevent_disable(channel, EV_READ | EV_WRITE);
    evbuffer_remove_cb(bufferevent_get_input(channel), on_input, connection);
    evbuffer_remove_cb(bufferevent_get_output(channel), on_output, connection);
    if (connection->phase == READING)
        linger(&connection->limiter->lingering, connection->limiter->base, bufferevent_getfd(channel));
    if (connection->stream) {
        connection->closed(connection->context);
        /* When the client goes, libevent detaches an unfinished reply and leaves it to us. */
        if (!evhttp_request_get_connection(connection->stream))
            evhttp_request_free(connection->stream);
    }
    release(connection);
    connection->client->connections--;
    connection->limiter->count--;
    forget(connection);
}

static bool explain(const Limiter *limiter, Status refused_with, Refusal *refusal)
{
    const int *limit = limiter->limits->of;
    switch (refused_with) {
    case STATUS_TOO_SLOW:
        return deny(refusal, refused_with,
                    "a request must arrive within %d seconds, and one more for each %d KiB",
                    limit[LIMIT_PATIENCE], SLOWEST_RATE / KIB);
    case STATUS_TOO_LARGE:
        limits_log(limiter->limits, LIMIT_FILE);
        return deny(refusal, refused_with, "a game file may have %d KiB at most", limit[LIMIT_FILE]);
    case STATUS_TOO_MANY:
        limits_log(limiter->limits, LIMIT_ADDRESS_CONNECTIONS);
        return deny(refusal, refused_with, "one address may have %d connections at most",
                    limit[LIMIT_ADDRESS_CONNECTIONS]);
    default:
        limits_log(limiter->limits,
                   limiter->count > limit[LIMIT_CONNECTIONS] ? LIMIT_CONNECTIONS : LIMIT_BUFFERS);
        if (limiter->count > limit[LIMIT_CONNECTIONS])
            return deny(refusal, refused_with, "the server has its %d connections; try again soon",
                        limit[LIMIT_CONNECTIONS]);
        return deny(refusal, refused_with, "the server is busy with other large files; try again soon");
    }
}

static void refuse_and_close(Connection *connection, Status refused_with)
{
    if (connection->phase == READING) {
        Refusal refusal = {0};
        Text reply = {0};
        explain(connection->limiter, refused_with, &refusal);
        reply_write_raw(&refusal, &reply);
        send(bufferevent_getfd(connection->channel), text_string(&reply), reply.length, MSG_NOSIGNAL);
        text_free(&reply);
    }
    evhttp_connection_free(connection->http);
}

/* False if the client now has too many. */
static bool count_for(Connection *connection, const char *address)
{
    Client *client = clients_find(connection->limiter->clients, address);
    if (connection->client)
        connection->client->connections--;
    connection->client = client;
    client->connections++;
    return client->local || client->connections <= connection->limiter->limits->of[LIMIT_ADDRESS_CONNECTIONS];
}

/* libevent 2.1 tells nobody of a new connection, but makes it the argument of its channel's callbacks. */
static void begin_watching(Connection *connection)
{
    Limiter *limiter = connection->limiter;
    void *http = NULL;
    bufferevent_getcb(connection->channel, NULL, NULL, NULL, &http);
    bufferevent_decref(connection->channel);
    if (!http) {
        forget(connection);
        return;
    }
    char *address;
    ev_uint16_t port;
    connection->http = http;
    evhttp_connection_get_peer(http, &address, &port);
    evhttp_connection_set_closecb(http, on_close, connection);
    enter(connection, READING);
    bool crowded = ++limiter->count > limiter->limits->of[LIMIT_CONNECTIONS];
    if (!count_for(connection, address) && !limiter->behind_proxy)
        refuse_and_close(connection, STATUS_TOO_MANY);
    else if (crowded || !evbuffer_add_cb(bufferevent_get_input(connection->channel), on_input, connection) ||
             !evbuffer_add_cb(bufferevent_get_output(connection->channel), on_output, connection))
        refuse_and_close(connection, STATUS_UNAVAILABLE);
}

static void on_timer(evutil_socket_t socket, short what, void *context)
{
    (void)socket, (void)what;
    Connection *connection = context;
    double left = seconds_left(connection);
    if (connection->phase == ARRIVING)
        begin_watching(connection);
    else if (connection->refused_with)
        refuse_and_close(connection, connection->refused_with);
    else if (left <= 0)
        refuse_and_close(connection, STATUS_TOO_SLOW);
    else
        wait_for(connection, left);
}

static struct bufferevent *on_arrival(struct event_base *base, void *limiter)
{
    struct bufferevent *channel = bufferevent_socket_new(base, -1, 0);
    Connection *connection = channel ? malloc(sizeof *connection) : NULL;
    if (!connection)
        return channel;
    *connection = (Connection){
        .channel = channel, .limiter = limiter, .timer = evtimer_new(base, on_timer, connection)};
    if (!connection->timer || !tsearch(connection, &connection->limiter->connections, compare_channels)) {
        forget(connection);
        return channel;
    }
    bufferevent_incref(channel);
    event_active(connection->timer, EV_TIMEOUT, 0);
    return channel;
}

Limiter *limiter_new(struct event_base *base, struct evhttp *http, const Limits *limits, bool behind_proxy)
{
    Limiter *limiter = malloc(sizeof *limiter);
    if (!limiter)
        return NULL;
    *limiter =
        (Limiter){.base = base, .limits = limits, .behind_proxy = behind_proxy, .clients = clients_new()};
    if (!limiter->clients) {
        free(limiter);
        return NULL;
    }
    evhttp_set_bevcb(http, on_arrival, limiter);
    evhttp_set_max_headers_size(http, HEADER_BYTES);
    evhttp_set_max_body_size(http, (ev_ssize_t)limits->of[LIMIT_FILE] * KIB);
    return limiter;
}

void limiter_free(Limiter *limiter)
{
    if (!limiter)
        return;
    lingering_close(&limiter->lingering);
    free(limiter->clients);
    free(limiter);
}

/* A proxy adds its client at the end. What stands before that is the client's own claim. */
static const char *forwarded_address(Request *request)
{
    const char *list = request_header(request, "X-Forwarded-For");
    if (!list)
        return "";
    const char *comma = strrchr(list, ',');
    const char *last = comma ? comma + 1 : list;
    return last + strspn(last, " \t");
}

Client *limiter_admit(Limiter *limiter, Request *request, Refusal *refusal)
{
    Connection *connection = connection_of(limiter, request);
    Status refused_with = connection ? connection->refused_with : STATUS_UNAVAILABLE;
    if (connection) {
        connection->refused_with = 0;
        bufferevent_disable(connection->channel, EV_READ);
        enter(connection, WORKING);
        if (limiter->behind_proxy && !count_for(connection, forwarded_address(request)))
            refused_with = STATUS_TOO_MANY;
    }
    if (refused_with) {
        reply_header(request, "Connection", "close");
        explain(limiter, refused_with, refusal);
        return NULL;
    }
    int rate = limiter->limits->of[LIMIT_RATE];
    refusal->retry_seconds =
        allowance_take(&connection->client->requests, rate, (double)rate * BURST_SECONDS, wall_seconds());
    if (!refusal->retry_seconds)
        return connection->client;
    limits_log(limiter->limits, LIMIT_RATE);
    (void)deny(refusal, STATUS_TOO_MANY, "one address may make %d requests a second at most", rate);
    return NULL;
}

bool limiter_reserve(Limiter *limiter, Request *request, size_t bytes, Refusal *refusal)
{
    Connection *connection = connection_of(limiter, request);
    return (connection && !connection->refused_with && hold(connection, bytes)) ||
           explain(limiter, STATUS_UNAVAILABLE, refusal);
}

bool limiter_keep_open(Limiter *limiter, Request *request, void (*closed)(void *context), void *context)
{
    Connection *connection = connection_of(limiter, request);
    if (!connection)
        return false;
    connection->stream = request;
    connection->closed = closed;
    connection->context = context;
    /* Only by reading does one learn that the client has gone. */
    bufferevent_enable(connection->channel, EV_READ);
    return true;
}

void limiter_hang_up(Limiter *limiter, Request *request)
{
    Connection *connection = connection_of(limiter, request);
    if (connection)
        refuse_soon(connection, STATUS_UNAVAILABLE);
}
