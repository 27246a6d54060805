#include "games/frontier/rules/marchers.h"

static Marcher marcher_of(const Setup *setup, const Position *position, int id)
{
    const Unit *unit = &setup->forces[side_of(id)].units[slot_of(id)];
    return position && setup->column_count ? reserves_in(setup, position)->marchers[id]
                                           : (Marcher){unit->due, unit->column, 0};
}

const Column *frontier_column_of(const Setup *setup, const Position *position, int id)
{
    int column = marcher_of(setup, position, id).column;
    return column ? &setup->columns[column - 1] : NULL;
}

Prospect frontier_prospect(const Setup *setup, const Position *position, int id)
{
    Marcher marcher = marcher_of(setup, position, id);
    const Column *column = frontier_column_of(setup, position, id);
    Prospect prospect = {.due = marcher.due, .needs = 1, .entry_count = 1};
    if (!column) {
        prospect.entries[0] = entry_of_unit(&setup->forces[side_of(id)].units[slot_of(id)]);
    } else if (marcher.entry) {
        prospect.entries[0] = column->entries[marcher.entry - 1];
        prospect.entries[0].faces = ALL_FACES;
    } else {
        prospect.needs = column->needs;
        prospect.entry_count = column->entry_count;
        memcpy(prospect.entries, column->entries, sizeof prospect.entries);
    }
    return prospect;
}

Slots frontier_unseen(const Setup *setup, const Position *position, int side)
{
    Slots unseen = 0;
    for (Slots set = position->waiting[side]; set; set = rest_of(set)) {
        const Column *column = frontier_column_of(setup, position, first_id(side, set));
        unseen |= (Slots)(column && column->surprise) << first_of(set);
    }
    return unseen;
}

void frontier_start_columns(const Setup *setup, Position *position)
{
    for (int side = RED; side <= BLUE; side++)
        for (int id = id_of(side, 0); id < id_of(side, setup->forces[side].count); id++)
            reserves_of(setup, position)->marchers[id] = marcher_of(setup, NULL, id);
}
