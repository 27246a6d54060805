/* Expands a range, a list or an option into variants. */
#include "lab/variants/sweep.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "core/notation/rule_set.h"
#include "lab/variants/changes.h"
#include "lab/variants/numbers.h"

typedef struct Sweep {
    Word before; /* the pattern on each side of the part that varies */
    const char *after;
    const char *common;
    Text *variants;
    const Scenario *scenario; /* with the common changes made, or NULL */
} Sweep;

/* The last house rule that is the pattern with some word, or part of a word, where it varies; or NULL. */
static const Statement *rule_matched(const Sweep *sweep)
{
    Word after = word_of(sweep->after);
    for (int i = sweep->scenario ? sweep->scenario->statement_count - 1 : -1; i >= 0; i--) {
        const Statement *rule = &sweep->scenario->statements[i];
        int between = rule->length - sweep->before.length - after.length;
        if (between > 0 && words_equal((Word){rule->text, sweep->before.length}, sweep->before) &&
            words_equal((Word){rule->text + rule->length - after.length, after.length}, after) &&
            !memchr(rule->text + sweep->before.length, ' ', (size_t)between) &&
            rule_set_owns(sweep->scenario, i))
            return rule;
    }
    return NULL;
}

static bool add_rule_number(const Sweep *sweep, Words words, Error *error)
{
    int number = 0, value = 0;
    return read_number(&words, "the rule's number", 1, INT16_MAX, &number, error) &&
           read_number(&words, "its value", 0, INT16_MAX, &value, error) && read_end(&words, error) &&
           numbers_vary(sweep->scenario, number, value, sweep->common, sweep->variants, error);
}

static bool add_statement(const Sweep *sweep, const char *statement, Error *error)
{
    Words words = {.at = statement};
    if (sweep->scenario && words_accept(&words, "rule"))
        return add_rule_number(sweep, words, error);
    const Statement *rule = rule_matched(sweep);
    text_printf(sweep->variants, "%c%s\n%s", VARIANT_SIGN, statement, sweep->common);
    return (!rule || changes_add(sweep->variants, CHANGE_REMOVE, rule->text, error)) &&
           changes_add(sweep->variants, rule ? CHANGE_REPLACE : CHANGE_APPEND, statement, error);
}

static bool add_value(const Sweep *sweep, Word value, Error *error)
{
    Text statement = {0};
    text_printf(&statement, "%.*s%.*s%s", sweep->before.length, sweep->before.text, value.length, value.text,
                sweep->after);
    bool ok =
        statement.failed ? refuse(error, NO_MEMORY) : add_statement(sweep, text_string(&statement), error);
    text_free(&statement);
    return ok;
}

static bool take_number(const char **at, int *value)
{
    Word digits = {*at, (int)strspn(*at, "0123456789")};
    *at += digits.length;
    return digits.length > 0 && word_number(digits, value);
}

/* The range may be part of a word, as in `place red ford 1..4inf`. */
static bool expand_range(Sweep *sweep, const char *pattern, const char *dots, Error *error)
{
    const char *at = dots;
    while (at > pattern && isdigit((unsigned char)at[-1]))
        at--;
    sweep->before = (Word){pattern, (int)(at - pattern)};
    int from = 0, to = 0, step = 1;
    bool ok = take_number(&at, &from);
    at = dots + 2;
    ok = ok && take_number(&at, &to);
    if (ok && *at == '/') {
        at++;
        ok = take_number(&at, &step);
    }
    if (!ok || step < 1 || from > to)
        return refuse(error, "a range runs upwards, and is written 10..30, or 10..30/5 to go in fives");
    if ((to - from) / step >= MOST_VARIANTS)
        return refuse(error, "a sweep takes at most %d values; go in steps, as in 10..200/10", MOST_VARIANTS);
    sweep->after = at;
    for (int i = 0; ok && i <= (to - from) / step; i++) {
        char digits[12];
        snprintf(digits, sizeof digits, "%d", from + i * step);
        ok = add_value(sweep, word_of(digits), error);
    }
    return ok;
}

static bool expand_list(Sweep *sweep, const char *pattern, const char *bar, Error *error)
{
    const char *at = bar;
    while (at > pattern && !isspace((unsigned char)at[-1]))
        at--;
    sweep->before = (Word){pattern, (int)(at - pattern)};
    sweep->after = at + strcspn(at, " \t");
    while (at < sweep->after) {
        Word value = {at, (int)strcspn(at, "| \t")};
        if (!add_value(sweep, value, error))
            return false;
        at += value.length + (at[value.length] == '|');
    }
    return true;
}

static bool expand_option(Sweep *sweep, const Game *game, Word name, Error *error)
{
    Suggestion suggestion = {.word = name};
    const OptionRule *rule = NULL;
    for (int i = 0; (rule = game_option(game, i)) && !word_is(name, rule->name); i++)
        suggestion_offer(&suggestion, rule->name);
    if (!rule) {
        error_set(error, "%s has no option '%.*s'", game->title, WORD(name));
        suggestion_append(&suggestion, error);
        return false;
    }
    char before[80];
    snprintf(before, sizeof before, "option %s ", rule->name);
    sweep->before = word_of(before);
    bool ok = true;
    for (int i = 0; ok && i < COUNT_OF(rule->values) && rule->values[i]; i++)
        ok = add_value(sweep, word_of(rule->values[i]), error);
    sweep->before = word_of("");
    return ok;
}

static bool expand(Sweep sweep, const char *pattern, const Game *game, Error *error)
{
    const char *dots = strstr(pattern, ".."), *bar = strchr(pattern, '|');
    if (dots)
        return expand_range(&sweep, pattern, dots, error);
    if (bar)
        return expand_list(&sweep, pattern, bar, error);
    Words words = {.at = pattern};
    Word name;
    if (words_accept(&words, "option") && read_word(&words, "an option", &name, NULL) && !words_left(&words))
        return expand_option(&sweep, game, name, error);
    return refuse(error, "nothing in it varies; write 'limit 10..30/5', 'ties red|blue' or 'option NAME'");
}

bool sweep_expand(const char *pattern, const Game *game, const char *common, Text *variants, Error *error)
{
    return expand((Sweep){.after = "", .common = common, .variants = variants}, pattern, game, error);
}

bool sweep_file(const char *pattern, const char *file, const char *common, Text *variants, Error *error)
{
    /* The common changes may be good only together with the swept one. The study will judge of that. */
    Session *session = changes_apply(file, common, NULL, NULL);
    if (!session && !(session = changes_apply(file, "", NULL, error)))
        return false;
    const Scenario *scenario = session_stack(session)->outer.scenario;
    bool expanded = expand((Sweep){.after = "", .common = common, .variants = variants, .scenario = scenario},
                           pattern, scenario->game, error);
    session_close(session);
    return expanded;
}
