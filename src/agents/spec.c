/* Reads an agent's name and settings. */
#include "agents/spec.h"

#include <string.h>

#include "agents/threads.h"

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
static bool read_amount(Word word, double least, double most, double *amount)
{
    const char *point = memchr(word.text, '.', (size_t)word.length);
    double digits = 0, scale = 1;
    for (const char *at = word.text; at < word.text + word.length; at++) {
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

static bool read_count(const char *name, Word value, double most, double *count, Error *error)
{
    return (!memchr(value.text, '.', (size_t)value.length) && read_amount(value, 1, most, count)) ||
           refuse(error, "%s is a whole number from 1 to %.0f, not '%.*s'", name, most, WORD(value));
}

static bool read_threads(Word value, Spec *spec, Error *error)
{
    double count = 0;
    if (spec->level != LEVEL_MARSHAL)
        return refuse(error, "only the marshal can use threads");
    if (spec->threads)
        return refuse(error, "threads is given twice");
    if (!read_count("threads", value, MOST_SEARCH_THREADS, &count, error))
        return false;
    spec->threads = (int)count;
    return true;
}

static bool read_setting(Word name, Word value, Spec *spec, Error *error)
{
    Budget *budget = &spec->budget;
    if (word_is(name, "threads"))
        return read_threads(value, spec, error);
    if (!word_is(name, "time") && !word_is(name, "nodes"))
        return refuse(error, "there is no setting '%.*s'; give time=SECONDS, nodes=N or threads=N",
                      WORD(name));
    if (budget->allowance > 0)
        return refuse(error, "give one setting only of time=SECONDS and nodes=N");
    budget->timed = word_is(name, "time");
    if (!budget->timed)
        return read_count("nodes", value, MOST_NODES, &budget->allowance, error);
    return read_amount(value, LEAST_SECONDS, MOST_SECONDS, &budget->allowance) ||
           refuse(error, "time is the seconds for a turn, from %g to %g, not '%.*s'", LEAST_SECONDS,
                  MOST_SECONDS, WORD(value));
}

bool spec_read(const char *text, Spec *spec, Error *error)
{
    Word name = {text, (int)strcspn(text, ":")};
    *spec = (Spec){0};
    if (!read_level(name, &spec->level, error))
        return false;
    if (text[name.length] && spec->level != LEVEL_MARSHAL && spec->level != LEVEL_MCTS)
        return refuse(error, "%s takes no settings; only marshal and mcts do", level_names[spec->level]);
    for (const char *at = text + name.length; *at;) {
        Word setting = {at + 1, (int)strcspn(at + 1, "=,")};
        at = setting.text + setting.length;
        at += *at == '=';
        Word value = {at, (int)strcspn(at, ",")};
        at += value.length;
        if (!read_setting(setting, value, spec, error))
            return false;
    }
    if (spec->budget.allowance == 0)
        spec->budget = (Budget){.timed = true, .allowance = 1};
    return true;
}
