/* Reads the battlefields and the battles' rule set. Frontier's own reader judges their statements. */
#include "games/campaign/notation/header.h"

#include <string.h>

#include "core/notation/rule_set.h"
#include "games/campaign/notation/survey.h"
#include "games/frontier/rules/outcome.h"
#include "games/marnon/notation/notation.h"

#define FRONTIER_OPENING "sandtable 1\ngame frontier\n"

enum { OPENING_LINES = 2 };

static const Game *const frontier_only[] = {&frontier_game, NULL};

/* ---- The statements ---- */

static bool quote(Scenario *scenario, Quotation *quotation, Words *words, Error *error)
{
    Word text;
    if (!read_text(words, "a statement of a battle", &text, error))
        return false;
    if (quotation->count == MOST_QUOTED_LINES)
        return refuse(error, "a battlefield or a rule set may have at most %d lines", MOST_QUOTED_LINES);
    QuotedLine *line = scenario_allocate(scenario, sizeof *line);
    if (!line)
        return refuse(error, NO_MEMORY);
    *line = (QuotedLine){.line = words->line, .text = scenario_keep(scenario, text)};
    *(quotation->last ? &quotation->last->next : &quotation->first) = line;
    quotation->last = line;
    quotation->count++;
    return true;
}

static bool check_ground(Words words, Error *error)
{
    static const char *const keywords[] = {
        "board", "grid",       "hill",    "wood",         "town",  "river", "blocked", "road",
        "wall",  "river-line", "terrain", "terrain-look", "hides", "going", "label",   "objective"};
    Word keyword = words_peek(&words);
    return !keyword.length || word_find(keyword, keywords, COUNT_OF(keywords)) >= 0 ||
           (words_accept(&words, "option") && words_accept(&words, "walls")) ||
           refuse(
               error,
               "a battlefield holds only ground, such as 'wood c3', with one 'objective' and 'option walls'; "
               "'%.*s' is none of these",
               WORD(keyword));
}

static bool read_field(Scenario *scenario, Words *words, Error *error)
{
    CampaignSetup *setup = (CampaignSetup *)scenario;
    int area = 0;
    if (!marnon_read_area(&setup->war, words, &area, error) || !check_ground((Words){.at = words->at}, error))
        return false;
    if (!setup->fields[area]) {
        if (setup->field_count == MOST_OWN_FIELDS)
            return refuse(error, "at most %d areas can have battlefields of their own", MOST_OWN_FIELDS);
        setup->fields[area] = scenario_allocate(scenario, sizeof(OwnField));
        setup->field_count++;
    }
    return setup->fields[area] ? quote(scenario, &setup->fields[area]->ground, words, error)
                               : refuse(error, NO_MEMORY);
}

static bool read_battle_rule(Scenario *scenario, Words *words, Error *error)
{
    return quote(scenario, &((CampaignSetup *)scenario)->battle_rules, words, error);
}

const StatementRule campaign_statements[] = {
    {"field", 1, read_field},
    {BATTLE_RULES, 1, read_battle_rule},
    {0},
};

/* ---- Writing ---- */

void quotation_write(const Quotation *quotation, Text *out)
{
    for (const QuotedLine *line = quotation->first; line; line = line->next)
        text_printf(out, "%s\n", line->text);
}

void battle_rules_write(const CampaignSetup *setup, Text *out)
{
    text_add(out, FRONTIER_OPENING);
    quotation_write(&setup->battle_rules, out);
}

/* ---- The checks ---- */

/* The file's line for the quotation's statement at `index`, or for the nearest that it has. */
static int line_of(const Quotation *quotation, int index)
{
    const QuotedLine *line = quotation->first;
    for (; index > 0 && line->next; index--)
        line = line->next;
    return line->line;
}

/* Gives the set as a battle's header has it. It may name the engineers, so it begins with them. */
static const char *finish_rules(CampaignSetup *setup, Problems *problems)
{
    Scenario *scenario = &setup->war.scenario;
    Text file = {0};
    Problems found;
    text_add(&file, ENGINEERS_STATEMENT);
    quotation_write(&setup->battle_rules, &file);
    Scenario *set = rule_set_read(word_of(text_string(&file)), frontier_only, &found);
    for (int i = 0; i < found.count; i++)
        problem(problems, line_of(&setup->battle_rules, found.kept[i].line - 2), "%s", found.kept[i].message);
    text_cut(&file, 0);
    for (int i = 0; set && !found.count && i < set->statement_count; i++)
        text_printf(&file, "%s\n", set->statements[i].text);
    const char *statements = scenario_keep(scenario, word_of(text_string(&file)));
    scenario->out_of_memory |= file.failed;
    text_free(&file);
    scenario_free(set);
    return statements;
}

/* What the ground lacks, such as pieces, is told against its `game` line, and is no fault here. */
static bool report_faults(const OwnField *field, const char *area, const Problems *found, Problems *problems)
{
    int faults = 0;
    for (const Error *fault = found->kept; fault < found->kept + found->count; fault++) {
        if (fault->line == OPENING_LINES)
            continue;
        faults++;
        problem(problems, line_of(&field->ground, fault->line - OPENING_LINES - 1),
                "on the battlefield of %s, %s", area, fault->message);
    }
    return faults;
}

static void finish_field(CampaignSetup *setup, int area, Problems *problems)
{
    Scenario *scenario = &setup->war.scenario;
    OwnField *field = setup->fields[area];
    const char *name = area_name(&setup->war, area), *key_name = NULL;
    Text file = {0};
    Problems found = {0};
    Error error;
    text_add(&file, FRONTIER_OPENING);
    quotation_write(&field->ground, &file);
    text_add(&file, setup->battle_statements);
    Scenario *ground = scenario_parse(text_string(&file), frontier_only, &found);
    if (!report_faults(field, name, &found, problems) && ground &&
        !survey_ground(ground, &field->site, &key_name, &error))
        problem(problems, field->ground.first->line, "the battlefield of %s will not do: %s", name,
                error.message);
    field->key_name = key_name ? scenario_keep(scenario, word_of(key_name)) : NULL;
    scenario->out_of_memory |= file.failed || !ground;
    scenario_free(ground);
    text_free(&file);
}

static bool has_own_odds(const HouseRules *rules)
{
    const HouseRules *usual = &marnon_published_rules;
    return memcmp(rules->attack, usual->attack, sizeof usual->attack) != 0 ||
           memcmp(rules->defence, usual->defence, sizeof usual->defence) != 0 ||
           memcmp(rules->land_dice, usual->land_dice, sizeof usual->land_dice) != 0 ||
           memcmp(rules->doubles, usual->doubles, sizeof usual->doubles) != 0;
}

void campaign_finish_header(CampaignSetup *setup, Problems *problems)
{
    Scenario *scenario = &setup->war.scenario;
    setup->battle_statements = setup->battle_rules.count ? finish_rules(setup, problems) : "";
    for (int area = 0; area < setup->war.area_count; area++)
        if (setup->fields[area] && setup->fields[area]->ground.count)
            finish_field(setup, area, problems);
    setup->own_odds = has_own_odds(&setup->war.rules);
    if (setup->own_odds || setup->field_count || setup->battle_rules.count)
        setup->terms_cache = scenario_allocate(scenario, TERMS_CACHE_SIZE * sizeof *setup->terms_cache);
}
