#include "games/frontier/notation/restate.h"

#include "core/notation/restate.h"
#include "games/frontier/notation/notation.h"
#include "games/frontier/notation/tasks.h"

static void write_pieces(const Setup *setup, const Position *position, int side, Text *out)
{
    const OrderOfBattle *force = &setup->forces[side];
    for (Slots set = position->standing[side]; set; set = rest_of(set)) {
        int id = first_id(side, set);
        const Piece *piece = &position->pieces[id];
        text_printf(out, "piece %s %s %s %s\n", side_word(side), troop_of(setup, position, id)->name,
                    SQUARE(piece->square), facing_name(setup, piece->facing));
        int damage = troop_of(setup, position, id)->strength - position->strengths[id];
        if (damage)
            text_printf(out, "damage %s %d\n", SQUARE(piece->square), damage);
        if (position->pinned[side] & slot_bit(id))
            text_printf(out, "pinned %s\n", SQUARE(piece->square));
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
        text_printf(out, " %s\n", facing_name(setup, unit->facing));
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

/* Pieces that are gone still count towards exhaustion. */
static void write_casualties(const Setup *setup, const Position *position, int side, Text *out)
{
    const OrderOfBattle *force = &setup->forces[side];
    int gone = force->strength_gone, lost = force->casualties;
    for (int slot = 0; slot < force->count; slot++)
        if (has(position->lost[side] | position->left[side], slot)) {
            gone += setup->troops[force->units[slot].troop].strength;
            lost += setup->troops[force->units[slot].troop].strength - position->strengths[id_of(side, slot)];
        }
    if (gone && force->exhausted_at)
        text_printf(out, "casualties %s %d of %d\n", side_word(side), lost, gone);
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
    static const char *const stale[] = {"piece",      "name",      "arrive", "name-arrival",
                                        "break",      "objective", "damage", "pinned",
                                        "casualties", "task",      "deploy"};
    if (!read_end(words, error))
        return false;
    Text file = {0};
    restate_header(&setup->common, &position->common, stale,
                   COUNT_OF(stale) - (position->phase == PHASE_DEPLOY), &file);
    write_objectives(setup, position, &file);
    for (int side = RED; side <= BLUE; side++) {
        write_pieces(setup, position, side, &file);
        write_arrivals(setup, position, side, &file);
        frontier_restate_tasks(setup, position, side, &file);
        write_break(setup, position, side, &file);
        write_casualties(setup, position, side, &file);
    }
    put_text(json, "file", &file);
    return true;
}
