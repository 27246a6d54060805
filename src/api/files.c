/* The public header's functions for scenarios and game files. */
#include "api/handles.h"
#include "core/notation/readings.h"
#include "games/games.h"
#include "play/shipped.h"
#include "play/view.h"

const char *sandtable_version(void)
{
    return SANDTABLE_VERSION;
}

char *sandtable_scenarios(sandtable_error *error)
{
    Text text = {0};
    shipped_list(&(Json){.out = &text}, true);
    return api_result(&text, error);
}

static void put_statement(Json *json, const Statement *statement)
{
    put_object(json, NULL);
    put_int(json, "line", statement->line);
    put_string(json, "text", statement->text);
    put_close(json);
}

char *sandtable_inspect(const char *bytes, size_t length, sandtable_error *error)
{
    return sandtable_inspect_if(bytes, length, "", error);
}

char *sandtable_inspect_if(const char *bytes, size_t length, const char *name, sandtable_error *error)
{
    Problems problems = {0};
    Scenario *scenario = scenario_load(bytes, length, all_games, &problems);
    Text text = {0};
    Json json = {.out = &text};
    put_object(&json, NULL);
    put_array(&json, "statements");
    for (int i = 0; scenario && i < scenario->statement_count; i++)
        put_statement(&json, &scenario->statements[i]);
    put_close(&json);
    view_messages(&json, "problems", problems.kept, problems.count);
    view_messages(&json, "warnings", problems.warnings.kept, problems.warnings.count);
    if (scenario) {
        Scenario *alone = readings_alone(scenario, word_of(name));
        put_object(&json, "scenario");
        scenario_describe(alone ? alone : scenario, &json);
        put_close(&json);
        scenario_free(alone);
    } else {
        put_string(&json, "scenario", NULL);
    }
    put_close(&json);
    scenario_free(scenario);
    return api_result(&text, error);
}

sandtable_game *sandtable_open(const char *bytes, size_t length, sandtable_error *error)
{
    Problems problems;
    Session *session = session_open(bytes, length, &problems);
    if (!session)
        api_refuse(error, &problems.kept[0]);
    return (sandtable_game *)session;
}

char *sandtable_warnings(const sandtable_game *game, sandtable_error *error)
{
    const WarningList *warnings = session_warnings(session_of(game));
    Text text = {0};
    view_messages(&(Json){.out = &text}, NULL, warnings->kept, warnings->count);
    return api_result(&text, error);
}

void sandtable_close(sandtable_game *game)
{
    session_close(session_of(game));
}

char *sandtable_save(const sandtable_game *game, sandtable_error *error)
{
    Text text = {0};
    Error cause;
    return session_save(session_of(game), &text, &cause) ? api_result(&text, error)
                                                         : api_failure(&text, &cause, error);
}
