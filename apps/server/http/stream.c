#include "server/http/stream.h"

#include <event2/buffer.h>
#include <event2/event.h>
#include <inttypes.h>
#include <stdlib.h>

/* Often enough that no proxy takes the stream for dead, and a page can tell when it is. */
enum { PING_SECONDS = 20 };

struct Stream {
    Audience *audience;
    Request *request;
    struct event *pulse;
    LIST_ENTRY(Stream) link;
};

static void send_text(Stream *stream, const Text *text)
{
    Gate *gate = stream->audience->gate;
    struct evbuffer *chunk = evbuffer_new();
    /* A stream must never skip an event. Closed, it is resumed from the last one that arrived. */
    if (chunk && !text->failed && gate_reserve(gate, stream->request, text->length, &(Refusal){0}) &&
        evbuffer_add(chunk, text->data, text->length) == 0)
        evhttp_send_reply_chunk(stream->request, chunk);
    else
        gate_hang_up(gate, stream->request);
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
    Audience *audience = stream->audience;
    LIST_REMOVE(stream, link);
    event_free(stream->pulse);
    free(stream);
    audience->left(audience->context);
}

bool audience_join(Audience *audience, Request *request, int64_t id, const Text *data)
{
    struct evhttp_connection *connection = evhttp_request_get_connection(request);
    Stream *stream = connection ? malloc(sizeof *stream) : NULL;
    if (!stream)
        return false;
    *stream = (Stream){.audience = audience, .request = request};
    stream->pulse = event_new(evhttp_connection_get_base(connection), -1, EV_PERSIST, ping, stream);
    if (!stream->pulse || !gate_keep_open(audience->gate, request, on_closed, stream)) {
        if (stream->pulse)
            event_free(stream->pulse);
        free(stream);
        return false;
    }
    LIST_INSERT_HEAD(&audience->streams, stream, link);
    event_add(stream->pulse, &(struct timeval){.tv_sec = PING_SECONDS});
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

void audience_tell(Audience *audience, int64_t id, const Text *data)
{
    Text event = {0};
    write_event(&event, id, data);
    for (Stream *stream = LIST_FIRST(&audience->streams); stream; stream = LIST_NEXT(stream, link))
        send_text(stream, &event);
    text_free(&event);
}
