/* Reads and writes the names and IDs of divisions. */
#include "games/marnon/notation/divisions.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_DIVISION_NAME = 40 };

Phrase division_numbered(int kind, uint32_t number)
{
    static const char *const arms[] = {
        [INF] = "Foot", [CAV] = "Horse", [ART] = "Artillery", [ENG] = "Engineers"};
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    bool plain = number % 10 > 3 || number / 10 % 10 == 1;
    return phrase_of("%u%s %s", number, endings[plain ? 0 : number % 10], arms[kind]);
}

Phrase division_name(const Journal *journal, const Division *division)
{
    const char *own = journal_entry(journal, division->name);
    return own ? phrase_of("%s", own) : division_numbered(division->kind, division->number);
}

Phrase division_id(const Division *division)
{
    return phrase_of("%s%u", marnon_kind_words[division->kind], division->number);
}

bool division_read(const Setup *setup, const Journal *journal, int side, Words *words, Division **division,
                   Error *error)
{
    Word id;
    if (!read_word(words, "a division's ID, such as inf3", &id, error))
        return false;
    Divisions *divisions = divisions_of(journal);
    for (int i = 0; i < divisions->count; i++) {
        *division = &divisions->all[i];
        if ((*division)->side == side && !(*division)->lost && word_is(id, division_id(*division).text))
            return true;
    }
    return refuse(
        error, "%s has no division '%.*s' on the map; the roll of honour gives each one's ID, such as inf3",
        army_name(setup, side), WORD(id));
}

bool division_read_name(Words *words, Phrase *name, Error *error)
{
    Word text;
    if (!read_text(words, "the division's name", &text, error))
        return false;
    return (word_copy(text, name->text, sizeof name->text, false) &&
            text_width(name->text) <= LONGEST_DIVISION_NAME) ||
           refuse(error, "a division's name can have at most %d letters", LONGEST_DIVISION_NAME);
}

bool marnon_read_division_name(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    DivisionName named = {.line = words->line};
    Phrase name;
    if (!read_side(words, &named.side, error) || !marnon_read_area(setup, words, &named.area, error) ||
        !read_choice(words, "the kind of division", marnon_kind_words, TROOP_KINDS, &named.kind, error) ||
        !division_read_name(words, &name, error))
        return false;
    if (!setup->division_names)
        setup->division_names = scenario_allocate(scenario, sizeof(DivisionNames));
    if (!setup->division_names)
        return refuse(error, NO_MEMORY);
    if (setup->division_names->count == MOST_DIVISION_NAMES)
        return refuse(error, "a war can name at most %d divisions", MOST_DIVISION_NAMES);
    uint32_t number = (uint32_t)strtoull(name.text, NULL, 10);
    if (strcmp(division_numbered(named.kind, number).text, name.text) == 0 &&
        !division_number_reserved(setup, named.side, named.kind, number))
        named.number = number;
    named.text = scenario_keep(scenario, word_of(name.text));
    setup->division_names->names[setup->division_names->count++] = named;
    return true;
}

/* ---- Restating ---- */

static void write_name(const Setup *setup, DivisionName name, Text *out)
{
    text_printf(out, "name-division %s %s %s %s\n", side_word(name.side), setup->areas[name.area].id,
                marnon_kind_words[name.kind], name.text);
}

void divisions_restate(const Setup *setup, const Journal *journal, Text *out)
{
    const Divisions *divisions = divisions_of(journal);
    for (const Division *each = divisions->all; each < divisions->all + divisions->count; each++) {
        Phrase name = division_name(journal, each);
        if (!each->lost)
            write_name(
                setup,
                (DivisionName){.side = each->side, .area = each->area, .kind = each->kind, .text = name.text},
                out);
    }
    int room = MOST_DIVISION_NAMES - divisions->count;
    for (int i = 0; setup->division_names && i < setup->division_names->count; i++)
        if (!divisions->names_given[i] && room-- > 0)
            write_name(setup, setup->division_names->names[i], out);
}
