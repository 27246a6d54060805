/* The public header's functions for rule sets. */
#include "api/handles.h"
#include "core/notation/rule_set.h"
#include "games/games.h"
#include "play/shipped.h"
#include "play/view.h"

char *sandtable_rule_sets(sandtable_error *error)
{
    Text text = {0};
    shipped_list_rules(&(Json){.out = &text}, true);
    return api_result(&text, error);
}

char *sandtable_inspect_rules(const char *rules, size_t length, sandtable_error *error)
{
    Problems problems;
    Scenario *set = rule_set_read(shipped_rules_or(file_bytes(rules, length)), all_games, &problems);
    if (!set) {
        api_refuse(error, &problems.kept[0]);
        return NULL;
    }
    Text text = {0};
    Json json = {.out = &text};
    put_object(&json, NULL);
    put_string(&json, "game", set->game->name);
    scenario_describe_rule_set(set, &json);
    view_messages(&json, "problems", problems.kept, problems.count);
    view_messages(&json, "warnings", problems.warnings.kept, problems.warnings.count);
    put_close(&json);
    scenario_free(set);
    return api_result(&text, error);
}

char *sandtable_with_rules(const char *bytes, size_t length, const char *rules, size_t rules_length,
                           sandtable_error *error)
{
    Text text = {0};
    Problems problems;
    if (!rule_set_apply(file_bytes(bytes, length), shipped_rules_or(file_bytes(rules, rules_length)),
                        all_games, &text, &problems))
        return api_failure(&text, &problems.kept[0], error);
    return api_result(&text, error);
}

char *sandtable_rules_of(const char *bytes, size_t length, sandtable_error *error)
{
    Text text = {0};
    Problems problems = {0};
    Scenario *scenario = scenario_load(bytes, length, all_games, &problems);
    if (!scenario)
        return api_failure(&text, &problems.kept[0], error);
    rule_set_extract(scenario, &text);
    scenario_free(scenario);
    return api_result(&text, error);
}
