#include "games/frontier/notation/incidents.h"

#include "games/frontier/notation/house.h"
#include "games/frontier/notation/notation.h"
#include "games/frontier/notation/statements.h"

bool frontier_select_squares(const Scenario *scenario, Words *words, Selection *places, Error *error)
{
    const Setup *setup = setup_of(scenario);
    Square a = NOWHERE, b = NOWHERE;
    if (!frontier_read_rectangle(setup, words, &a, &b, error))
        return false;
    for (int y = lesser(y_of(a), y_of(b)); y <= greater(y_of(a), y_of(b)); y++)
        for (int x = lesser(x_of(a), x_of(b)); x <= greater(x_of(a), x_of(b)); x++)
            select_member(places, square_number(setup, square_at(x, y)));
    return true;
}

bool frontier_select_troops(const Scenario *scenario, Words *words, Selection *kinds, Error *error)
{
    const Setup *setup = setup_of(scenario);
    Who who;
    if (!frontier_read_who(setup, words, &who, error))
        return false;
    for (int troop = 0; troop < setup->troop_count; troop++)
        if (fits(setup, &who, &setup->troops[troop]))
            select_member(kinds, troop);
    return true;
}

bool frontier_read_brought(Scenario *scenario, Words *words, Consequence *bring, Error *error)
{
    const Setup *setup = setup_of(scenario);
    Unit unit = {.line = words->line};
    int troop = 0, facing = NORTH;
    if (!frontier_read_troop(setup, words, &troop, error) ||
        !frontier_read_entries(setup, words, &unit, error) ||
        !frontier_read_facing(setup, words, &facing, error))
        return false;
    unit.troop = (uint8_t)troop;
    unit.facing = (uint8_t)facing;
    Unit *kept = scenario_allocate(scenario, sizeof *kept);
    if (!kept)
        return refuse(error, NO_MEMORY);
    *kept = unit;
    bring->arrival = kept;
    bring->number = setup->troops[troop].worth;
    return true;
}
