/* The public header's functions for armies and for a report's own words. */
#include "api/handles.h"
#include "core/army/army.h"
#include "core/army/commentary.h"

char *sandtable_read_army(const char *bytes, size_t length, sandtable_error *error)
{
    Text text = {0};
    Problems problems = {0};
    const Game *const games[] = {&army_file, NULL};
    Scenario *army = scenario_load(bytes, length, games, &problems);
    if (!problems.count)
        army_describe_own(army, &(Json){.out = &text});
    scenario_free(army);
    return problems.count ? api_failure(&text, &problems.kept[0], error) : api_result(&text, error);
}

char *sandtable_commentary(const sandtable_game *game, sandtable_error *error)
{
    Text text = {0};
    commentary_describe(scenario_first(session_stack(session_of(game))->outer.scenario),
                        &(Json){.out = &text});
    return api_result(&text, error);
}
