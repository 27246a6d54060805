#include "games/frontier/notation/restate.h"

#include "core/notation/restate.h"
#include "games/frontier/notation/notation.h"

static void write_pieces(const Setup *setup, const Position *position, int side, Text *out)
{
    const OrderOfBattle *force = &setup->forces[side];
    for (Slots set = position->standing[side]; set; set = rest_of(set)) {
        int id = first_id(side, set);
        const Piece *piece = &position->pieces[id];
        text_printf(out, "piece %s %s %s %s\n", side_word(side), troop_of(setup, position, id)->name,
                    SQUARE(piece->square), frontier_facing_names[piece->facing]);
        if (slot_of(id) < force->count && force->units[slot_of(id)].name)
            text_printf(out, "name %s %s\n", SQUARE(piece->square), force->units[slot_of(id)].name);
    }
}

static void write_arrivals(const Setup *setup, const Position *position, int side, Text *out)
{
    int past = restate_rounds_past(&position->common);
    int count = 0;
    for (Slots set = position->waiting[side]; set; set = rest_of(set)) {
        const Unit *unit = &setup->forces[side].units[first_of(set)];
        text_printf(out, "arrive %d %s %s", greater(1, unit->due - past), side_word(side),
                    setup->troops[unit->troop].name);
        for (int i = 0; i < unit->entry_count; i++)
            text_printf(out, " %s", SQUARE(unit->entries[i]));
        text_printf(out, " %s\n", frontier_facing_names[unit->facing]);
        count++;
        if (unit->name)
            text_printf(out, "name-arrival %s %d %s\n", side_word(side), count, unit->name);
    }
}

/* Pieces that have left the board still count towards a side's strength, so its break point falls by as many.
 */
static void write_break(const Setup *setup, const Position *position, int side, Text *out)
{
    int break_at = setup->forces[side].break_at - size_of(position->left[side]);
    if (break_at > 0)
        text_printf(out, "break %s %d\n", side_word(side), break_at);
}

static void write_objectives(const Setup *setup, const Position *position, Text *out)
{
    for (int i = 0; i < setup->objective_count; i++) {
        const Objective *objective = &setup->objectives[i];
        text_printf(out, "objective %s %d", SQUARE(objective->square), objective->points);
        if (position->holder[i] != NOBODY)
            text_printf(out, " %s", side_word(position->holder[i]));
        text_add_char(out, '\n');
    }
}

bool frontier_restate(const Setup *setup, const Position *position, Words *words, Json *json, Error *error)
{
    /* `deploy` is last, as it still holds while the sides are deploying. */
    static const char *const stale[] = {"piece", "name",      "arrive", "name-arrival",
                                        "break", "objective", "deploy"};
    if (!read_end(words, error))
        return false;
    Text file = {0};
    restate_header(&setup->common, &position->common, stale,
                   COUNT_OF(stale) - (position->phase == PHASE_DEPLOY), &file);
    write_objectives(setup, position, &file);
    for (int side = RED; side <= BLUE; side++) {
        write_pieces(setup, position, side, &file);
        write_arrivals(setup, position, side, &file);
        write_break(setup, position, side, &file);
    }
    put_text(json, "file", &file);
    return true;
}
