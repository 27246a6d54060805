#include "core/notation/rule_set.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define HEADING "rules-"

static Word keyword_of(const char *statement)
{
    return words_peek(&(Words){.at = statement});
}

/* `title`, `description` or `credit`, as a rule file has them. */
static bool is_heading(Word keyword)
{
    return word_is(keyword, "title") || word_is(keyword, "description") || word_is(keyword, "credit");
}

/* The same as a scenario has them. */
static bool is_copied_heading(Word keyword)
{
    int length = (int)strlen(HEADING);
    return keyword.length > length && word_is((Word){keyword.text, length}, HEADING) &&
           is_heading((Word){keyword.text + length, keyword.length - length});
}

bool rule_set_owns(const Scenario *scenario, int statement)
{
    const RuleSetGrammar *grammar = scenario->game->rule_sets;
    const Statement *own = &scenario->statements[statement];
    if (!grammar || !own->length)
        return false;
    if (is_copied_heading(keyword_of(own->text)))
        return true;
    Belonging belonging = grammar->belonging(scenario, own->text);
    return belonging == TO_RULES ||
           (belonging == TO_EITHER && scenario->rules.line && own->line > scenario->rules.line);
}

bool rule_set_in_force(const Scenario *scenario)
{
    for (int i = 0; i < scenario->statement_count; i++)
        if (rule_set_owns(scenario, i))
            return true;
    return false;
}

/* ---- Taking the rules out ---- */

static bool has_line(const Text *text, const char *line)
{
    const char *found = strstr(text_string(text), line);
    while (found && found > text->data && found[-1] != '\n')
        found = strstr(found + 1, line);
    return found;
}

void rule_set_extract(const Scenario *scenario, Text *out)
{
    Text borrowed = {0}, rules = {0}, line = {0};
    const Game *game = scenario->game->base ? scenario->game->base : scenario->game;
    text_printf(out, "sandtable 1\ngame %s\n", game->name);
    for (int i = 0; scenario->game->rule_sets && i < scenario->statement_count; i++) {
        const char *statement = scenario->statements[i].text;
        text_cut(&line, 0);
        if (is_copied_heading(keyword_of(statement)))
            text_printf(out, "%s\n", keyword_of(statement).text + strlen(HEADING));
        else if (rule_set_owns(scenario, i))
            text_printf(&rules, "%s\n", statement);
        else
            scenario->game->rule_sets->borrow(scenario, statement, &line);
        if (line.length && !has_line(&borrowed, text_string(&line)))
            text_add(&borrowed, text_string(&line));
    }
    for (const char *at = text_string(&borrowed); *at; at += line.length) {
        text_cut(&line, 0);
        text_add_bytes(&line, at, strcspn(at, "\n") + 1);
        if (line.failed)
            break;
        if (!has_line(&rules, text_string(&line)))
            text_add(out, text_string(&line));
    }
    text_add(out, text_string(&rules));
    out->failed |= borrowed.failed || rules.failed || line.failed;
    text_free(&borrowed);
    text_free(&rules);
    text_free(&line);
}

/* ---- Putting a set in ---- */

/* More lines than the limits on the statements leave any use for. */
enum { MOST_RULE_LINES = 2000 };

static bool open_rules(Lines *lines, Word rules, Problems *problems)
{
    Error error;
    if (!lines_open(lines, rules.text, (size_t)rules.length, &error)) {
        problem(problems, error.line, "%s", error.message);
        return false;
    }
    Lines ahead = *lines;
    for (int count = 0; lines_next(&ahead); count++)
        if (count == MOST_RULE_LINES) {
            problem(problems, ahead.number, "a rule set may have at most %d lines", MOST_RULE_LINES);
            lines_free(lines);
            return false;
        }
    return true;
}

static bool is_displaced(const Scenario *scenario, const char *own, Lines rules)
{
    for (const char *rule; (rule = lines_next(&rules));)
        if (scenario->game->rule_sets->displaces(rule, own))
            return true;
    return false;
}

static void write_what_stays(const Scenario *scenario, const Lines *rules, Text *out)
{
    text_printf(out, "sandtable 1\ngame %s\n", scenario->game->name);
    for (int i = 0; i < scenario->statement_count; i++) {
        const char *own = scenario->statements[i].text;
        bool either = scenario->game->rule_sets->belonging(scenario, own) >= TO_EITHER;
        bool battles = word_is(keyword_of(own), BATTLE_RULES) && !lines_next((Lines[]){*rules});
        if (!battles && !rule_set_owns(scenario, i) && !(either && is_displaced(scenario, own, *rules)))
            text_printf(out, "%s\n", own);
    }
}

/* Whether the line is a statement to copy. Adds a problem if it has no place in a rule set. */
static bool is_copied(const Scenario *scenario, const char *line, int number, Problems *problems)
{
    Words words = {.at = line};
    Word keyword = words_peek(&words);
    if (words_accept(&words, "sandtable")) {
        if (!word_is(words_peek(&words), "1"))
            problem(problems, number,
                    "this program reads format 'sandtable 1'; a newer Sandtable may open it");
    } else if (words_accept(&words, "game")) {
        const Game *base = scenario->game->base ? scenario->game->base : scenario->game;
        if (!word_is(words_peek(&words), scenario->game->name) && !word_is(words_peek(&words), base->name))
            problem(problems, number, "these rules are for the game '%.*s', and the scenario is for '%s'",
                    WORD(words_peek(&words)), scenario->game->name);
    } else if (is_heading(keyword) || is_copied_heading(keyword)) {
        return true;
    } else if (word_is(keyword, "play") ||
               (game_statement(scenario->game, keyword, NULL) &&
                scenario->game->rule_sets->belonging(scenario, line) == TO_SCENARIO)) {
        problem(problems, number, "'%.*s' belongs in a scenario: a rule set holds only what fits any of them",
                WORD(word_of(line)));
    } else {
        return keyword.length > 0;
    }
    return false;
}

/* Writes the title, since that marks where the set begins, and then the set, line for line. */
static void write_rules(const Scenario *scenario, Lines rules, Text *out, Problems *problems)
{
    Text copy = {0};
    int number = 1;
    const char *title = NULL;
    for (const char *line; (line = lines_next(&rules));) {
        if (!is_copied(scenario, line, rules.number, problems))
            continue;
        Words rest = {.at = line};
        Word keyword = keyword_of(line), text;
        if ((words_accept(&rest, "title") || words_accept(&rest, HEADING "title")) &&
            read_text(&rest, "", &text, NULL)) {
            title = text.text;
            continue;
        }
        for (; number < rules.number; number++)
            text_add_char(&copy, '\n');
        text_printf(&copy, "%s%s", is_heading(keyword) ? HEADING : "", keyword.text);
    }
    if (title || copy.length)
        text_printf(out, HEADING "title %s", title ? title : "House rules");
    text_printf(out, "\n%s\n", text_string(&copy));
    out->failed |= copy.failed;
    text_free(&copy);
}

/* A set that names no game is for the battles if it has a statement that only they know. */
static bool is_for_battles(const Game *game, Lines rules)
{
    for (const char *line; game->battle_game && (line = lines_next(&rules));) {
        Words words = {.at = line};
        if (words_accept(&words, "game"))
            return word_is(words_peek(&words), game->battle_game->name);
        if (game_statement(game->battle_game, keyword_of(line), NULL) &&
            !game_statement(game, keyword_of(line), NULL))
            return true;
    }
    return false;
}

static void write_without_battle_rules(const Scenario *scenario, Text *out)
{
    text_printf(out, "sandtable 1\ngame %s\n", scenario->game->name);
    for (int i = 0; i < scenario->statement_count; i++)
        if (!word_is(keyword_of(scenario->statements[i].text), BATTLE_RULES))
            text_printf(out, "%s\n", scenario->statements[i].text);
}

/* Line for line, after one that is blank, as write_rules has it. */
static void write_battle_rules(Lines rules, Text *out)
{
    int number = 0;
    for (const char *line; (line = lines_next(&rules));) {
        Word keyword = keyword_of(line);
        if (!keyword.length || word_is(keyword, "sandtable") || word_is(keyword, "game"))
            continue;
        for (; number < rules.number; number++)
            text_add_char(out, '\n');
        text_printf(out, BATTLE_RULES " %s", line);
    }
    text_add_char(out, '\n');
}

static int count_lines(const Text *text)
{
    int count = 0;
    for (const char *at = text_string(text); *at; at++)
        count += *at == '\n';
    return count;
}

/* A message may name a second line, as in "line 12 comes later". */
static Error renumbered(const Error *found, int offset)
{
    Error error = *found;
    const char *named = strstr(found->message, " line ");
    char *rest = NULL;
    long line = named ? strtol(named + strlen(" line "), &rest, 10) : 0;
    if (line > offset)
        error_set(&error, "%.*s line %ld%s", (int)(named - found->message), found->message, line - offset,
                  rest);
    error.line = found->line - offset;
    return error;
}

static const char *statement_at(const Scenario *scenario, int line)
{
    for (int i = 0; scenario && i < scenario->statement_count; i++)
        if (scenario->statements[i].line == line)
            return scenario->statements[i].text;
    return NULL;
}

/* `sound` is whether the scenario had no faults before, so that any that it has now are due to the rules. */
static Scenario *combine(const Scenario *scenario, bool sound, const Lines *rules, Problems *problems)
{
    Text header = {0};
    Problems found = {0};
    bool for_battles = is_for_battles(scenario->game, *rules);
    if (for_battles)
        write_without_battle_rules(scenario, &header);
    else
        write_what_stays(scenario, rules, &header);
    int offset = count_lines(&header) + 1;
    if (for_battles)
        write_battle_rules(*rules, &header);
    else
        write_rules(scenario, *rules, &header, problems);
    const Game *const games[] = {scenario->game, NULL};
    Scenario *combined = header.failed ? NULL : scenario_parse(text_string(&header), games, &found);
    text_free(&header);
    if (!combined)
        problem(problems, 0, "%s", found.count ? found.kept[0].message : NO_MEMORY);
    for (int i = 0; combined && i < found.count; i++) {
        Error error = renumbered(&found.kept[i], offset);
        const char *own = statement_at(combined, found.kept[i].line);
        if (error.line > 0)
            problem(problems, error.line, "%s", error.message);
        else if (sound)
            problem(problems, 0, "the scenario's '%.*s' does not fit these rules: %s",
                    WORD(word_of(own ? own : "game")), error.message);
    }
    for (int i = 0; i < found.warnings.count; i++) {
        Error doubt = renumbered(&found.warnings.kept[i], offset);
        if (doubt.line > 0)
            warning(problems, doubt.line, "%s", doubt.message);
    }
    return combined;
}

/* Copies the record, which may hold only comments. */
static bool copy_record(const Scenario *scenario, Lines *file, Text *record)
{
    text_add(record, scenario->play_line ? "play\n" : "");
    for (const char *line; (line = lines_next(file));) {
        if (keyword_of(line).length)
            return false;
        text_printf(record, "%s\n", line);
    }
    return true;
}

static void apply(Lines *file, const Lines *rules, const Game *const *games, Text *out, Problems *problems)
{
    Problems own = {0};
    Text record = {0};
    Scenario *scenario = scenario_read(file, games, &own), *combined = NULL;
    if (!scenario)
        problem(problems, 0, "%s", own.kept[0].message);
    else if (!scenario->game->rule_sets)
        problem(problems, 0, "%s takes no rule sets", scenario->game->title);
    else if (!copy_record(scenario, file, &record))
        problem(problems, 0,
                "this game has begun, so its rules cannot be changed; start again from its scenario");
    else
        combined = combine(scenario, own.count == 0, rules, problems);
    if (combined && !problems->count) {
        scenario_write(combined, out);
        text_add(out, text_string(&record));
        if (out->failed || record.failed)
            problem(problems, 0, NO_MEMORY);
    }
    text_free(&record);
    scenario_free(combined);
    scenario_free(scenario);
}

bool rule_set_apply(Word file, Word rules, const Game *const *games, Text *out, Problems *problems)
{
    Lines file_lines, rule_lines;
    Error error;
    *problems = (Problems){0};
    if (!open_rules(&rule_lines, rules, problems))
        return false;
    if (lines_open(&file_lines, file.text, (size_t)file.length, &error)) {
        apply(&file_lines, &rule_lines, games, out, problems);
        lines_free(&file_lines);
    } else {
        problem(problems, 0, "%s", error.message);
    }
    lines_free(&rule_lines);
    return problems->count == 0;
}

/* How well the set suits the game: best if it names it, and else by the statements that the game knows. */
static int suiting(Lines rules, const Game *game)
{
    int known = 0;
    for (const char *line; (line = lines_next(&rules));) {
        Words words = {.at = line};
        if (words_accept(&words, "game") && word_is(words_peek(&words), game->name))
            return INT_MAX;
        known += game_statement(game, keyword_of(line), NULL) != NULL;
    }
    return game->base ? -1 : known;
}

static const Game *game_of(Lines rules, const Game *const *games)
{
    const Game *found = NULL;
    for (; *games; games++)
        if ((*games)->rule_sets && (!found || suiting(rules, *games) > suiting(rules, found)))
            found = *games;
    return found;
}

Scenario *rule_set_read(Word rules, const Game *const *games, Problems *problems)
{
    Lines lines;
    *problems = (Problems){0};
    if (!open_rules(&lines, rules, problems))
        return NULL;
    const Game *game = game_of(lines, games);
    Text header = {0};
    text_printf(&header, "sandtable 1\ngame %s\n", game ? game->name : "");
    Scenario *empty = scenario_parse(text_string(&header), games, &(Problems){0});
    Scenario *scenario = empty ? combine(empty, false, &lines, problems) : NULL;
    if (!empty)
        problem(problems, 0, NO_MEMORY);
    scenario_free(empty);
    text_free(&header);
    lines_free(&lines);
    return scenario;
}
