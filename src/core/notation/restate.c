/* Copies a header, less the statements that play has outdated. */
#include "core/notation/restate.h"

#include "core/army/commentary.h"
#include "core/incidents/restate.h"
#include "core/notation/conditional.h"

int restate_rounds_past(const State *state)
{
    return state->round > 1 ? state->round - 1 : 0;
}

/* Whether the line still waits for the dice of the set-up or for an event, or never did. */
static bool is_unsettled(const Scenario *scenario, const char *line)
{
    Conditional conditional = conditional_of(scenario, line);
    Words words = {.at = line};
    if (scenario_undecided(scenario))
        return true;
    if (words_accept(&words, "choice") ||
        (words_accept(&words, "surprise") && word_find(words_peek(&words), scenario->alternatives->choices,
                                                       scenario->alternatives->choice_count) >= 0))
        return false;
    return !conditional.needs || (conditional.after_event && !(conditional.needs & scenario->holding));
}

static void write_amendments(const Scenario *scenario, Text *out)
{
    for (int n = 1; scenario->amendment && n <= scenario->amendment->count; n++) {
        const Amendment *amendment = scenario->amendment;
        while (amendment->count > n)
            amendment = amendment->earlier;
        text_printf(out, "%s\n", amendment->statement);
    }
}

/* What has been settled is said outright, in the order in which it was read. */
static const char *restated(const Scenario *scenario, const char *line, Certainty certainty)
{
    Conditional conditional = conditional_of(scenario, line);
    if (certainty == ALWAYS)
        return is_unsettled(scenario, line) ? line : NULL;
    return certainty_of(conditional) == certainty && (conditional.needs & scenario->holding)
               ? conditional.statement
               : NULL;
}

void restate_header(const Scenario *scenario, const State *state, const char *const *stale, int stale_count,
                    Text *out)
{
    text_printf(out, "sandtable 1\ngame %s\n", scenario->game->name);
    for (Certainty certainty = ALWAYS; certainty <= AFTER_EVENT; certainty++)
        for (int i = 0; i < scenario->statement_count; i++) {
            const char *line = restated(scenario, scenario->statements[i].text, certainty);
            Word keyword = first_word(line ? line : "");
            if (line && !scenario_undecided(scenario) &&
                incidents_restate_line(scenario, state, keyword, scenario->statements[i].line, out))
                continue;
            if (line && !word_is(keyword, "limit") && !commentary_owns(scenario, line) &&
                word_find(keyword, stale, stale_count) < 0)
                text_printf(out, "%s\n", line);
        }
    write_amendments(scenario, out);
    int past = restate_rounds_past(state);
    int left = scenario->limit - past;
    text_printf(out, "\n# As things stood in %s %d of a game\nlimit %d\n", scenario->game->round_name,
                past + 1, left > 1 ? left : 1);
    if (!scenario_undecided(scenario))
        incidents_restate(scenario, state, out);
}
