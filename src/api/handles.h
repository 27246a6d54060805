/* What lies behind the public header's handles. */
#ifndef API_HANDLES_H
#define API_HANDLES_H

#include "play/session.h"
#include "sandtable.h"

/* A game handle is a session. */
static inline Session *session_of(const sandtable_game *game)
{
    return (Session *)game;
}

/* Copies the cause to the caller's error, if there is one. Gives false. */
bool api_refuse(sandtable_error *error, const Error *cause);
bool api_no_memory(sandtable_error *error);
/* Hands the text to the caller. NULL, and an error, if memory ran out while it was written. */
char *api_result(Text *text, sandtable_error *error);
/* Frees the text and reports the cause. Gives NULL. */
char *api_failure(Text *text, const Error *cause, sandtable_error *error);

/* Adds "action" and "order" to an open object. */
void api_put_action(const Frame *frame, Action action, Json *json);

#endif
