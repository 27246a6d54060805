/* Reads every alternative of a header, and reports what is wrong in any. */
#include "core/notation/readings.h"

#include <string.h>

#include "core/incidents/incidents.h"

#include "core/notation/conditional.h"
#include "core/notation/lines.h"
#include "core/notation/passes.h"
#include "core/notation/reading.h"
#include "core/text/phrase.h"

static bool is_whole(Scenario *first, const Scenario *reading)
{
    first->out_of_memory |= !reading || reading->out_of_memory;
    return reading && !reading->out_of_memory;
}

/* Puts the reading's spelling of each conditional statement into the header. */
static void keep_canonical(Scenario *first, const Scenario *reading, Problems *problems)
{
    Text line = {0};
    Error error;
    for (int n = 0, i = 0; n < reading->statement_count; n++) {
        const Statement *own = &reading->statements[n];
        for (i = own->line < first->statements[i].line ? 0 : i; first->statements[i].line != own->line;)
            i++;
        Statement *whole = &first->statements[i];
        int prefix = (int)(conditional_of(first, whole->text).statement - whole->text);
        if (!prefix)
            continue;
        text_cut(&line, 0);
        text_printf(&line, "%.*s%s", prefix, whole->text, own->text);
        if (strcmp(whole->text, text_string(&line)) != 0)
            whole->text = scenario_keep(first, word_of(text_string(&line)));
        whole->length = prefix + own->length;
        whole->refused |= own->refused;
        if (!problems->count && !line_fits((size_t)whole->length, &error))
            problem(problems, whole->line, "%s", error.message);
    }
    first->out_of_memory |= line.failed;
    text_free(&line);
}

static bool has_line(const Error *messages, int count, int line)
{
    while (count && messages[count - 1].line != line)
        count--;
    return count > 0;
}

static void report(const Scenario *reading, const Problems *own, Problems *problems)
{
    Phrase when = {0};
    for (int i = 0, left = __builtin_popcount(reading->holding), count = left; left; i++)
        if (reading->holding >> i & 1)
            phrase_add(&when, "%s'%s'", list_joint(count - left--, count),
                       reading->alternatives->preconditions[i].name);
    for (int i = 0; i < own->count; i++)
        if (!has_line(problems->kept, problems->count, own->kept[i].line))
            problem(problems, own->kept[i].line, "%s (with %s)", own->kept[i].message, when.text);
}

/* A doubt that only some set-ups raise, such as a rule for troops that this one lacks, is none. */
static void keep_common_warnings(WarningList *common, const WarningList *own)
{
    int kept = 0;
    for (int i = 0; i < common->count; i++)
        if (has_line(own->kept, own->count, common->kept[i].line))
            common->kept[kept++] = common->kept[i];
    common->count = kept;
}

static void add_reading(Scenario *first, uint32_t holding, Problems *problems)
{
    Problems own = {0};
    Scenario *reading = reading_read(first, holding, NULL, &own);
    if (is_whole(first, reading))
        scenario_finish(reading, &own);
    if (!is_whole(first, reading)) {
        scenario_free(reading);
        return;
    }
    report(reading, &own, problems);
    keep_canonical(first, reading, problems);
    if (scenario_undecided(first) && first->alternatives->count == 1)
        problems->warnings = own.warnings;
    keep_common_warnings(&problems->warnings, &own.warnings);
    reading_adopt(first, reading);
}

/* Lists every set with one result of each choice and any of the events. Gives 0 if they are too many. */
static int list_holdings(const Alternatives *alternatives, uint32_t holdings[MOST_ALTERNATIVES])
{
    int count = 1;
    holdings[0] = 0;
    for (int i = 0; i < alternatives->precondition_count; i++) {
        const Precondition *precondition = &alternatives->preconditions[i];
        bool further = i && precondition->choice >= 0 && precondition[-1].choice == precondition->choice;
        uint32_t replaced = further ? 1U << (i - 1) : 0;
        for (int n = 0, before = count; n < before; n++) {
            if (precondition->choice >= 0 && !further)
                holdings[n] |= 1U << i;
            else if ((holdings[n] & replaced) == replaced && count == MOST_ALTERNATIVES)
                return 0;
            else if ((holdings[n] & replaced) == replaced)
                holdings[count++] = (holdings[n] & ~replaced) | 1U << i;
        }
    }
    return count;
}

static void find_differences(Scenario *first)
{
    for (int i = 0; i < first->alternatives->precondition_count; i++) {
        Scenario *alone = reading_read(first, 1U << i, NULL, &(Problems){0});
        Text difference = {0};
        if (is_whole(first, alone))
            first->game->contrast(first, alone, &difference);
        first->alternatives->preconditions[i].difference =
            scenario_keep(first, word_of(text_string(&difference)));
        first->out_of_memory |= difference.failed;
        text_free(&difference);
        scenario_free(alone);
    }
}

/* Whether some reading has an event of that name or, for a surprise, anything that can be one. */
static bool is_named(const Scenario *first, const char *name, bool surprise, Suggestion *suggestion)
{
    const Alternatives *alternatives = first->alternatives;
    Word word = word_of(name);
    bool found = surprise && word_find(word, alternatives->choices, alternatives->choice_count) >= 0;
    for (const Scenario *reading = first; reading && !found; reading = reading->next) {
        found = incidents_find(reading, word) != NO_INCIDENT ||
                (surprise && first->game->may_surprise && first->game->may_surprise(reading, word));
        for (int i = 0; i < incident_count(reading); i++)
            suggestion_offer(suggestion, incident_at(reading, i)->name);
    }
    for (int i = 0; !surprise && i < alternatives->precondition_count; i++)
        if (alternatives->preconditions[i].choice >= 0)
            suggestion_offer(suggestion, alternatives->preconditions[i].name);
    return found;
}

static void check_name(const Scenario *first, const char *name, int line, bool surprise, Problems *problems)
{
    Suggestion suggestion = {.word = word_of(name)};
    Error error;
    if (is_named(first, name, surprise, &suggestion))
        return;
    if (surprise)
        error_set(&error, "nothing is named '%s': a surprise is an event, a choice or a column", name);
    else
        error_set(&error, "there is no event '%s', and no choice has such a result", name);
    suggestion_append(&suggestion, &error);
    problem(problems, line, "%s", error.message);
}

static void make_all(Scenario *first, Problems *problems)
{
    Alternatives *alternatives = first->alternatives;
    uint32_t holdings[MOST_ALTERNATIVES];
    int count = list_holdings(alternatives, holdings);
    if (!alternatives->precondition_count)
        return;
    int line = alternatives->preconditions[alternatives->precondition_count - 1].line;
    if (!count)
        problem(
            problems, line,
            "the set-up and the ground may turn out in at most %d ways: multiply the results of each choice, "
            "and double for each event that changes the ground",
            MOST_ALTERNATIVES);
    else if (!readings_are_small_enough(first, count))
        problem(problems, line, "the header may turn out in %d ways, so it may have at most %d KiB", count,
                MOST_FILE_BYTES / 1024 / count);
    if (problems->count)
        return;
    for (int n = 0; n < count && !first->out_of_memory; n++)
        if (holdings[n])
            add_reading(first, holdings[n], problems);
    readings_share_sizes(alternatives);
    find_differences(first);
}

void readings_make(Scenario *first, Problems *problems)
{
    const Alternatives *alternatives = first->alternatives;
    make_all(first, problems);
    if (problems->count || first->out_of_memory)
        return;
    for (int i = 0; i < alternatives->precondition_count; i++)
        if (alternatives->preconditions[i].choice < 0)
            check_name(first, alternatives->preconditions[i].name, alternatives->preconditions[i].line, false,
                       problems);
    for (int i = 0; i < alternatives->surprise_count; i++)
        check_name(first, alternatives->surprises[i].name, alternatives->surprises[i].line, true, problems);
}

Scenario *readings_alone(const Scenario *first, Word name)
{
    int i = alternatives_find(first->alternatives, name);
    Problems unused = {0};
    Scenario *reading = i < 0 ? NULL : reading_read(first, 1U << i, NULL, &unused);
    if (reading && !reading->out_of_memory)
        scenario_finish(reading, &unused);
    if (reading && !reading->out_of_memory)
        return reading;
    scenario_free(reading);
    return NULL;
}
