/* What Marnon's tests share: a small map, and ways to look into the engine's JSON. */
#ifndef UNIT_MARNON_WARS_H
#define UNIT_MARNON_WARS_H

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "core/ai/tactics.h"
#include "games/marnon/game.h"
#include "games/marnon/rules/attack.h"
#include "play/view.h"
#include "support/check.h"

#define MARNON "sandtable 1\ngame marnon\n"

/*        peak   copse
 *           \  /     \
 *    home - near - field - rear - city
 *      ~
 *    isle
 */
#define ROAD                                                                                                 \
    "area home town red\narea near open\narea field open\narea rear open\narea city town blue\n"             \
    "area peak mountains\narea copse woods\narea isle open\n"                                                \
    "link near home field peak copse\nlink field rear copse\nlink rear city\nriver home isle\n"

#define RED_MOVES "roll 6 1\nfirst\nroll 3\n"
#define RED_RAISES "roll 6 1\nfirst\nroll 1\nend\nroll 1\nend\nroll 1 1\n"

/* The map above with more statements, after some lines of play. */
static inline Session *open_war(const char *statements, const char *lines)
{
    Text file = {0};
    text_printf(&file, MARNON ROAD "%s\nplay\n%s", statements, lines);
    Session *session = open_text(text_string(&file));
    text_free(&file);
    return session;
}

static inline const Position *position_in(const Session *session)
{
    return position_of(top_frame(session)->state);
}

static inline const Setup *war_setup(const Session *session)
{
    return setup_of(top_frame(session)->scenario);
}

/* Rolls the dice that are awaited, or does what the policy chooses, which must be legal. */
static inline void step_war(const Scenario *scenario, Position *position, Policy *policy, Rng *rng)
{
    if (position->state.actor == DICE) {
        uint8_t faces[MOST_DICE];
        rng_roll(rng, faces, position->state.dice);
        marnon_game.roll(scenario, &position->state, faces, NULL);
        return;
    }
    Action action = policy(scenario, &position->state, rng);
    Error error;
    if (!marnon_game.check(scenario, &position->state, action, &error))
        fail_msg("an illegal action was chosen: %s", error.message);
    marnon_game.apply(scenario, &position->state, action, NULL);
}

/* Parses the text, and frees it. */
static inline json_t *parsed(Text *text)
{
    json_t *json = json_loads(text_string(text), JSON_REJECT_DUPLICATES, NULL);
    if (!json)
        fail_msg("not JSON: %s", text_string(text));
    text_free(text);
    return json;
}

static inline json_t *view_of(const Session *session)
{
    Text text = {0};
    view_position(session, &(Json){.out = &text});
    return parsed(&text);
}

/* The events of one more line of play. */
static inline json_t *events_of(Session *session, const char *line)
{
    Text text = {0};
    Json json = {.out = &text};
    Error error;
    put_array(&json, NULL);
    if (!session_play(session, line, &(Events){.json = &json}, &error))
        fail_msg("'%s' was refused: %s", line, error.message);
    put_close(&json);
    return parsed(&text);
}

/* `path` is keys and indices, parted by dots. A `*` gathers what follows it from every item of an array. */
static inline json_t *json_at(json_t *json, const char *path)
{
    if (!*path || !json)
        return json_incref(json);
    size_t length = strcspn(path, ".");
    const char *rest = path + length + (path[length] == '.');
    if (*path == '*') {
        json_t *all = json_array();
        for (size_t i = 0; i < json_array_size(json); i++)
            json_array_append_new(all, json_at(json_array_get(json, i), rest));
        return all;
    }
    return json_at(json_is_array(json) ? json_array_get(json, strtoul(path, NULL, 10))
                                       : json_object_getn(json, path, length),
                   rest);
}

/* `expected` is compact JSON without its quotation marks. */
static inline void assert_at(json_t *json, const char *path, const char *expected)
{
    json_t *found = json_at(json, path);
    char *text = found ? json_dumps(found, JSON_COMPACT | JSON_ENCODE_ANY) : NULL;
    Text bare = {0};
    for (const char *c = text ? text : "(missing)"; *c; c++)
        if (*c != '"')
            text_add_char(&bare, *c);
    if (strcmp(text_string(&bare), expected) != 0)
        fail_msg("%s is %s, not %s", path, text_string(&bare), expected);
    text_free(&bare);
    free(text);
    json_decref(found);
}

/* The most areas that a map may have, in ten rows of 25, with a river down the middle. */
static inline Session *open_largest_war(void)
{
    Text file = {0};
    text_add(&file, MARNON "limit 6\npool 99inf 99cav 99art 99eng\nincome red 9\nincome blue 9\n");
    for (int i = 0; i < MOST_AREAS; i++) {
        static const char *const lands[] = {"town", "open", "woods", "open", "mountains", "open", "open"};
        const char *side = i % 25 <= 12 ? "red" : "blue";
        text_printf(&file, "area a%d %s %s\n", i, lands[i % 7], side);
        if (i % 25)
            text_printf(&file, "%s a%d a%d\n", i % 25 == 13 && i % 2 ? "river" : "link", i, i - 1);
        if (i >= 25)
            text_printf(&file, "link a%d a%d\n", i, i - 25);
        if (i >= 50 && (i % 25 == 12 || i % 25 == 13))
            text_printf(&file, "place %s a%d L%d 5inf 4cav 2art 1eng\n", side, i, i);
    }
    Session *session = open_text(text_string(&file));
    text_free(&file);
    return session;
}

#endif
