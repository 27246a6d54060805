#include "games/frontier/rules/columns.h"

#include "games/frontier/rules/missions.h"

DieTable frontier_arrival_table(const Column *column)
{
    DieTable table = {0};
    if (column->needs > 1)
        die_table_add(&table, 0, faces_between(1, column->needs - 1));
    die_table_add(&table, 1, faces_between(column->needs, FACES));
    return table;
}

DieTable frontier_entry_table(const Column *column)
{
    DieTable table = {0};
    for (int i = 0; i < column->entry_count; i++)
        die_table_add(&table, i, column->entries[i].faces);
    return table;
}

/* The column's pieces that are due: those that have an entry, or those that have still to be rolled for. */
static Slots due_pieces(const Setup *setup, const Position *position, int column, bool with_entry)
{
    int side = position->common.mover;
    Slots due = 0;
    for (Slots set = position->waiting[side]; set; set = rest_of(set)) {
        Marcher marcher = reserves_in(setup, position)->marchers[first_id(side, set)];
        if (marcher.column == column + 1 && marcher.due <= position->common.round &&
            (marcher.entry > 0) == with_entry)
            due |= (Slots)1 << first_of(set);
    }
    return due;
}

static void bring_on(const Setup *setup, Position *position, Slots pieces, Events *events)
{
    for (; pieces; pieces = rest_of(pieces)) {
        int id = first_id(position->common.mover, pieces);
        frontier_enter(setup, position, id, frontier_prospect(setup, position, id).entries[0], events);
    }
}

static void take_entry(const Setup *setup, Position *position, int entry, Events *events)
{
    Slots pieces = due_pieces(setup, position, position->subject, false);
    for (Slots set = pieces; set; set = rest_of(set))
        reserves_of(setup, position)->marchers[first_id(position->common.mover, set)].entry =
            (uint8_t)(entry + 1);
    bring_on(setup, position, pieces, events);
}

static bool await_die(Position *position, Phase phase)
{
    position->phase = (uint8_t)phase;
    state_await_dice(&position->common, 1);
    return false;
}

/* The column in Position.subject is coming. Says whether its entry is settled. */
static bool choose_entry(const Setup *setup, Position *position, Events *events)
{
    if (setup->columns[position->subject].entry_count > 1)
        return await_die(position, PHASE_ENTRY);
    take_entry(setup, position, 0, events);
    return true;
}

bool frontier_bring_columns(const Setup *setup, Position *position, int first, Events *events)
{
    for (int column = first; column < setup->column_count; column++) {
        bring_on(setup, position, due_pieces(setup, position, column, true), events);
        if (!due_pieces(setup, position, column, false))
            continue;
        position->subject = (uint8_t)column;
        if (setup->columns[column].needs > 1)
            return await_die(position, PHASE_ARRIVAL);
        if (!choose_entry(setup, position, events))
            return false;
    }
    position->subject = 0;
    return true;
}

bool frontier_roll_column(const Setup *setup, Position *position, const uint8_t *faces, Events *events)
{
    const Column *column = &setup->columns[position->subject];
    DieTable entries = frontier_entry_table(column);
    emit(events, setup, position, EVENT_COLUMN, .faces = faces);
    if (position->phase == PHASE_ENTRY)
        take_entry(setup, position, die_table_row(&entries, faces[0]), events);
    else if (faces[0] >= column->needs && !choose_entry(setup, position, events))
        return false;
    return frontier_bring_columns(setup, position, position->subject + 1, events);
}
