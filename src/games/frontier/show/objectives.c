/* Objectives of several squares, and the points that an objective earns, as data and in words. */
#include "games/frontier/notation/statements.h"
#include "games/frontier/show/show.h"
#include "games/frontier/show/surprises.h"

static void write_extent(const Setup *setup, int index, Text *out)
{
    int count = 0;
    for (int n = 0; n < square_count(setup); n++)
        if (setup->ground[nth_square(setup, n)].objective == index + 1)
            text_printf(out, "%s%s", count++ ? ", " : "", SQUARE(nth_square(setup, n)));
}

/* Nothing, for an objective as the rulebook has it. */
static Phrase rule_phrase(const Objective *objective)
{
    Phrase phrase = {""};
    if (objective->large)
        phrase_add(&phrase, "%s",
                   objective->holding == HELD_BY_MOST
                       ? "The side with more pieces in it holds it; with equal numbers, nobody does."
                       : "A side holds it by having the only pieces in it; with both there, nobody does.");
    if (objective->earns)
        phrase_add(&phrase, "%sIts holder earns %d point%s as each sequence ends.",
                   objective->large ? " " : "", objective->earns, plural(objective->earns));
    return phrase;
}

void frontier_put_extent(Json *json, const Setup *setup, int index)
{
    const Objective *objective = &setup->objectives[index];
    put_array(json, "squares");
    for (int n = 0; n < square_count(setup); n++)
        if (setup->ground[nth_square(setup, n)].objective == index + 1)
            put_string(json, NULL, SQUARE(nth_square(setup, n)));
    put_close(json);
    put_string(json, "held", frontier_holding_names[objective->holding]);
    put_int(json, "earns", objective->earns);
    put_string(json, "rule", rule_phrase(objective).text);
}

void frontier_tell_earning(const Setup *setup, const Position *position, int index, Events *events)
{
    const Objective *objective = &setup->objectives[index];
    int holder = position->holder[index];
    Json *json = event_begin(events, "earn", holder, "%s earned %d point%s for holding %s.", SIDE(holder),
                             objective->earns, plural(objective->earns), PLACE(objective->square));
    put_string(json, "square", SQUARE(objective->square));
    put_int(json, "points", objective->earns);
    event_end(events);
}

void sheet_objectives(const Sheet *sheet)
{
    const Setup *setup = sheet->setup;
    for (int i = 0; i < setup->objective_count; i++) {
        const Objective *objective = &setup->objectives[i];
        Text extent = {0};
        if (objective->large) {
            text_add(&extent, " It covers ");
            write_extent(setup, i, &extent);
            text_add(&extent, ".");
        }
        if (objective->large || objective->earns)
            sheet_say(sheet, SURPRISES, "The objective at %s is worth %d at the end.%s %s",
                      PLACE(objective->square), objective->points, text_string(&extent),
                      rule_phrase(objective).text);
        text_free(&extent);
    }
}
