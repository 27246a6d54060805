/* Selects the statements that hold in one alternative, and has them read. */
#include "core/notation/reading.h"

#include <string.h>

#include "core/notation/conditional.h"
#include "core/notation/lines.h"
#include "core/notation/passes.h"

/* The other readings take these from the first. */
static bool is_read_once(const char *line)
{
    static const char *const once[] = {"choice", "surprise", "image", "report-text", "report-photo"};
    Word keyword = first_word(line);
    return !keyword.length || word_find(keyword, once, COUNT_OF(once)) >= 0;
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

Scenario *reading_read(const Scenario *first, uint32_t holding, const Amendment *amendment,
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

static size_t larger(size_t a, size_t b)
{
    return a > b ? a : b;
}

void readings_share_sizes(Alternatives *alternatives)
{
    Scenario *first = alternatives->readings[0];
    for (int turn = 0; turn < 2; turn++)
        for (int n = 1; n < alternatives->count; n++) {
            Scenario *reading = alternatives->readings[n];
            first->state_size = reading->state_size = larger(first->state_size, reading->state_size);
            first->most_actions = reading->most_actions = larger(first->most_actions, reading->most_actions);
        }
}

void reading_adopt(Scenario *first, Scenario *reading)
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

bool readings_are_small_enough(const Scenario *first, int readings)
{
    size_t bytes = 0;
    for (int i = 0; i < first->statement_count; i++)
        bytes += is_read_once(first->statements[i].text) ? 1 : strlen(first->statements[i].text) + 1;
    return bytes * (size_t)readings <= MOST_FILE_BYTES;
}
