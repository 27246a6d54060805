#include "api/handles.h"

#include <stdlib.h>
#include <string.h>

bool api_refuse(sandtable_error *error, const Error *cause)
{
    _Static_assert(sizeof error->message == MESSAGE_SIZE, "a message must fit");
    if (error) {
        error->code = strcmp(cause->message, NO_MEMORY) == 0 ? SANDTABLE_NO_MEMORY : SANDTABLE_REFUSED;
        error->line = cause->line;
        memcpy(error->message, cause->message, strlen(cause->message) + 1);
    }
    return false;
}

bool api_no_memory(sandtable_error *error)
{
    return api_refuse(error, &(Error){0, NO_MEMORY});
}

char *api_result(Text *text, sandtable_error *error)
{
    char *string = text_take(text);
    if (!string)
        api_no_memory(error);
    return string;
}

char *api_failure(Text *text, const Error *cause, sandtable_error *error)
{
    text_free(text);
    api_refuse(error, cause);
    return NULL;
}

void api_put_action(const Frame *frame, Action action, Json *json)
{
    Text text = {0};
    frame->scenario->game->format(frame->scenario, frame->state, action, &text);
    put_text(json, "action", &text);
    frame->scenario->game->order(frame->scenario, frame->state, action, &text);
    put_text(json, "order", &text);
}

void sandtable_free(char *string)
{
    free(string);
}
