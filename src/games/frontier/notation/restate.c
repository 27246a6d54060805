#include "games/frontier/notation/restate.h"

#include "core/notation/restate.h"
#include "games/frontier/notation/notation.h"
#include "games/frontier/notation/tasks.h"
#include "games/frontier/rules/blinds.h"
#include "games/frontier/rules/marchers.h"
#include "games/frontier/rules/victory.h"

static void write_pieces(const Setup *setup, const Position *position, int side, Text *out)
{
    for (Slots set = position->standing[side]; set; set = rest_of(set)) {
        int id = first_id(side, set);
        const Piece *piece = &position->pieces[id];
        text_printf(out, "piece %s %s %s %s\n", side_word(side), troop_of(setup, position, id)->name,
                    SQUARE(piece->square), facing_name(setup, piece->facing));
        int damage = troop_of(setup, position, id)->strength - position->strengths[id];
        if (damage)
            text_printf(out, "damage %s %d\n", SQUARE(piece->square), damage);
        if (frontier_column_of(setup, position, id))
            text_printf(out, "member %s %s\n", frontier_column_of(setup, position, id)->name,
                        SQUARE(piece->square));
        if (position->pinned[side] & slot_bit(id))
            text_printf(out, "pinned %s\n", SQUARE(piece->square));
        const char *name = frontier_given_name(setup, position, id, piece->troop);
        if (name)
            text_printf(out, "name %s %s\n", SQUARE(piece->square), name);
    }
}

static void write_entry(const Setup *setup, const EntryPoint *entry, Text *out)
{
    for (int i = 0; i < entry->count; i++)
        text_printf(out, " %s", SQUARE(entry->squares[i]));
    text_printf(out, " %s\n", facing_name(setup, entry->facing));
}

static int waves_left(const Setup *setup, const Position *position, const Column *column)
{
    return column->waves - reserves_in(setup, position)->waves[column - setup->columns];
}

/* A piece that only waits for room needs its column no more, unless that has waves or is a surprise. Says
   whether the piece is numbered among the side's arrivals in the order written. */
static bool write_arrival(const Setup *setup, const Position *position, int id, Text *out)
{
    const Column *column = frontier_column_of(setup, position, id);
    const Unit *unit = &setup->forces[side_of(id)].units[slot_of(id)];
    const char *side = side_word(side_of(id)), *troop = troop_of(setup, position, id)->name;
    Prospect prospect = frontier_prospect(setup, position, id);
    int due = greater(1, prospect.due - restate_rounds_past(&position->common));
    if (!column || (reserves_in(setup, position)->marchers[id].entry && !column->surprise &&
                    !waves_left(setup, position, column))) {
        text_printf(out, "arrive %d %s %s", due, side, troop);
        write_entry(setup, prospect.entries, out);
    } else if (unit->due && !unit->wave) {
        text_printf(out, "column %s %s %s\n", column->name, side, troop);
    } else {
        text_printf(out, "wave-due %s %s %d\n", column->name, troop, lesser(due, MOST_ROUNDS));
        return false;
    }
    return true;
}

static void write_arrivals(const Setup *setup, const Position *position, int side, Text *out)
{
    int count = 0;
    for (Slots set = position->waiting[side]; set; set = rest_of(set)) {
        const char *name = setup->forces[side].units[first_of(set)].name;
        if (!write_arrival(setup, position, first_id(side, set), out))
            continue;
        count++;
        if (name)
            text_printf(out, "name-arrival %s %d %s\n", side_word(side), count, name);
    }
}

/* Their `enter` statements still hold. */
static void write_columns(const Setup *setup, const Position *position, Text *out)
{
    for (const Column *column = setup->columns; column < setup->columns + setup->column_count; column++) {
        text_printf(out, "column %s %s\ndue %s %d on %d+\n", column->name, side_word(column->side),
                    column->name, greater(1, column->due - restate_rounds_past(&position->common)),
                    column->needs);
        if (waves_left(setup, position, column))
            text_printf(out, "waves %s %d after %d\n", column->name, waves_left(setup, position, column),
                        column->after);
    }
}

/* Of results that come only once, those that are left. */
static void write_blinds(const Setup *setup, const Position *position, Text *out)
{
    for (int troop = real_troops(setup); troop < setup->troop_count; troop++) {
        const Blind *blind = blind_of(setup, &setup->troops[troop]);
        uint64_t cards = frontier_cards_left(setup, position, troop);
        text_printf(out, "blind %s as %s%s", setup->troops[troop].name, setup->troops[blind->model].name,
                    !cards        ? " among nothing"
                    : blind->once ? " among"
                                  : "");
        for (; cards; cards = rest_of(cards)) {
            int card = first_of(cards), last = card;
            while (!blind->once && last + 1 < FACES && blind->cards[last + 1] == blind->cards[card]) {
                last++;
                cards = rest_of(cards);
            }
            if (!blind->once)
                text_printf(out, " %d", card + 1);
            if (last > card)
                text_printf(out, "-%d", last + 1);
            text_printf(out, " %s", frontier_revealed_word(setup, blind->cards[card]));
        }
        text_add_char(out, '\n');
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
    for (Slots set = frontier_enlisted(setup, position, side) & (position->lost[side] | position->left[side]);
         set; set = rest_of(set)) {
        int id = first_id(side, set);
        gone += troop_of(setup, position, id)->strength;
        lost += troop_of(setup, position, id)->strength - position->strengths[id];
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
    static const char *const stale[] = {
        "piece",  "name", "arrive", "name-arrival", "break",  "objective", "damage", "pinned", "casualties",
        "column", "due",  "waves",  "wave-due",     "member", "blind",     "task",   "deploy"};
    if (!read_end(words, error))
        return false;
    Text file = {0};
    restate_header(&setup->common, &position->common, stale,
                   COUNT_OF(stale) - (position->phase == PHASE_DEPLOY), &file);
    write_objectives(setup, position, &file);
    write_blinds(setup, position, &file);
    write_columns(setup, position, &file);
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
