/* Replies, with the headers that every one carries. */
#ifndef SERVER_HTTP_REPLY_H
#define SERVER_HTTP_REPLY_H

#include <event2/http.h>

#include "server/refusal.h"

typedef struct evhttp_request Request;

#define JSON_TYPE "application/json"

/* The last of that name, or NULL. */
const char *request_header(Request *request, const char *name);
void reply_header(Request *request, const char *name, const char *value);
/* Adds the type, and each safeguard that has not been set to something else. */
void reply_describe(Request *request, const char *type);

/* These end the request. The first sends what is in the request's output buffer. */
void reply_send(Request *request, Status status, const char *type);
void reply_text(Request *request, Status status, const char *type, const Text *body);
/* {"error": MESSAGE}, with "line" if it is about a line of a file. */
void reply_refusal(Request *request, const Refusal *refusal);

/* A whole refusal, for a connection that is closed before its request has been read. */
void reply_write_raw(const Refusal *refusal, Text *out);

#endif
