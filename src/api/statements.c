/* The public header's functions for programs that edit a scenario's text. */
#include <string.h>

#include "api/handles.h"
#include "games/games.h"

/* Takes the next word of a clean line, up to `end`. False if there is none. */
static bool next_word(Word *word, const char *end)
{
    const char *start = word->text + word->length;
    start += *start == ' ';
    *word = (Word){start, (int)strcspn(start, " \n")};
    if (start + word->length > end)
        word->length = (int)(end - start);
    return start < end;
}

static void put_statement(Json *json, const Scenario *scenario, Statement statement)
{
    const char *end = statement.text + statement.length;
    put_object(json, NULL);
    put_int(json, "line", statement.line);
    put_array(json, "words");
    for (Word word = {statement.text, 0}; next_word(&word, end);)
        put_format(json, NULL, "%.*s", word.length, word.text);
    put_close(json);
    put_array(json, "places");
    for (Word word = {statement.text, 0}; next_word(&word, end);) {
        put_array(json, NULL);
        if (scenario->game->put_places)
            scenario->game->put_places(scenario, word, json);
        put_close(json);
    }
    put_close(json);
    put_string(json, "comment", end + strcspn(end, "#"));
    put_bool(json, "refused", statement.refused);
    put_close(json);
}

char *sandtable_statements(const char *bytes, size_t length, sandtable_error *error)
{
    Scenario *scenario = scenario_load(bytes, length, all_games, &(Problems){0});
    Text text = {0}, game = {0};
    Json json = {.out = &text};
    put_object(&json, NULL);
    put_int(&json, "playLine", scenario ? scenario->play_line : 0);
    put_array(&json, "statements");
    if (scenario) {
        text_printf(&game, "game %s", scenario->game->name);
        put_statement(&json, scenario,
                      (Statement){scenario->game_line, text_string(&game), (int)game.length, false});
    }
    for (int i = 0; scenario && i < scenario->statement_count; i++)
        if (scenario->statements[i].length)
            put_statement(&json, scenario, scenario->statements[i]);
    put_close(&json);
    put_close(&json);
    text.failed |= game.failed;
    text_free(&game);
    scenario_free(scenario);
    return api_result(&text, error);
}

char *sandtable_regrid(const char *bytes, size_t length, const char *grid, sandtable_error *error)
{
    Scenario *scenario = scenario_load(bytes, length, all_games, &(Problems){0});
    Text text = {0};
    Json json = {.out = &text};
    Error cause = {0, "only a battle has a grid"};
    put_object(&json, NULL);
    bool done = scenario && scenario->game->regrid && scenario->game->regrid(scenario, grid, &json, &cause);
    put_close(&json);
    scenario_free(scenario);
    return done ? api_result(&text, error) : api_failure(&text, &cause, error);
}
