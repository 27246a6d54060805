/* Writes the keys that all events have. */
#include "core/events.h"

#include "core/side.h"

Json *event_begin(Events *events, const char *type, int side, const char *format, ...)
{
    if (!events_told(events))
        return NULL;
    Text sentence = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&sentence, format, arguments);
    va_end(arguments);

    if (sentence.length)
        text_printf(events->prose, "%s\n", sentence.data);
    put_object(events->json, NULL);
    put_string(events->json, "type", type);
    put_string(events->json, "side", side == RED || side == BLUE ? side_word(side) : NULL);
    put_text(events->json, "text", &sentence);
    return events->json;
}

void event_end(Events *events)
{
    if (events)
        put_close(events->json);
}

void event_free_text(Events *events, Text *part)
{
    if (events && events->json)
        events->json->out->failed |= part->failed;
    if (events && events->prose)
        events->prose->failed |= part->failed;
    text_free(part);
}
