/* Expands a range, a list or an option into variants. */
#include "lab/variants/sweep.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "lab/variants/changes.h"

typedef struct Sweep {
    Word before; /* the pattern on each side of the part that varies */
    const char *after;
    const char *common;
    Text *variants;
} Sweep;

static bool add_value(const Sweep *sweep, Word value, Error *error)
{
    Text statement = {0};
    text_printf(&statement, "%.*s%.*s%s", sweep->before.length, sweep->before.text, value.length, value.text,
                sweep->after);
    text_printf(sweep->variants, "%c%s\n%s", VARIANT_SIGN, text_string(&statement), sweep->common);
    bool ok = statement.failed ? refuse(error, NO_MEMORY)
                               : changes_add(sweep->variants, CHANGE_APPEND, text_string(&statement), error);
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

bool sweep_expand(const char *pattern, const Game *game, const char *common, Text *variants, Error *error)
{
    Sweep sweep = {.after = "", .common = common, .variants = variants};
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
