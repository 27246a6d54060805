#include "games/frontier/rules/outcome.h"

#include "games/frontier/rules/position.h"

int frontier_tray_count(const Scenario *scenario, const State *state, int side)
{
    return state ? position_of(state)->slots_used[side] : setup_of(scenario)->forces[side].count;
}

static Fate fate_of(const Position *position, int side, int slot)
{
    if (has(position->lost[side], slot))
        return FATE_LOST;
    if (has(position->left[side], slot))
        return FATE_LEFT;
    return has(position->waiting[side], slot) ? FATE_WAITING : FATE_STANDING;
}

Tray frontier_tray(const Scenario *scenario, const State *state, int side, int number)
{
    const Setup *setup = setup_of(scenario);
    const OrderOfBattle *force = &setup->forces[side];
    const Unit *unit = &force->units[number];
    if (!state)
        return (Tray){setup->troops[unit->troop].name, unit->name, unit->due ? FATE_WAITING : FATE_STANDING,
                      false};
    const Position *position = position_of(state);
    return (Tray){troop_of(setup, position, id_of(side, number))->name, unit->name,
                  fate_of(position, side, number), number >= force->count};
}

int frontier_break_point(const Scenario *scenario, int side)
{
    return setup_of(scenario)->forces[side].break_at;
}
