/* Formats errors, and keeps a file's problems in order of line. */
#include "core/text/error.h"

#include <stdio.h>
#include <string.h>

#include "core/notation/decode.h"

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

/* Keeps the list in order of line. When it is full, its last message is dropped. */
PRINTF_LIKE(4, 0) static void insert(Error *kept, int *count, int line, const char *format, va_list arguments)
{
    int place = *count;
    while (place && kept[place - 1].line > line)
        place--;
    if (place == MOST_PROBLEMS)
        return;
    *count += *count < MOST_PROBLEMS;
    memmove(&kept[place + 1], &kept[place], (size_t)(*count - 1 - place) * sizeof *kept);
    kept[place].line = line;
    write_from(&kept[place], 0, format, arguments);
}

void problem(Problems *problems, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    problems->more += problems->count == MOST_PROBLEMS;
    insert(problems->kept, &problems->count, line, format, arguments);
    va_end(arguments);
}

void warning(Problems *problems, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    insert(problems->warnings.kept, &problems->warnings.count, line, format, arguments);
    va_end(arguments);
}
