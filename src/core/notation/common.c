/* Reads and describes the title, the sides, the limit, the options and the briefing. */
#include "core/notation/common.h"

#include <string.h>

#include "core/army/army.h"
#include "core/notation/conditional.h"

void common_defaults(Scenario *scenario)
{
    scenario->title = "";
    scenario->side_name[RED] = "Red";
    scenario->side_name[BLUE] = "Blue";
    scenario->limit = 20;
    scenario->ties = DRAW;
}

static int value_count(const OptionRule *rule)
{
    int count = 0;
    while (rule->values[count])
        count++;
    return count;
}

/* ---- Reading ---- */

static bool read_title(Scenario *scenario, Words *words, Error *error)
{
    Word text;
    if (!read_text(words, "the title", &text, error))
        return false;
    scenario->title = scenario_keep(scenario, text);
    return true;
}

static bool read_side_name(Scenario *scenario, Words *words, Error *error)
{
    int side = RED;
    Word text;
    if (!read_side(words, &side, error) || !read_text(words, "the side's name", &text, error))
        return false;
    scenario->side_name[side] = scenario_keep(scenario, text);
    return true;
}

static bool read_limit(Scenario *scenario, Words *words, Error *error)
{
    return read_number(words, "the limit", 1, MOST_ROUNDS, &scenario->limit, error);
}

static bool read_ties(Scenario *scenario, Words *words, Error *error)
{
    const char *const results[] = {side_word(RED), side_word(BLUE), side_word(DRAW)};
    return read_choice(words, "the result of a tie", results, COUNT_OF(results), &scenario->ties, error);
}

static bool read_option(Scenario *scenario, Words *words, Error *error)
{
    const char *names[MOST_OPTIONS];
    int count = 0, index = 0, value = 0;
    for (; count < MOST_OPTIONS && game_option(scenario->game, count); count++)
        names[count] = game_option(scenario->game, count)->name;
    if (!read_choice(words, "the option", names, count, &index, error))
        return false;
    const OptionRule *rule = game_option(scenario->game, index);
    if (!read_choice(words, "the option's value", rule->values, value_count(rule), &value, error))
        return false;
    scenario->option[index] = (uint8_t)value;
    return true;
}

static bool read_paragraph(Scenario *scenario, Text *paragraphs, Words *words, Error *error)
{
    Word text;
    if (!read_text(words, "the text", &text, error))
        return false;
    text_printf(paragraphs, "%.*s\n", text.length, text.text);
    scenario->bytes += (size_t)text.length;
    scenario->out_of_memory |= paragraphs->failed;
    return true;
}

static bool read_briefing(Scenario *scenario, Words *words, Error *error)
{
    return read_paragraph(scenario, &scenario->briefing, words, error);
}

static bool read_orders(Scenario *scenario, Words *words, Error *error)
{
    int side = RED;
    return read_side(words, &side, error) && read_paragraph(scenario, &scenario->orders[side], words, error);
}

static bool read_credit(Scenario *scenario, Words *words, Error *error)
{
    return read_paragraph(scenario, &scenario->credit, words, error);
}

static bool read_rules_title(Scenario *scenario, Words *words, Error *error)
{
    Word text;
    if (!read_text(words, "the rule set's title", &text, error))
        return false;
    scenario->rules.title = scenario_keep(scenario, text);
    scenario->rules.line = scenario->rules.line ? scenario->rules.line : words->line;
    return true;
}

static bool read_rules_description(Scenario *scenario, Words *words, Error *error)
{
    return read_paragraph(scenario, &scenario->rules.description, words, error);
}

static bool read_rules_credit(Scenario *scenario, Words *words, Error *error)
{
    return read_paragraph(scenario, &scenario->rules.credit, words, error);
}

static const StatementRule common_statements[] = {
    {"title", 0, read_title},
    {"side", 0, read_side_name},
    {"limit", 0, read_limit},
    {"ties", 0, read_ties},
    {"option", 0, read_option},
    {"briefing", 0, read_briefing},
    {"orders", 0, read_orders},
    {"credit", 0, read_credit},
    {"choice", 0, conditional_read_choice},
    {"if", 1, conditional_read_if},
    {"surprise", 1, conditional_read_surprise},
    {"rules-title", 0, read_rules_title},
    {"rules-description", 0, read_rules_description},
    {"rules-credit", 0, read_rules_credit},
    {0},
};

const StatementRule *game_statement(const Game *game, Word keyword, Suggestion *suggestion)
{
    enum { TABLES = 4 };
    const StatementRule *const tables[TABLES] = {game->statements, game->base ? game->base->statements : NULL,
                                                 common_statements, army_statements};
    for (int i = 0; keyword.length && i < TABLES; i++) {
        for (const StatementRule *rule = tables[i]; rule && rule->keyword; rule++) {
            if (word_is(keyword, rule->keyword))
                return rule;
            if (suggestion)
                suggestion_offer(suggestion, rule->keyword);
        }
    }
    return NULL;
}

/* ---- Describing ---- */

static void put_paragraphs(Json *json, const char *key, const Text *paragraphs)
{
    put_array(json, key);
    for (const char *at = text_string(paragraphs); *at;) {
        int length = (int)strcspn(at, "\n");
        put_format(json, NULL, "%.*s", length, at);
        at += length + 1;
    }
    put_close(json);
}

static void put_meaning(const Scenario *scenario, const OptionRule *rule, int value, Json *json)
{
    const char *meaning = rule->meanings[value] ? rule->meanings[value] : rule->meanings[0];
    meaning = meaning ? meaning : rule->summary;
    int before = (int)strcspn(meaning, "#");
    Text text = {0};
    if (meaning[before])
        text_printf(&text, "%.*s%s%s", before, meaning, rule->values[value], meaning + before + 1);
    else
        army_write_rule(scenario, meaning, &text);
    put_text(json, NULL, &text);
}

static void put_options(const Scenario *scenario, Json *json)
{
    put_array(json, "options");
    for (int i = 0; game_option(scenario->game, i); i++) {
        const OptionRule *rule = game_option(scenario->game, i);
        put_object(json, NULL);
        put_string(json, "name", rule->name);
        put_string(json, "summary", rule->summary);
        put_string(json, "value", rule->values[scenario->option[i]]);
        put_array(json, "values");
        for (int value = 0; value < value_count(rule); value++)
            put_string(json, NULL, rule->values[value]);
        put_close(json);
        put_array(json, "meanings");
        for (int value = 0; value < value_count(rule); value++)
            put_meaning(scenario, rule, value, json);
        put_close(json);
        put_close(json);
    }
    put_close(json);
}

void scenario_describe_rule_set(const Scenario *scenario, Json *json)
{
    put_string(json, "title", scenario->rules.title ? scenario->rules.title : "");
    put_paragraphs(json, "description", &scenario->rules.description);
    put_paragraphs(json, "credit", &scenario->rules.credit);
}

void scenario_describe(const Scenario *scenario, Json *json)
{
    const Game *game = scenario->game;
    put_string(json, "game", game->name);
    put_string(json, "gameTitle", game->title);
    put_string(json, "roundName", game->round_name);
    put_string(json, "title", scenario->title);
    put_object(json, "sides");
    for (int side = RED; side <= BLUE; side++)
        put_string(json, side_word(side), scenario->side_name[side]);
    put_close(json);
    put_paragraphs(json, "briefing", &scenario->briefing);
    put_object(json, "orders");
    for (int side = RED; side <= BLUE; side++)
        put_paragraphs(json, side_word(side), &scenario->orders[side]);
    put_close(json);
    put_paragraphs(json, "credit", &scenario->credit);
    if (scenario->rules.title) {
        put_object(json, "ruleSet");
        scenario_describe_rule_set(scenario, json);
        put_close(json);
    }
    put_int(json, "limit", scenario->limit);
    put_string(json, "ties", side_word(scenario->ties));
    put_options(scenario, json);
    army_describe(scenario, json);
    alternatives_describe(scenario, json);
    game->describe(scenario, json);
}
