/* What Frontier's tests share: short ways to open a game and to read what the engine says of it. */
#ifndef TESTS_FRONTIER_TABLE_H
#define TESTS_FRONTIER_TABLE_H

#include "support/check.h"

#include <jansson.h>
#include <string.h>

#define HEAD "sandtable 1\ngame frontier\n"
/* Keeps Blue in the game, out of the way. */
#define FAR_BLUE "piece blue infantry l12 south\n"
/* Ends a header with no guns in it, and gives Red the first turn. */
#define RED_MOVES "play\nroll 6 1\n"

/* Closes the writer's object or array, and reads it back. The caller releases the result. */
static inline json_t *read_back(Json *json)
{
    put_close(json);
    json_t *value = json_loads(text_string(json->out), JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(value);
    text_free(json->out);
    return value;
}

static inline json_t *ask(const Session *session, const char *question)
{
    const Frame *frame = top_frame(session);
    Json json = {.out = &(Text){0}};
    Error error = {0};
    put_object(&json, NULL);
    if (!frame->scenario->game->ask(frame->scenario, frame->state, &(Words){.at = question}, &json, &error))
        fail_msg("%s: %s", question, error.message);
    return read_back(&json);
}

static inline json_t *view(const Session *session)
{
    const Frame *frame = top_frame(session);
    Json json = {.out = &(Text){0}};
    put_object(&json, NULL);
    frame->scenario->game->view(frame->scenario, frame->state, &json);
    return read_back(&json);
}

/* Plays one line and gives its events. */
static inline json_t *events_of(Session *session, const char *line)
{
    Json json = {.out = &(Text){0}};
    Error error = {0};
    put_array(&json, NULL);
    if (!session_play(session, line, &(Events){.json = &json}, &error))
        fail_msg("%s: %s", line, error.message);
    return read_back(&json);
}

/* Whether `value` has all that `part` has: an object may have more keys, but an array no more items. */
static inline bool includes(json_t *value, json_t *part)
{
    const char *key = NULL;
    json_t *member = NULL;
    size_t index = 0;
    if (!value)
        return false;
    if (json_is_object(part)) {
        json_object_foreach(part, key,
                            member) if (!includes(json_object_get(value, key), member)) return false;
        return true;
    }
    if (json_is_array(part)) {
        json_array_foreach(part, index,
                           member) if (!includes(json_array_get(value, index), member)) return false;
        return json_is_array(value) && json_array_size(value) == json_array_size(part);
    }
    if (json_is_number(part) && json_is_number(value)) {
        double gap = json_number_value(part) - json_number_value(value);
        return gap < 1e-4 && gap > -1e-4;
    }
    return json_equal(value, part);
}

/* Reads JSON written with single quotes, which need no escaping in C. A backtick is an apostrophe. */
static inline json_t *pattern_of(const char *quoted)
{
    Text text = {0};
    for (const char *c = quoted; *c; c++)
        text_add_char(&text, *c == '\'' ? '"' : *c == '`' ? '\'' : *c);
    json_t *pattern = json_loads(text_string(&text), JSON_DECODE_ANY, NULL);
    assert_non_null(pattern);
    text_free(&text);
    return pattern;
}

/* Releases the value. */
static inline void assert_includes(json_t *value, const char *quoted)
{
    json_t *pattern = pattern_of(quoted);
    if (!includes(value, pattern))
        fail_msg("%s\nlacks %s", json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY), quoted);
    json_decref(pattern);
    json_decref(value);
}

/* The item of the array under `key` that has that square, or NULL. The caller releases it. */
static inline json_t *item_at(json_t *object, const char *key, const char *square)
{
    json_t *item = NULL;
    size_t index = 0;
    json_array_foreach(json_object_get(object, key), index, item)
    {
        if (strcmp(json_string_value(json_object_get(item, "square")), square) == 0)
            return json_incref(item);
    }
    return NULL;
}

#endif
