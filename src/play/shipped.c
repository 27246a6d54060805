#include "play/shipped.h"

#include "core/notation/rule_set.h"
#include "games/games.h"

const Shipped *shipped_find(const char *name)
{
    for (const Shipped *shipped = shipped_scenarios; shipped->name; shipped++)
        if (word_is(word_of(name), shipped->name))
            return shipped;
    return NULL;
}

Scenario *shipped_read(const Shipped *shipped)
{
    return scenario_parse(shipped->text, all_games, &(Problems){0});
}

void shipped_list(Json *json, bool with_text)
{
    put_array(json, NULL);
    for (const Shipped *shipped = shipped_scenarios; shipped->name; shipped++) {
        Scenario *scenario = shipped_read(shipped);
        if (!scenario) {
            json->out->failed = true;
            return;
        }
        put_object(json, NULL);
        put_string(json, "name", shipped->name);
        put_string(json, "game", scenario->game->name);
        put_string(json, "title", scenario->title);
        if (with_text)
            put_string(json, "text", shipped->text);
        put_close(json);
        scenario_free(scenario);
    }
    put_close(json);
}

const char *shipped_rules(Word name)
{
    for (const Shipped *shipped = shipped_rule_sets; shipped->name; shipped++)
        if (word_is(name, shipped->name))
            return shipped->text;
    return word_is(name, PUBLISHED_RULES) ? "" : NULL;
}

Word shipped_rules_or(Word rules)
{
    const char *text = shipped_rules(rules);
    return text ? word_of(text) : rules;
}

void shipped_list_rules(Json *json, bool with_text)
{
    put_array(json, NULL);
    for (const Shipped *shipped = shipped_rule_sets; shipped->name; shipped++) {
        Scenario *set = rule_set_read(word_of(shipped->text), all_games, &(Problems){0});
        if (!set) {
            json->out->failed = true;
            return;
        }
        put_object(json, NULL);
        put_string(json, "name", shipped->name);
        put_string(json, "game", set->game->name);
        scenario_describe_rule_set(set, json);
        if (with_text)
            put_string(json, "text", shipped->text);
        put_close(json);
        scenario_free(set);
    }
    put_close(json);
}
