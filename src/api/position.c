/* The public header's questions about the position where a game stands. */
#include "api/handles.h"
#include "core/notation/lines.h"
#include "play/view.h"

static const Frame *top_of(const sandtable_game *game)
{
    return stack_top(session_stack(session_of(game)));
}

char *sandtable_describe(const sandtable_game *game, sandtable_error *error)
{
    Text text = {0};
    view_scenario(session_of(game), &(Json){.out = &text});
    return api_result(&text, error);
}

char *sandtable_view(const sandtable_game *game, sandtable_error *error)
{
    Text text = {0};
    view_position(session_of(game), &(Json){.out = &text});
    return api_result(&text, error);
}

/* Adds keys about one line of input to an open object. */
typedef bool LineAnswer(const sandtable_game *game, const char *line, Json *json, Error *error);

static char *answer(LineAnswer *write, const sandtable_game *game, const char *line, sandtable_error *error)
{
    Text text = {0};
    Json json = {.out = &text};
    Error cause;
    put_object(&json, NULL);
    if (!write(game, line, &json, &cause))
        return api_failure(&text, &cause, error);
    put_close(&json);
    return api_result(&text, error);
}

static bool write_check(const sandtable_game *game, const char *line, Json *json, Error *error)
{
    Action action = 0;
    if (!session_read_action(session_of(game), line, &action, error))
        return false;
    api_put_action(top_of(game), action, json);
    return true;
}

static bool write_odds(const sandtable_game *game, const char *line, Json *json, Error *error)
{
    const Frame *top = top_of(game);
    Action action = 0;
    return session_read_action(session_of(game), line, &action, error) &&
           top->scenario->game->odds(top->scenario, top->state, action, json, NULL, error);
}

static bool write_reply(const sandtable_game *game, const char *line, Json *json, Error *error)
{
    Text clean = {0};
    bool answered = line_clean(line, &clean, error) && view_answer(session_of(game), clean.data, json, error);
    text_free(&clean);
    return answered;
}

char *sandtable_check(const sandtable_game *game, const char *action, sandtable_error *error)
{
    return answer(write_check, game, action, error);
}

char *sandtable_odds(const sandtable_game *game, const char *action, sandtable_error *error)
{
    return answer(write_odds, game, action, error);
}

char *sandtable_ask(const sandtable_game *game, const char *question, sandtable_error *error)
{
    return answer(write_reply, game, question, error);
}
