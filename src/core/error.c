#include "core/error.h"

#include <stdio.h>
#include <string.h>

#include "core/decode.h"

/* A message may quote any bytes, and may be too long. What is kept is printable UTF-8. */
PRINTF_LIKE(3, 0) static void write_from(Error *error, size_t start, const char *format, va_list arguments)
{
    unsigned char added[MESSAGE_SIZE + 4];
    vsnprintf((char *)added, sizeof added, format, arguments);
    Decoder decoder = {added, added + strlen((char *)added), UTF_8};
    while (decoder.at < decoder.end) {
        int32_t character = printable(decoder_next(&decoder));
        if (start + utf8_length(character) >= MESSAGE_SIZE)
            break;
        utf8_write(character, error->message + start);
        start += utf8_length(character);
    }
    error->message[start] = '\0';
}

void error_set(Error *error, const char *format, ...)
{
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    error->line = 0;
    write_from(error, 0, format, arguments);
    va_end(arguments);
}

void error_append(Error *error, const char *format, ...)
{
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    write_from(error, strlen(error->message), format, arguments);
    va_end(arguments);
}

void problem(Problems *problems, int line, const char *format, ...)
{
    int place = problems->count;
    while (place && problems->kept[place - 1].line > line)
        place--;
    if (problems->count == MOST_PROBLEMS)
        problems->more++;
    else
        problems->count++;
    if (place == MOST_PROBLEMS)
        return;

    Error *error = &problems->kept[place];
    memmove(error + 1, error, (size_t)(problems->count - 1 - place) * sizeof *error);
    va_list arguments;
    va_start(arguments, format);
    error->line = line;
    write_from(error, 0, format, arguments);
    va_end(arguments);
}
