/* A JSON writer. `key` names the member inside an object, and is NULL inside an array or at the top. */
#ifndef CORE_TEXT_JSON_H
#define CORE_TEXT_JSON_H

#include <stdint.h>

#include "core/text/text.h"

/* Start from {.out = &text}. Every function takes a NULL writer and does nothing. */
typedef struct Json {
    Text *out;
    int depth;       /* up to 63 */
    uint64_t arrays; /* a bit for each depth: it is an array */
    uint64_t filled; /* a bit for each depth: it needs a comma */
} Json;

/* The prefix keeps these apart from Jansson's names, which the programs link to read JSON. */
void put_object(Json *json, const char *key);
void put_array(Json *json, const char *key);
void put_close(Json *json);

/* NULL is written as null. `<` is escaped, so the result is safe inside an HTML script element. */
void put_string(Json *json, const char *key, const char *value);
void put_format(Json *json, const char *key, const char *format, ...) PRINTF_LIKE(3, 4);
/* Writes the text as a string and frees it. */
void put_text(Json *json, const char *key, Text *value);
void put_int(Json *json, const char *key, int64_t value);
/* {"red": red, "blue": blue}. */
void put_by_side(Json *json, const char *key, int64_t red, int64_t blue);
void put_number(Json *json, const char *key, double value);
void put_bool(Json *json, const char *key, bool value);
/* `value` is JSON already. */
void put_raw(Json *json, const char *key, const char *value);

#endif
