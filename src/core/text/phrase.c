/* Formats words into a Phrase, as many as fit. */
#include "core/text/phrase.h"

#include <stdio.h>
#include <string.h>

PRINTF_LIKE(2, 0) static void add(Phrase *phrase, const char *format, va_list arguments)
{
    char added[sizeof phrase->text + 4] = "";
    vsnprintf(added, sizeof added, format, arguments);
    size_t used = strlen(phrase->text);
    size_t length = text_fit(added, strlen(added), sizeof phrase->text - used - 1);
    memcpy(phrase->text + used, added, length);
    phrase->text[used + length] = '\0';
}

Phrase phrase_of(const char *format, ...)
{
    Phrase phrase = {""};
    va_list arguments;
    va_start(arguments, format);
    add(&phrase, format, arguments);
    va_end(arguments);
    return phrase;
}

void phrase_add(Phrase *phrase, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(phrase, format, arguments);
    va_end(arguments);
}
