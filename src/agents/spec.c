/* Reads an agent's name and settings. */
#include "agents/spec.h"

#include <string.h>

static const char *const level_names[] = {"random", "recruit", "veteran", "marshal", "mcts", "sentry"};

static const double LEAST_SECONDS = 0.001, MOST_SECONDS = 3600, MOST_NODES = 1e12;

static bool read_level(Word name, Level *level, Error *error)
{
    int index = word_find(name, level_names, COUNT_OF(level_names));
    if (index >= 0) {
        *level = (Level)index;
        return true;
    }
    if (word_is(name, "exec"))
        return refuse(error, "another program can play only from the command line, as exec:COMMAND");
    Suggestion suggestion = {.word = name};
    for (int i = 0; i < COUNT_OF(level_names); i++)
        suggestion_offer(&suggestion, level_names[i]);
    error_set(error, "there is no agent '%.*s'", WORD(name));
    if (!suggestion_append(&suggestion, error))
        error_append(error, "; choose random, recruit, veteran, marshal or mcts");
    return false;
}

/* Digits with at most one point. Unlike strtod, it takes no sign, "nan" or locale. */
static bool read_amount(const char *text, double least, double most, double *amount)
{
    const char *point = strchr(text, '.');
    double digits = 0, scale = 1;
    for (const char *at = text; *at; at++) {
        if (at == point)
            continue;
        if (*at < '0' || *at > '9')
            return false;
        digits = 10 * digits + (*at - '0');
        if (point && at > point)
            scale *= 10;
    }
    *amount = digits / scale;
    return *amount >= least && *amount <= most;
}

static bool read_budget(const char *setting, Budget *budget, Error *error)
{
    Word name = {setting, (int)strcspn(setting, "=")};
    const char *value = setting + name.length + (setting[name.length] == '=');
    budget->timed = word_is(name, "time");
    if (!budget->timed && !word_is(name, "nodes"))
        return refuse(error, "there is no setting '%.*s'; give time=SECONDS or nodes=N", WORD(name));
    if (strchr(value, '='))
        return refuse(error, "give one setting only: time=SECONDS or nodes=N");
    if (budget->timed && !read_amount(value, LEAST_SECONDS, MOST_SECONDS, &budget->allowance))
        return refuse(error, "time is the seconds for a turn, from %g to %g, not '%.*s'", LEAST_SECONDS,
                      MOST_SECONDS, WORD(word_of(value)));
    if (!budget->timed && (strchr(value, '.') || !read_amount(value, 1, MOST_NODES, &budget->allowance)))
        return refuse(error, "nodes is a whole number from 1 to %.0f, not '%.*s'", MOST_NODES,
                      WORD(word_of(value)));
    return true;
}

bool spec_read(const char *text, Spec *spec, Error *error)
{
    Word name = {text, (int)strcspn(text, ":")};
    *spec = (Spec){.budget = {.timed = true, .allowance = 1}};
    if (!read_level(name, &spec->level, error))
        return false;
    if (!text[name.length])
        return true;
    if (spec->level != LEVEL_MARSHAL && spec->level != LEVEL_MCTS)
        return refuse(error, "%s takes no settings; only marshal and mcts do", level_names[spec->level]);
    return read_budget(text + name.length + 1, &spec->budget, error);
}
