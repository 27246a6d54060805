/* Copies a header, less the statements that play has outdated. */
#include "core/notation/restate.h"

#include "core/army/journal.h"

int restate_rounds_past(const State *state)
{
    return state->round > 1 ? state->round - 1 : 0;
}

void restate_header(const Scenario *scenario, const State *state, const char *const *stale, int stale_count,
                    Text *out)
{
    text_printf(out, "sandtable 1\ngame %s\n", scenario->game->name);
    for (int i = 0; i < scenario->statement_count; i++) {
        const char *line = scenario->statements[i].text;
        Word keyword = first_word(line);
        if (!word_is(keyword, "limit") && !journal_owns(scenario, line) &&
            word_find(keyword, stale, stale_count) < 0)
            text_printf(out, "%s\n", line);
    }
    int past = restate_rounds_past(state);
    int left = scenario->limit - past;
    text_printf(out, "\n# As things stood in %s %d of a game\nlimit %d\n", scenario->game->round_name,
                past + 1, left > 1 ? left : 1);
}
