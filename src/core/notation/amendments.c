/* Reads the header again with a statement that the umpire adds. */
#include "core/notation/amendments.h"

#include <string.h>

#include "core/notation/common.h"
#include "core/notation/conditional.h"
#include "core/notation/passes.h"
#include "core/notation/reading.h"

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
    Scenario *copy = reading_read(first, scenario->holding, scenario->amendment, &unused);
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
        !readings_are_small_enough(first, first->alternatives->count + 1))
        return refuse(error, "the ground of this game cannot be changed any more often");
    Scenario *reading = reading_read(first, holding, amendment, &own);
    if (reading && !reading->out_of_memory)
        scenario_finish(reading, &own);
    if (!reading || reading->out_of_memory || own.count) {
        scenario_free(reading);
        return refuse(error, "%s", own.count ? own.kept[0].message : NO_MEMORY);
    }
    reading->fingerprint = scramble(first->fingerprint + (uint64_t)first->alternatives->count);
    reading_adopt(first, reading);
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
    readings_share_sizes(alternatives);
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
