/* Why a request was refused, with its HTTP status. */
#ifndef SERVER_REFUSAL_H
#define SERVER_REFUSAL_H

#include "core/text/error.h"

typedef enum Status {
    STATUS_OK = 200,
    STATUS_CREATED = 201,
    STATUS_UNCHANGED = 304,
    STATUS_MALFORMED = 400,
    STATUS_NO_TOKEN = 401,
    STATUS_FORBIDDEN = 403,
    STATUS_NOT_FOUND = 404,
    STATUS_WRONG_METHOD = 405,
    STATUS_TOO_SLOW = 408,
    STATUS_STALE = 409,
    STATUS_TOO_LARGE = 413,
    STATUS_ILLEGAL = 422,
    STATUS_TOO_MANY = 429,
    STATUS_FAULT = 500,
    STATUS_UNAVAILABLE = 503,
    STATUS_FULL = 507,
} Status;

typedef struct Refusal {
    Status status;
    Error error;
    int retry_seconds; /* if it is known when the same request will be taken */
} Refusal;

/* `return deny(refusal, STATUS_STALE, "...")`. */
#define deny(refusal, why, ...) ((refusal)->status = (why), refuse(&(refusal)->error, __VA_ARGS__))

/* For an error that is already written. */
static inline bool deny_as(Refusal *refusal, Status status)
{
    refusal->status = status;
    return false;
}

#endif
