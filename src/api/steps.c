/* The public header's functions that play, replay and take back steps. */
#include "api/handles.h"

#include <string.h>

static void begin_step(const Session *session, Json *json)
{
    const Frame *top = stack_top(session_stack(session));
    put_object(json, NULL);
    put_string(json, "game", top->scenario->game->name);
    put_int(json, "round", top->state->round);
    put_array(json, "events");
}

/* The step's first word, and a roll's faces, so that no caller need read its line. */
static void put_parts(Json *json, Step step)
{
    size_t length = strcspn(step.line, " ");
    Text verb = {0};
    text_printf(&verb, "%.*s", (int)length, step.line);
    put_text(json, "verb", &verb);
    put_array(json, "faces");
    for (const char *at = step.line + length; step.kind == STEP_ROLL && *at; at++)
        if (*at != ' ')
            put_int(json, NULL, *at - '0');
    put_close(json);
}

static void end_step(const Session *session, Json *json)
{
    static const char *const kinds[] = {
        [STEP_DECISION] = "decision", [STEP_ROLL] = "roll", [STEP_DIRECTIVE] = "directive"};
    size_t index = session_place(session) - 1;
    Step step = session_step(session, index);
    put_close(json);
    put_int(json, "index", (int64_t)index);
    put_string(json, "kind", kinds[step.kind]);
    put_string(json, "side", side_word(step.side));
    put_string(json, "line", step.line);
    put_parts(json, step);
    put_close(json);
}

/* Plays the line, or with none rolls the dice. */
static char *add_step(Session *session, const char *line, Rng *dice, sandtable_error *error)
{
    Text text = {0};
    Json json = {.out = &text};
    Events events = {.json = &json};
    Error cause;
    begin_step(session, &json);
    if (!(line ? session_play(session, line, &events, &cause) : session_roll(session, dice, &events, &cause)))
        return api_failure(&text, &cause, error);
    end_step(session, &json);
    /* A step that cannot be reported is not kept, since a failure changes nothing. */
    if (text.failed && session_seek(session, session_place(session) - 1))
        session_rewind(session);
    return api_result(&text, error);
}

char *sandtable_play(sandtable_game *game, const char *line, sandtable_error *error)
{
    return add_step(session_of(game), line ? line : "", NULL, error);
}

char *sandtable_roll(sandtable_game *game, uint64_t seed, sandtable_error *error)
{
    Rng dice = rng_stream(seed, DICE);
    return add_step(session_of(game), NULL, &dice, error);
}

bool sandtable_undo(sandtable_game *game, const char *side, sandtable_error *error)
{
    int asker = NOBODY;
    Error cause;
    if (side && !read_side(&(Words){.at = side}, &asker, &cause))
        return api_refuse(error, &cause);
    return session_undo(session_of(game), asker, &cause) || api_refuse(error, &cause);
}

char *sandtable_log(sandtable_game *game, size_t from, size_t to, sandtable_error *error)
{
    Session *session = session_of(game);
    size_t place = session_place(session), count = session_step_count(session);
    to = to < count ? to : count;
    Text text = {0};
    Json json = {.out = &text};
    Events events = {.json = &json};
    bool replayed = session_seek(session, from < to ? from : to);
    put_array(&json, NULL);
    while (replayed && session_place(session) < to) {
        begin_step(session, &json);
        replayed = session_advance(session, &events);
        if (replayed)
            end_step(session, &json);
    }
    put_close(&json);
    text.failed |= !session_seek(session, place) || !replayed;
    return api_result(&text, error);
}

bool sandtable_seek(sandtable_game *game, size_t steps, sandtable_error *error)
{
    Session *session = session_of(game);
    size_t place = session_place(session);
    if (steps > session_step_count(session)) {
        Error cause;
        error_set(&cause, "the record has only %zu steps", session_step_count(session));
        return api_refuse(error, &cause);
    }
    if (session_seek(session, steps))
        return true;
    session_seek(session, place);
    return api_no_memory(error);
}

void sandtable_rewind(sandtable_game *game)
{
    session_rewind(session_of(game));
}
