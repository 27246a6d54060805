/* Sends replies and refusals, with the headers that every one carries. */
#include "server/http/reply.h"

#include <event2/buffer.h>
#include <event2/keyvalq_struct.h>
#include <stdio.h>
#include <strings.h>
#include <sys/queue.h>

#include "core/text/json.h"

static const char *const safeguards[][2] = {
    {"Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'"},
    {"Cache-Control", "no-store"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "no-referrer"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
};

/* libevent knows the phrases of the older statuses. */
static const char *phrase_of(Status status)
{
    switch (status) {
    case STATUS_ILLEGAL:
        return "Unprocessable Content";
    case STATUS_TOO_MANY:
        return "Too Many Requests";
    case STATUS_FULL:
        return "Insufficient Storage";
    default:
        return NULL;
    }
}

const char *request_header(Request *request, const char *name)
{
    const char *value = NULL;
    for (struct evkeyval *header = TAILQ_FIRST(evhttp_request_get_input_headers(request)); header;
         header = TAILQ_NEXT(header, next))
        if (strcasecmp(header->key, name) == 0)
            value = header->value;
    return value;
}

void reply_header(Request *request, const char *name, const char *value)
{
    evhttp_add_header(evhttp_request_get_output_headers(request), name, value);
}

void reply_describe(Request *request, const char *type)
{
    reply_header(request, "Content-Type", type);
    for (int i = 0; i < COUNT_OF(safeguards); i++)
        if (!evhttp_find_header(evhttp_request_get_output_headers(request), safeguards[i][0]))
            reply_header(request, safeguards[i][0], safeguards[i][1]);
}

void reply_send(Request *request, Status status, const char *type)
{
    reply_describe(request, type);
    /* libevent would send the body even in reply to HEAD. */
    if (evhttp_request_get_command(request) == EVHTTP_REQ_HEAD) {
        struct evbuffer *body = evhttp_request_get_output_buffer(request);
        char length[24];
        snprintf(length, sizeof length, "%zu", evbuffer_get_length(body));
        reply_header(request, "Content-Length", length);
        evbuffer_drain(body, evbuffer_get_length(body));
    }
    evhttp_send_reply(request, (int)status, phrase_of(status), NULL);
}

void reply_text(Request *request, Status status, const char *type, const Text *body)
{
    if (body->failed ||
        evbuffer_add(evhttp_request_get_output_buffer(request), text_string(body), body->length) != 0)
        status = STATUS_FAULT;
    reply_send(request, status, type);
}

static Text body_of(const Refusal *refusal)
{
    Text body = {0};
    Json json = {.out = &body};
    put_object(&json, NULL);
    put_string(&json, "error", refusal->error.message);
    if (refusal->error.line > 0)
        put_int(&json, "line", refusal->error.line);
    put_close(&json);
    return body;
}

void reply_refusal(Request *request, const Refusal *refusal)
{
    if (refusal->status == STATUS_NO_TOKEN)
        reply_header(request, "WWW-Authenticate", "Bearer");
    if (refusal->status == STATUS_TOO_MANY || refusal->status == STATUS_UNAVAILABLE) {
        enum { USUAL_RETRY_SECONDS = 5 };
        char seconds[12];
        snprintf(seconds, sizeof seconds, "%d",
                 refusal->retry_seconds ? refusal->retry_seconds : USUAL_RETRY_SECONDS);
        reply_header(request, "Retry-After", seconds);
    }
    Text body = body_of(refusal);
    reply_text(request, refusal->status, JSON_TYPE, &body);
    text_free(&body);
}

void reply_write_raw(const Refusal *refusal, Text *out)
{
    Text body = body_of(refusal);
    text_printf(out,
                "HTTP/1.1 %d Refused\r\nContent-Type: " JSON_TYPE
                "\r\nContent-Length: %zu\r\nConnection: close\r\n\r\n%s",
                (int)refusal->status, body.length, text_string(&body));
    text_free(&body);
}
