/* Selects the statements that hold in each alternative, and has header.c read them. */
#include "core/notation/readings.h"

#include <stdlib.h>
#include <string.h>

#include "core/notation/common.h"
#include "core/notation/conditional.h"
#include "core/notation/lines.h"
#include "core/notation/passes.h"
#include "core/text/phrase.h"

/* ---- One reading ---- */

static bool is_read_once(const char *line)
{
    Word keyword = first_word(line);
    return !keyword.length || word_is(keyword, "choice") || word_is(keyword, "surprise");
}

static void select_statements(const Scenario *first, Scenario *reading, Certainty wanted)
{
    for (int i = 0; i < first->statement_count; i++) {
        Conditional line = conditional_of(first, first->statements[i].text);
        if (certainty_of(line) == wanted && (!line.needs || (line.needs & reading->holding)) &&
            !is_read_once(line.statement))
            reading->statements[reading->statement_count++] =
                (Statement){.line = first->statements[i].line, .text = line.statement};
    }
}

/* Until `adopt`, it has only its own statements, with any amendment's last. NULL if memory runs out. */
static Scenario *read_with(const Scenario *first, uint32_t holding, const Amendment *amendment,
                           Problems *problems)
{
    Scenario *reading = scenario_new(first->game, first->game_line, problems);
    int amendments = amendment ? amendment->count : 0;
    if (!reading)
        return NULL;
    reading->alternatives = first->alternatives;
    reading->first = first->first;
    reading->holding = holding;
    reading->amendment = amendment;
    reading->statements =
        scenario_allocate(reading, (size_t)(first->statement_count + amendments) * sizeof(Statement));
    if (reading->statements) {
        select_statements(first, reading, ALWAYS);
        select_statements(first, reading, BY_CHOICE);
        int early = reading->statement_count;
        select_statements(first, reading, AFTER_EVENT);
        for (; amendment; amendment = amendment->earlier)
            reading->statements[reading->statement_count + amendment->count - 1].text = amendment->statement;
        reading->statement_count += amendments;
        scenario_read_statements(reading, early, problems);
    }
    return reading;
}

static bool is_whole(Scenario *first, const Scenario *reading)
{
    first->out_of_memory |= !reading || reading->out_of_memory;
    return reading && !reading->out_of_memory;
}

static size_t larger(size_t a, size_t b)
{
    return a > b ? a : b;
}

/* A state, and a list of actions, must have room for any reading's. */
static void share_sizes(Alternatives *alternatives)
{
    Scenario *first = alternatives->readings[0];
    for (int turn = 0; turn < 2; turn++)
        for (int n = 1; n < alternatives->count; n++) {
            Scenario *reading = alternatives->readings[n];
            first->state_size = reading->state_size = larger(first->state_size, reading->state_size);
            first->most_actions = reading->most_actions = larger(first->most_actions, reading->most_actions);
        }
}

static void adopt(Scenario *first, Scenario *reading)
{
    reading->statements = first->statements;
    reading->statement_count = first->statement_count;
    reading->play_line = first->play_line;
    reading->alternative = (uint8_t)first->alternatives->count;
    first->alternatives->readings[first->alternatives->count++] = reading;
    first->bytes += reading->bytes;
    reading->next = first->next;
    first->next = reading;
}

/* ---- The header's own alternatives ---- */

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
    Scenario *reading = read_with(first, holding, NULL, &own);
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
    adopt(first, reading);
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

/* All the readings together may take no more work than the largest file. */
static bool is_small_enough(const Scenario *first, int readings)
{
    size_t bytes = 0;
    for (int i = 0; i < first->statement_count; i++)
        bytes += strlen(first->statements[i].text) + 1;
    return bytes * (size_t)readings <= MOST_FILE_BYTES;
}

static void find_differences(Scenario *first)
{
    for (int i = 0; i < first->alternatives->precondition_count; i++) {
        Scenario *alone = read_with(first, 1U << i, NULL, &(Problems){0});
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

void readings_make(Scenario *first, Problems *problems)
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
    else if (!is_small_enough(first, count))
        problem(problems, line, "the header may turn out in %d ways, so it may have at most %d KiB", count,
                MOST_FILE_BYTES / 1024 / count);
    if (problems->count)
        return;
    for (int n = 0; n < count && !first->out_of_memory; n++)
        if (holdings[n])
            add_reading(first, holdings[n], problems);
    share_sizes(alternatives);
    find_differences(first);
}

Scenario *readings_alone(const Scenario *first, Word name)
{
    int i = alternatives_find(first->alternatives, name);
    Problems unused = {0};
    Scenario *reading = i < 0 ? NULL : read_with(first, 1U << i, NULL, &unused);
    if (reading && !reading->out_of_memory)
        scenario_finish(reading, &unused);
    if (reading && !reading->out_of_memory)
        return reading;
    scenario_free(reading);
    return NULL;
}

/* ---- The umpire's amendments ---- */

/* Replaying a record makes each amendment again. */
static const Scenario *find_amended(const Scenario *scenario, const char *statement)
{
    for (int n = 0; n < scenario->alternatives->count; n++) {
        const Scenario *reading = scenario->alternatives->readings[n];
        const Amendment *amendment = reading->amendment;
        if (amendment && amendment->earlier == scenario->amendment &&
            amendment->holding == scenario->holding && reading->holding == scenario->holding &&
            strcmp(amendment->statement, statement) == 0)
            return reading;
    }
    return NULL;
}

/* Reads the statement alone, for its canonical form, in a copy of the header that has no tables. */
static bool spell(Scenario *first, const Scenario *scenario, Words *words, Text *canonical, Error *error)
{
    Word keyword = words_peek(words);
    if (!conditional_is_ground(first->game, keyword, "the umpire", error))
        return false;
    const StatementRule *rule = game_statement(first->game, keyword, NULL);
    Problems unused = {0};
    Scenario *copy = read_with(first, scenario->holding, scenario->amendment, &unused);
    Words own = {.at = words->at, .echo = canonical};
    words_take_as(&own, rule->keyword);
    bool read = (copy && !copy->out_of_memory) || refuse(error, NO_MEMORY);
    read = read && rule->read(copy, &own, error) && read_end(&own, error);
    scenario_free(copy);
    words->at = own.at;
    return read && (!canonical->failed || refuse(error, NO_MEMORY));
}

static bool add_amended(Scenario *first, uint32_t holding, const Amendment *amendment, Error *error)
{
    Problems own = {0};
    if (first->alternatives->count == MOST_READINGS ||
        !is_small_enough(first, first->alternatives->count + 1))
        return refuse(error, "the ground of this game cannot be changed any more often");
    Scenario *reading = read_with(first, holding, amendment, &own);
    if (reading && !reading->out_of_memory)
        scenario_finish(reading, &own);
    if (!reading || reading->out_of_memory || own.count) {
        scenario_free(reading);
        return refuse(error, "%s", own.count ? own.kept[0].message : NO_MEMORY);
    }
    reading->fingerprint = scramble(first->fingerprint + (uint64_t)first->alternatives->count);
    adopt(first, reading);
    return true;
}

/* Reads the scenario in force again, and each that events may still lead to. */
static bool amend(Scenario *first, const Scenario *scenario, const char *statement, Error *error)
{
    Alternatives *alternatives = first->alternatives;
    int before = alternatives->count, made = scenario->amendment ? scenario->amendment->count : 0;
    if (made == MOST_AMENDMENTS)
        return refuse(error, "the umpire may change the ground at most %d times in a game", MOST_AMENDMENTS);
    Amendment *amendment = scenario_allocate(first, sizeof *amendment);
    if (!amendment)
        return refuse(error, NO_MEMORY);
    *amendment = (Amendment){scenario->amendment, scenario_keep(first, word_of(statement)), made + 1,
                             scenario->holding};
    for (int n = 0; n < before; n++) {
        const Scenario *old = alternatives->readings[n];
        if (old->amendment != scenario->amendment ||
            (old->holding & scenario->holding) != scenario->holding ||
            add_amended(first, old->holding, amendment, error))
            continue;
        while (alternatives->count > before) {
            first->next = first->next->next;
            scenario_free(alternatives->readings[--alternatives->count]);
        }
        return false;
    }
    share_sizes(alternatives);
    return true;
}

const Scenario *readings_amend(const Scenario *scenario, Words *words, Error *error)
{
    Scenario *first = scenario_first(scenario);
    Text canonical = {0};
    const Scenario *amended = NULL;
    if ((conditional_alternatives(first) || refuse(error, NO_MEMORY)) &&
        spell(first, scenario, words, &canonical, error) &&
        (find_amended(scenario, canonical.data) || amend(first, scenario, canonical.data, error))) {
        text_printf(words->echo, " %s", canonical.data);
        amended = find_amended(scenario, canonical.data);
    }
    text_free(&canonical);
    return amended;
}
