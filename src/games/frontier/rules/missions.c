#include "games/frontier/rules/missions.h"

#include "games/frontier/rules/events.h"
#include "games/frontier/rules/marchers.h"

Slots frontier_deployable(const Setup *setup, const Position *position, int side)
{
    Slots slots = 0;
    for (Slots set = position->standing[side]; set; set = rest_of(set)) {
        int id = first_id(side, set);
        if (ground_is(setup, position->pieces[id].square, DEPLOY_ZONE << side))
            slots |= slot_bit(id);
    }
    return slots;
}

unsigned frontier_setting_facings(const Setup *setup, const Position *position, int id, Square to)
{
    const Piece *piece = &position->pieces[id];
    int side = side_of(id);
    if (!ground_is(setup, to, DEPLOY_ZONE << side) || ground_is(setup, to, BLOCKED) ||
        (to != piece->square && occupied(position, to)) || fronts_on(position, side, to))
        return 0;
    unsigned facings = any_facing(setup) & ~engaging_facings(setup, position, side, to);
    return to == piece->square ? facings & ~(1U << piece->facing) : facings;
}

int frontier_settings(const Setup *setup, const Position *position, int id, Stop stops[MOST_SQUARES])
{
    int count = 0;
    for (int y = 0; y < setup->height; y++)
        for (int x = 0; x < setup->width; x++) {
            unsigned facings = frontier_setting_facings(setup, position, id, square_at(x, y));
            if (facings)
                stops[count++] = (Stop){(uint16_t)square_at(x, y), (uint16_t)facings};
        }
    return count;
}

void frontier_set(const Setup *setup, Position *position, Decision set, Events *events)
{
    int id = piece_at(position, set.from);
    emit(events, setup, position, EVENT_SET, .decision = set);
    position->fresh &= ~slot_bit(id);
    shift_piece(setup, position, id, set.to, set.facing);
}

Square frontier_free_entry(const Setup *setup, const Position *position, int side, EntryPoint entry)
{
    for (int i = 0; i < entry.count; i++) {
        Square square = entry.squares[i];
        if (!occupied(position, square) && !ground_is(setup, square, BLOCKED) &&
            !contact_at(setup, position, side, square, entry.facing))
            return square;
    }
    return NOWHERE;
}

void frontier_come_on(const Setup *setup, Position *position, int id, Square square, int facing)
{
    stand_piece(setup, position, id, square, facing);
    position->waiting[side_of(id)] &= ~slot_bit(id);
    position->standing[side_of(id)] |= slot_bit(id);
}

void frontier_enter(const Setup *setup, Position *position, int id, EntryPoint entry, Events *events)
{
    Square square = frontier_free_entry(setup, position, side_of(id), entry);
    if (square != NOWHERE)
        frontier_come_on(setup, position, id, square, entry.facing);
    emit(events, setup, position, EVENT_ARRIVAL, .id = id);
}

void frontier_arrive(const Setup *setup, Position *position, int side, Events *events)
{
    for (Slots set = position->waiting[side]; set; set = rest_of(set)) {
        int id = first_id(side, set);
        const Unit *unit = &setup->forces[side].units[slot_of(id)];
        if (unit->due <= position->common.round && !frontier_column_of(setup, position, id))
            frontier_enter(setup, position, id, entry_of_unit(unit), events);
    }
}
