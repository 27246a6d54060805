/* Writes JSON, with its commas and escapes. */
#include "core/text/json.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static void write_string(Text *out, const char *string)
{
    text_add_char(out, '"');
    while (*string) {
        size_t plain = 0;
        while ((unsigned char)string[plain] >= ' ' && !strchr("\"\\<", string[plain]))
            plain++;
        text_add_bytes(out, string, plain);
        string += plain;
        if (!*string)
            break;
        char special = *string++;
        if (special == '"' || special == '\\' || special == '\n')
            text_printf(out, "\\%c", special == '\n' ? 'n' : special);
        else
            text_printf(out, "\\u%04x", (unsigned)special);
    }
    text_add_char(out, '"');
}

static uint64_t depth_bit(const Json *json)
{
    return (uint64_t)1 << json->depth;
}

/* Writes what comes before a value, and gives where the value goes: NULL, which Text ignores, for no writer.
 */
static Text *begin_value(Json *json, const char *key)
{
    if (!json)
        return NULL;
    if (json->depth && (json->filled & depth_bit(json)))
        text_add_char(json->out, ',');
    json->filled |= depth_bit(json);
    if (key) {
        write_string(json->out, key);
        text_add_char(json->out, ':');
    }
    return json->out;
}

static void open_bracket(Json *json, const char *key, bool array)
{
    if (!json)
        return;
    text_add_char(begin_value(json, key), array ? '[' : '{');
    json->depth++;
    json->filled &= ~depth_bit(json);
    json->arrays = array ? json->arrays | depth_bit(json) : json->arrays & ~depth_bit(json);
}

void put_object(Json *json, const char *key)
{
    open_bracket(json, key, false);
}

void put_array(Json *json, const char *key)
{
    open_bracket(json, key, true);
}

void put_close(Json *json)
{
    if (!json)
        return;
    text_add_char(json->out, json->arrays & depth_bit(json) ? ']' : '}');
    json->depth--;
}

void put_raw(Json *json, const char *key, const char *value)
{
    text_add(begin_value(json, key), value);
}

void put_string(Json *json, const char *key, const char *value)
{
    if (!value)
        put_raw(json, key, "null");
    else if (json)
        write_string(begin_value(json, key), value);
}

void put_text(Json *json, const char *key, Text *value)
{
    put_string(json, key, text_string(value));
    if (json && value->failed)
        json->out->failed = true;
    text_free(value);
}

void put_format(Json *json, const char *key, const char *format, ...)
{
    if (!json)
        return;
    Text value = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&value, format, arguments);
    va_end(arguments);
    put_text(json, key, &value);
}

void put_int(Json *json, const char *key, int64_t value)
{
    text_printf(begin_value(json, key), "%" PRId64, value);
}

void put_by_side(Json *json, const char *key, int64_t red, int64_t blue)
{
    put_object(json, key);
    put_int(json, "red", red);
    put_int(json, "blue", blue);
    put_close(json);
}

void put_number(Json *json, const char *key, double value)
{
    if (!isfinite(value)) {
        put_raw(json, key, "null");
        return;
    }
    char digits[32];
    snprintf(digits, sizeof digits, "%.15g", value);
    /* A program that uses the library may have set a locale with a decimal comma. */
    char *comma = strchr(digits, ',');
    if (comma)
        *comma = '.';
    put_raw(json, key, digits);
}

void put_bool(Json *json, const char *key, bool value)
{
    put_raw(json, key, value ? "true" : "false");
}
