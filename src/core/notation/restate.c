/* Copies a header, less the statements that play has outdated. */
#include "core/notation/restate.h"

#include "core/army/journal.h"
#include "core/notation/conditional.h"

int restate_rounds_past(const State *state)
{
    return state->round > 1 ? state->round - 1 : 0;
}

/* What the dice or the umpire have settled is said outright. NULL if it can no longer hold. */
static const char *settled(const Scenario *scenario, const char *line)
{
    Conditional conditional = conditional_of(scenario, line);
    Words words = {.at = line};
    if (scenario_undecided(scenario))
        return line;
    if (words_accept(&words, "choice") ||
        (words_accept(&words, "surprise") && word_find(words_peek(&words), scenario->alternatives->choices,
                                                       scenario->alternatives->choice_count) >= 0))
        return NULL;
    if (conditional.needs & scenario->holding)
        return conditional.after_event ? NULL : conditional.statement;
    return !conditional.needs || conditional.after_event ? line : NULL;
}

/* These follow the others, as the later of two statements about the same ground holds. */
static void write_changes_of_ground(const Scenario *scenario, Text *out)
{
    for (int i = 0; i < scenario->statement_count; i++) {
        Conditional conditional = conditional_of(scenario, scenario->statements[i].text);
        if (conditional.after_event && (conditional.needs & scenario->holding))
            text_printf(out, "%s\n", conditional.statement);
    }
    for (int n = 1; scenario->amendment && n <= scenario->amendment->count; n++) {
        const Amendment *amendment = scenario->amendment;
        while (amendment->count > n)
            amendment = amendment->earlier;
        text_printf(out, "%s\n", amendment->statement);
    }
}

void restate_header(const Scenario *scenario, const State *state, const char *const *stale, int stale_count,
                    Text *out)
{
    text_printf(out, "sandtable 1\ngame %s\n", scenario->game->name);
    for (int i = 0; i < scenario->statement_count; i++) {
        const char *line = settled(scenario, scenario->statements[i].text);
        Word keyword = first_word(line ? line : "");
        if (line && !word_is(keyword, "limit") && !journal_owns(scenario, line) &&
            word_find(keyword, stale, stale_count) < 0)
            text_printf(out, "%s\n", line);
    }
    write_changes_of_ground(scenario, out);
    int past = restate_rounds_past(state);
    int left = scenario->limit - past;
    text_printf(out, "\n# As things stood in %s %d of a game\nlimit %d\n", scenario->game->round_name,
                past + 1, left > 1 ? left : 1);
}
