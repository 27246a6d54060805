/* Grows a string, and measures UTF-8. */
#include "core/text/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool make_room(Text *text, size_t more)
{
    if (!text || text->failed)
        return false;
    if (more < text->capacity - text->length)
        return true;
    size_t capacity = 2 * text->capacity + more + 64;
    char *data = realloc(text->data, capacity);
    if (!data) {
        text->failed = true;
        return false;
    }
    text->data = data;
    text->capacity = capacity;
    return true;
}

void text_add_bytes(Text *text, const char *bytes, size_t length)
{
    if (!make_room(text, length))
        return;
    if (length)
        memcpy(text->data + text->length, bytes, length);
    text->length += length;
    text->data[text->length] = '\0';
}

void text_add(Text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_add_char(Text *text, char c)
{
    text_add_bytes(text, &c, 1);
}

void text_vprintf(Text *text, const char *format, va_list arguments)
{
    if (!make_room(text, 0))
        return;
    va_list again;
    va_copy(again, arguments);
    size_t room = text->capacity - text->length;
    int length = vsnprintf(text->data + text->length, room, format, arguments);
    if (length < 0)
        text->failed = true;
    else if ((size_t)length >= room && make_room(text, (size_t)length))
        vsnprintf(text->data + text->length, (size_t)length + 1, format, again);
    va_end(again);
    if (!text->failed)
        text->length += (size_t)length;
    text->data[text->length] = '\0';
}

void text_printf(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(text, format, arguments);
    va_end(arguments);
}

const char *text_string(const Text *text)
{
    return text->data ? text->data : "";
}

void text_cut(Text *text, size_t length)
{
    if (text && length < text->length) {
        text->length = length;
        text->data[length] = '\0';
    }
}

char *text_take(Text *text)
{
    text_add(text, "");
    char *string = text->data;
    if (text->failed) {
        free(string);
        string = NULL;
    }
    *text = (Text){0};
    return string;
}

void text_free(Text *text)
{
    free(text->data);
    *text = (Text){0};
}

static bool continues_character(char byte)
{
    return (byte & 0xc0) == 0x80;
}

size_t text_width(const char *string)
{
    size_t width = 0;
    for (; *string; string++)
        width += !continues_character(*string);
    return width;
}

size_t text_fit(const char *string, size_t length, size_t most)
{
    if (length <= most)
        return length;
    while (most && continues_character(string[most]))
        most--;
    return most;
}
