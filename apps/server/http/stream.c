/* Sends a game's updates to its subscribers as server-sent events. */
#include "server/http/stream.h"

#include <event2/buffer.h>
#include <event2/event.h>
#include <inttypes.h>
#include <stdlib.h>

/* Often enough that no proxy takes the stream for dead, and a page can tell when it is. */
enum { PING_SECONDS = 20 };

struct Stream {
    Subscribers *subscribers;
    Request *request;
    struct event *ping_timer;
    LIST_ENTRY(Stream) link;
};

static void send_text(Stream *stream, const Text *text)
{
    Limiter *limiter = stream->subscribers->limiter;
    struct evbuffer *chunk = evbuffer_new();
    /* A stream must never skip an event. Closed, it is resumed from the last one that arrived. */
    if (chunk && !text->failed && limiter_reserve(limiter, stream->request, text->length, &(Refusal){0}) &&
        evbuffer_add(chunk, text->data, text->length) == 0)
        evhttp_send_reply_chunk(stream->request, chunk);
    else
        limiter_hang_up(limiter, stream->request);
    if (chunk)
        evbuffer_free(chunk);
}

static void write_event(Text *out, int64_t id, const Text *data)
{
    text_printf(out, "id: %" PRId64 "\ndata: %s\n\n", id, text_string(data));
    out->failed |= data->failed;
}

static void ping(evutil_socket_t socket, short what, void *stream)
{
    (void)socket, (void)what;
    Text text = {0};
    text_add(&text, "event: ping\ndata: {}\n\n");
    send_text(stream, &text);
    text_free(&text);
}

static void on_closed(void *context)
{
    Stream *stream = context;
    Subscribers *subscribers = stream->subscribers;
    LIST_REMOVE(stream, link);
    event_free(stream->ping_timer);
    free(stream);
    subscribers->left(subscribers->context);
}

bool subscribers_add(Subscribers *subscribers, Request *request, int64_t id, const Text *data)
{
    struct evhttp_connection *connection = evhttp_request_get_connection(request);
    Stream *stream = connection ? malloc(sizeof *stream) : NULL;
    if (!stream)
        return false;
    *stream = (Stream){.subscribers = subscribers, .request = request};
    stream->ping_timer = event_new(evhttp_connection_get_base(connection), -1, EV_PERSIST, ping, stream);
    if (!stream->ping_timer || !limiter_keep_open(subscribers->limiter, request, on_closed, stream)) {
        if (stream->ping_timer)
            event_free(stream->ping_timer);
        free(stream);
        return false;
    }
    LIST_INSERT_HEAD(&subscribers->streams, stream, link);
    event_add(stream->ping_timer, &(struct timeval){.tv_sec = PING_SECONDS});
    reply_header(request, "X-Accel-Buffering", "no"); /* for nginx */
    reply_describe(request, "text/event-stream");
    evhttp_send_reply_start(request, STATUS_OK, NULL);

    /* Some proxies hold the headers back until there is a body, so there is always a comment. */
    Text opening = {0};
    text_add(&opening, ":\n\n");
    if (data->length)
        write_event(&opening, id, data);
    send_text(stream, &opening);
    text_free(&opening);
    return true;
}

void subscribers_send(Subscribers *subscribers, int64_t id, const Text *data)
{
    Text event = {0};
    write_event(&event, id, data);
    for (Stream *stream = LIST_FIRST(&subscribers->streams); stream; stream = LIST_NEXT(stream, link))
        send_text(stream, &event);
    text_free(&event);
}
