/* Finds statements in a header, and gathers a game's proposals. */
#include "core/generate/levers.h"

Likeness statement_likeness(const char *statement, const char *words)
{
    Words have = {.at = statement}, want = {.at = words};
    while (words_left(&want)) {
        if (!words_equal(words_peek(&have), words_peek(&want)))
            return UNLIKE;
        words_take_as(&have, "");
        words_take_as(&want, "");
    }
    return words_left(&have) ? BEGINS_ALIKE : SAME_WORDS;
}

const char *statement_find(const Scenario *scenario, const char *words)
{
    for (int i = scenario->statement_count - 1; i >= 0; i--)
        if (statement_likeness(scenario->statements[i].text, words) != UNLIKE)
            return scenario->statements[i].text;
    return NULL;
}

void proposer_offer(Proposer *proposer, LeverKind kind, int favours, int size)
{
    Text *label = &proposer->label, *remove = &proposer->remove, *add = &proposer->add;
    proposer->failed |= label->failed || remove->failed || add->failed;
    if (!proposer->failed)
        proposer->visit(proposer->context,
                        &(Lever){kind, favours, size, text_string(label),
                                 remove->length ? remove->data : NULL, add->length ? add->data : NULL});
    text_cut(label, 0);
    text_cut(remove, 0);
    text_cut(add, 0);
}

void proposer_renumber(Proposer *proposer, const Scenario *scenario, const char *before, int value,
                       const char *after)
{
    const char *old = statement_find(scenario, before);
    if (old)
        text_printf(&proposer->remove, "%s\n", old);
    text_printf(&proposer->add, "%s %d%s%s\n", before, value, after[0] ? " " : "", after);
}

bool proposer_close(Proposer *proposer)
{
    text_free(&proposer->label);
    text_free(&proposer->remove);
    text_free(&proposer->add);
    return !proposer->failed;
}
