#include "server/http/gate.h"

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

typedef enum Phase { ARRIVING, READING, WORKING, WRITING, IDLE } Phase;

typedef struct Connection {
    struct bufferevent *channel; /* first, as the key by which it is found */
    Gate *gate;
    struct evhttp_connection *http;
    struct event *timer;
    Visitor *visitor; /* whose connections it counts among */
    Phase phase;
    double since;    /* when the phase began */
    size_t moved;    /* bytes read or written in this phase */
    double moved_at; /* when the last of them was */
    size_t held;     /* its part of Gate.held */
    Status verdict;  /* if not 0, why it is to be turned away as soon as libevent is done with it */
    Request *stream; /* a reply that never ends, or NULL */
    void (*closed)(void *context);
    void *context;
} Connection;

struct Gate {
    struct event_base *base;
    const Limits *limits;
    bool behind_proxy;
    Visitors *visitors;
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

static Connection *connection_of(Gate *gate, Request *request)
{
    struct evhttp_connection *http = evhttp_request_get_connection(request);
    Connection key = {.channel = http ? evhttp_connection_get_bufferevent(http) : NULL};
    Connection **found = tfind(&key, &gate->connections, compare_channels);
    return found ? *found : NULL;
}

static double seconds_left(const Connection *connection)
{
    double patience = connection->gate->limits->of[LIMIT_PATIENCE];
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

static void enter(Connection *connection, Phase phase)
{
    connection->phase = phase;
    connection->since = connection->moved_at = wall_seconds();
    connection->moved = 0;
    if (connection->verdict)
        return;
    if (phase == WORKING)
        evtimer_del(connection->timer);
    else
        wait_for(connection, seconds_left(connection));
}

/* False if the memory is not there to spare. */
static bool hold(Connection *connection, size_t bytes)
{
    Gate *gate = connection->gate;
    connection->held += bytes;
    gate->held += bytes;
    return connection->held <= SMALL_MESSAGE || gate->held <= (size_t)gate->limits->of[LIMIT_BUFFERS] * MIB;
}

static void release(Connection *connection)
{
    connection->gate->held -= connection->held;
    connection->held = 0;
}

/* A connection cannot be freed from inside its buffer's callback. */
static void condemn(Connection *connection, Status verdict)
{
    connection->verdict = verdict;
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
        condemn(connection, STATUS_MALFORMED);
    else if (!hold(connection, change->n_added))
        condemn(connection, STATUS_UNAVAILABLE);
    else if (connection->moved > (size_t)connection->gate->limits->of[LIMIT_FILE] * KIB + SMALL_MESSAGE)
        condemn(connection, STATUS_TOO_LARGE);
}

static void on_output(struct evbuffer *buffer, const struct evbuffer_cb_info *change, void *context)
{
    Connection *connection = context;
    /* libevent refuses a long body by itself, with a page that does not say what the limit is. */
    if (connection->phase == READING && evbuffer_search(buffer, " 413 ", strlen(" 413 "), NULL).pos >= 0)
        condemn(connection, STATUS_TOO_LARGE);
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
    tdelete(connection, &connection->gate->connections, compare_channels);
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
        linger(&connection->gate->lingering, connection->gate->base, bufferevent_getfd(channel));
    if (connection->stream) {
        connection->closed(connection->context);
        /* When the client goes, libevent detaches an unfinished reply and leaves it to us. */
        if (!evhttp_request_get_connection(connection->stream))
            evhttp_request_free(connection->stream);
    }
    release(connection);
    connection->visitor->connections--;
    connection->gate->count--;
    forget(connection);
}

static bool explain(const Gate *gate, Status verdict, Refusal *refusal)
{
    const int *limit = gate->limits->of;
    switch (verdict) {
    case STATUS_TOO_SLOW:
        return deny(refusal, verdict, "a request must arrive within %d seconds, and one more for each %d KiB",
                    limit[LIMIT_PATIENCE], SLOWEST_RATE / KIB);
    case STATUS_TOO_LARGE:
        limits_log(gate->limits, LIMIT_FILE);
        return deny(refusal, verdict, "a game file may have %d KiB at most", limit[LIMIT_FILE]);
    case STATUS_TOO_MANY:
        limits_log(gate->limits, LIMIT_ADDRESS_CONNECTIONS);
        return deny(refusal, verdict, "one address may have %d connections at most",
                    limit[LIMIT_ADDRESS_CONNECTIONS]);
    default:
        limits_log(gate->limits, gate->count > limit[LIMIT_CONNECTIONS] ? LIMIT_CONNECTIONS : LIMIT_BUFFERS);
        if (gate->count > limit[LIMIT_CONNECTIONS])
            return deny(refusal, verdict, "the server has its %d connections; try again soon",
                        limit[LIMIT_CONNECTIONS]);
        return deny(refusal, verdict, "the server is busy with other large files; try again soon");
    }
}

static void turn_away(Connection *connection, Status verdict)
{
    if (connection->phase == READING) {
        Refusal refusal = {0};
        Text reply = {0};
        explain(connection->gate, verdict, &refusal);
        reply_write_raw(&refusal, &reply);
        send(bufferevent_getfd(connection->channel), text_string(&reply), reply.length, MSG_NOSIGNAL);
        text_free(&reply);
    }
    evhttp_connection_free(connection->http);
}

/* False if the visitor now has too many. */
static bool count_for(Connection *connection, const char *address)
{
    Visitor *visitor = visitors_find(connection->gate->visitors, address);
    if (connection->visitor)
        connection->visitor->connections--;
    connection->visitor = visitor;
    visitor->connections++;
    return visitor->local || visitor->connections <= connection->gate->limits->of[LIMIT_ADDRESS_CONNECTIONS];
}

/* libevent 2.1 tells nobody of a new connection, but makes it the argument of its channel's callbacks. */
static void adopt(Connection *connection)
{
    Gate *gate = connection->gate;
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
    bool crowded = ++gate->count > gate->limits->of[LIMIT_CONNECTIONS];
    if (!count_for(connection, address) && !gate->behind_proxy)
        turn_away(connection, STATUS_TOO_MANY);
    else if (crowded || !evbuffer_add_cb(bufferevent_get_input(connection->channel), on_input, connection) ||
             !evbuffer_add_cb(bufferevent_get_output(connection->channel), on_output, connection))
        turn_away(connection, STATUS_UNAVAILABLE);
}

static void on_timer(evutil_socket_t socket, short what, void *context)
{
    (void)socket, (void)what;
    Connection *connection = context;
    double left = seconds_left(connection);
    if (connection->phase == ARRIVING)
        adopt(connection);
    else if (connection->verdict)
        turn_away(connection, connection->verdict);
    else if (left <= 0)
        turn_away(connection, STATUS_TOO_SLOW);
    else
        wait_for(connection, left);
}

static struct bufferevent *on_arrival(struct event_base *base, void *gate)
{
    struct bufferevent *channel = bufferevent_socket_new(base, -1, 0);
    Connection *connection = channel ? malloc(sizeof *connection) : NULL;
    if (!connection)
        return channel;
    *connection =
        (Connection){.channel = channel, .gate = gate, .timer = evtimer_new(base, on_timer, connection)};
    if (!connection->timer || !tsearch(connection, &connection->gate->connections, compare_channels)) {
        forget(connection);
        return channel;
    }
    bufferevent_incref(channel);
    event_active(connection->timer, EV_TIMEOUT, 0);
    return channel;
}

Gate *gate_new(struct event_base *base, struct evhttp *http, const Limits *limits, bool behind_proxy)
{
    Gate *gate = malloc(sizeof *gate);
    if (!gate)
        return NULL;
    *gate = (Gate){.base = base, .limits = limits, .behind_proxy = behind_proxy, .visitors = visitors_new()};
    if (!gate->visitors) {
        free(gate);
        return NULL;
    }
    evhttp_set_bevcb(http, on_arrival, gate);
    evhttp_set_max_headers_size(http, HEADER_BYTES);
    evhttp_set_max_body_size(http, (ev_ssize_t)limits->of[LIMIT_FILE] * KIB);
    return gate;
}

void gate_free(Gate *gate)
{
    if (!gate)
        return;
    lingering_close(&gate->lingering);
    free(gate->visitors);
    free(gate);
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

Visitor *gate_admit(Gate *gate, Request *request, Refusal *refusal)
{
    Connection *connection = connection_of(gate, request);
    Status verdict = connection ? connection->verdict : STATUS_UNAVAILABLE;
    if (connection) {
        connection->verdict = 0;
        bufferevent_disable(connection->channel, EV_READ);
        enter(connection, WORKING);
        if (gate->behind_proxy && !count_for(connection, forwarded_address(request)))
            verdict = STATUS_TOO_MANY;
    }
    if (verdict) {
        reply_header(request, "Connection", "close");
        explain(gate, verdict, refusal);
        return NULL;
    }
    int rate = gate->limits->of[LIMIT_RATE];
    refusal->retry_seconds =
        allowance_take(&connection->visitor->requests, rate, (double)rate * BURST_SECONDS, wall_seconds());
    if (!refusal->retry_seconds)
        return connection->visitor;
    limits_log(gate->limits, LIMIT_RATE);
    (void)deny(refusal, STATUS_TOO_MANY, "one address may make %d requests a second at most", rate);
    return NULL;
}

bool gate_reserve(Gate *gate, Request *request, size_t bytes, Refusal *refusal)
{
    Connection *connection = connection_of(gate, request);
    return (connection && !connection->verdict && hold(connection, bytes)) ||
           explain(gate, STATUS_UNAVAILABLE, refusal);
}

bool gate_keep_open(Gate *gate, Request *request, void (*closed)(void *context), void *context)
{
    Connection *connection = connection_of(gate, request);
    if (!connection)
        return false;
    connection->stream = request;
    connection->closed = closed;
    connection->context = context;
    /* Only by reading does one learn that the client has gone. */
    bufferevent_enable(connection->channel, EV_READ);
    return true;
}

void gate_hang_up(Gate *gate, Request *request)
{
    Connection *connection = connection_of(gate, request);
    if (connection)
        condemn(connection, STATUS_UNAVAILABLE);
}
