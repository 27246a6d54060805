#include "games/frontier/show/incidents.h"

#include "core/incidents/phrases.h"
#include "games/frontier/notation/house.h"
#include "games/frontier/notation/incidents.h"
#include "games/frontier/rules/incidents.h"
#include "games/frontier/rules/sequence.h"
#include "games/frontier/show/refusals.h"

static Phrase place_phrase(const Scenario *scenario, Word word)
{
    Word first, second;
    Square square = NOWHERE;
    if (frontier_split(word, ':', &first, &second))
        return phrase_of("%.*s to %.*s", WORD(first), WORD(second));
    frontier_word_square(setup_of(scenario), word, &square, NULL);
    return frontier_place_phrase(setup_of(scenario), square);
}

static Phrase kind_phrase(const Scenario *scenario, Word word)
{
    const Setup *setup = setup_of(scenario);
    int troop = frontier_find_troop(setup, word);
    Word any, class = word;
    if (troop >= 0)
        return frontier_troop_phrase(&setup->troops[troop]);
    frontier_split(word, '-', &any, &class);
    return word_is(class, "maxim") ? phrase_of("Maxim") : phrase_of("%.*s", WORD(class));
}

static void write_arrival(const Scenario *scenario, const Consequence *bring, Text *out)
{
    const Setup *setup = setup_of(scenario);
    const Unit *unit = bring->arrival;
    text_printf(out, "One %s piece joins %s at ", frontier_troop_phrase(&setup->troops[unit->troop]).text,
                SIDE(bring->side));
    for (int i = 0; i < unit->entry_count; i++)
        text_printf(out, "%s%s",
                    i == 0                       ? ""
                    : i == unit->entry_count - 1 ? " or "
                                                 : ", ",
                    PLACE(unit->entries[i]));
    text_printf(out, ", facing %s.", facing_name(setup, unit->facing));
}

static void put_arrival(const Scenario *scenario, const Consequence *bring, Json *json)
{
    const Setup *setup = setup_of(scenario);
    const Unit *unit = bring->arrival;
    put_string(json, "troop", setup->troops[unit->troop].name);
    put_array(json, "squares");
    for (int i = 0; i < unit->entry_count; i++)
        put_string(json, NULL, SQUARE(unit->entries[i]));
    put_close(json);
    put_string(json, "facing", facing_name(setup, unit->facing));
}

static bool at_rest(const Scenario *scenario, const State *state, Error *error)
{
    (void)scenario;
    return frontier_at_rest(position_of(state), error);
}

const IncidentHost frontier_incident_host = {
    .piece = "piece",
    .contest = "battle",
    .has_exits = true,
    .read_place = frontier_select_squares,
    .read_kinds = frontier_select_troops,
    .read_arrival = frontier_read_brought,
    .holds = frontier_holds,
    .bring = frontier_bring,
    .remove = frontier_remove,
    .end = frontier_end,
    .at_rest = at_rest,
    .suspend = frontier_suspend,
    .resume = frontier_resume,
    .place_phrase = place_phrase,
    .kind_phrase = kind_phrase,
    .write_arrival = write_arrival,
    .put_arrival = put_arrival,
};

void sheet_incidents(const Sheet *sheet)
{
    const Scenario *scenario = &sheet->setup->common;
    bool secrets = false, holds = false, brings = false;
    if (!scenario->incidents)
        return;
    sheet_section(sheet, "Events");
    sheet_say(sheet, SURPRISES,
              "Events are tested at the start of each sequence, and just before the position is judged. They "
              "happen in "
              "this order.");
    for (int i = 0; i < incident_count(scenario); i++) {
        const Incident *incident = incident_at(scenario, i);
        Text text = {0};
        secrets |= incident_is_secret(scenario, NULL, i);
        if (incident_is_secret(scenario, NULL, i))
            continue;
        holds |= incident->trigger.kind == WHEN_HOLDS;
        for (int n = 0; n < incident->count; n++)
            brings |= consequences_of(scenario, incident)[n].kind == THEN_BRING;
        write_incident(scenario, incident, &text);
        sheet_say(sheet, SURPRISES, "%s", text_string(&text));
        text_free(&text);
    }
    if (holds)
        sheet_say(sheet, SURPRISES,
                  "For an event, a side holds a place while it has a piece there and the enemy has none.");
    if (brings)
        sheet_say(sheet, SURPRISES,
                  "A piece that joins takes the first of its " CELL
                  "s that is free and out of contact, or else the "
                  "nearest that is.");
    if (secrets)
        sheet_say(sheet, SURPRISES, "Something more may happen, which is kept as a surprise.");
    sheet_end(sheet);
}
