#include "games/marnon/notation/incidents.h"

#include <string.h>

#include "games/marnon/notation/notation.h"
#include "games/marnon/rules/incidents.h"

bool marnon_select_area(const Scenario *scenario, Words *words, Selection *places, Error *error)
{
    int area = 0;
    if (!marnon_read_area(setup_of(scenario), words, &area, error))
        return false;
    select_member(places, area);
    return true;
}

bool marnon_select_kinds(const Scenario *scenario, Words *words, Selection *kinds, Error *error)
{
    (void)scenario;
    Word word;
    if (!read_word(words, "the kind of figures, such as inf, cav/art or any", &word, error))
        return false;
    if (word_is(word, "any")) {
        kinds->members[0] = (2U << LEADER) - 1;
        return true;
    }
    for (const char *at = word.text, *end = at + word.length; at <= end;) {
        const char *mark = memchr(at, '/', (size_t)(end - at));
        Word name = {at, (int)((mark ? mark : end) - at)};
        int kind = word_find(name, marnon_kind_words, LEADER + 1);
        if (kind < 0)
            return refuse(error,
                          "'%.*s' is no kind of figure: write inf, cav, art, eng or leader, or several as in "
                          "cav/art, or any",
                          WORD(name));
        select_member(kinds, kind);
        at += name.length + 1;
    }
    return true;
}

bool marnon_read_brought(Scenario *scenario, Words *words, Consequence *bring, Error *error)
{
    const Setup *setup = setup_of(scenario);
    Levy coming = {0};
    if (!marnon_read_area(setup, words, &coming.area, error) ||
        !marnon_read_force(setup, bring->side, words, &coming.force, error))
        return false;
    Levy *kept = scenario_allocate(scenario, sizeof *kept);
    if (!kept)
        return refuse(error, NO_MEMORY);
    *kept = coming;
    bring->arrival = kept;
    bring->number = troops_total(coming.force.troops);
    return true;
}
