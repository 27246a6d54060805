/* Builds the move tables, by a depth-first search from each square. */
#include "games/frontier/rules/routes.h"

#include <string.h>

enum { MOST_STEPS = 2 * LONGEST_TABLED_MOVE, MOST_DESTINATIONS = 2 * MOST_STEPS * (MOST_STEPS + 1) + 1 };

/* The walk of every route from one square. */
typedef struct RouteSearch {
    const Setup *setup;
    int footing, allowance;
    int count;
    Destination destinations[MOST_DESTINATIONS];
    uint8_t number[CELLS]; /* of each square's destination, from 1 */
    bool on_route[CELLS];
} RouteSearch;

static Destination *destination_at(RouteSearch *search, Square square)
{
    if (!search->number[square]) {
        search->destinations[search->count++] = (Destination){.square = (uint16_t)square};
        search->number[square] = (uint8_t)search->count;
    }
    return &search->destinations[search->number[square] - 1];
}

static void keep_route(Destination *destination, Route route)
{
    for (int i = 0; i < ROUTES_KEPT && route != NO_ROUTE; i++)
        if (destination->routes[i] == NO_ROUTE || route < destination->routes[i]) {
            Route longer = destination->routes[i];
            destination->routes[i] = route;
            route = longer;
        }
    if (route != NO_ROUTE)
        destination->more = true;
}

/* `facings` holds the `steps` that led to this square. */
static void walk(RouteSearch *search, Square square, int spent, unsigned facings, int steps)
{
    search->on_route[square] = true;
    for (int facing = 0; facing < FACINGS; facing++) {
        int cost = search->setup->ground[square].step[search->footing][facing];
        int total = spend(spent, cost);
        Square next = beside(square, facing);
        if (cost == NO_STEP || total > search->allowance || search->on_route[next])
            continue;
        keep_route(destination_at(search, next), (Route)(1U << 2 * steps | facings));
        if (total < search->allowance)
            walk(search, next, total, facings | (unsigned)facing << 2 * steps, steps + 1);
    }
    search->on_route[square] = false;
}

static const Destination *search_from(Setup *setup, RouteSearch *search, Square square)
{
    search->count = 0;
    keep_route(destination_at(search, square), ARRIVED);
    walk(search, square, 0, 0, 0);
    for (int i = 0; i < search->count; i++)
        search->number[search->destinations[i].square] = 0;
    size_t size = (size_t)search->count * sizeof(Destination);
    Destination *destinations = scenario_allocate(&setup->common, size);
    return destinations ? memcpy(destinations, search->destinations, size) : NULL;
}

static MoveTable *new_tables(Setup *setup)
{
    return scenario_allocate(&setup->common, (size_t)(setup->height + 1) * STRIDE * sizeof(MoveTable));
}

static const MoveTable *tables_for(Setup *setup, const Troop *troop)
{
    RouteSearch search = {.setup = setup, .footing = troop->footing, .allowance = 2 * troop->move};
    MoveTable *move_tables = new_tables(setup);
    for (int n = 0; move_tables && n < square_count(setup); n++) {
        Square square = nth_square(setup, n);
        const Destination *destinations = search_from(setup, &search, square);
        if (!destinations)
            return NULL;
        move_tables[square] = (MoveTable){destinations, search.count, true};
    }
    return move_tables;
}

static const MoveTable *whole_board(Setup *setup)
{
    MoveTable *move_tables = new_tables(setup);
    Destination *destinations =
        scenario_allocate(&setup->common, (size_t)square_count(setup) * sizeof(Destination));
    if (!move_tables || !destinations)
        return NULL;
    for (int n = 0; n < square_count(setup); n++) {
        Square square = nth_square(setup, n);
        destinations[n] = (Destination){.square = (uint16_t)square, .more = true};
        move_tables[square] = (MoveTable){destinations, square_count(setup), false};
    }
    return move_tables;
}

bool frontier_build_move_tables(Setup *setup)
{
    const MoveTable *built[FOOTINGS][LONGEST_TABLED_MOVE + 1] = {0};
    for (int side = RED; side <= BLUE; side++)
        for (int slot = 0; slot < setup->forces[side].count; slot++) {
            const Troop *troop = &setup->troops[setup->forces[side].units[slot].troop];
            if (troop->move <= LONGEST_TABLED_MOVE && !built[troop->footing][troop->move])
                built[troop->footing][troop->move] = tables_for(setup, troop);
        }
    const MoveTable *anywhere = whole_board(setup);
    for (int i = 0; i < setup->troop_count; i++) {
        Troop *troop = &setup->troops[i];
        troop->move_tables = troop->move <= LONGEST_TABLED_MOVE ? built[troop->footing][troop->move] : NULL;
        if (!troop->move_tables)
            troop->move_tables = anywhere;
    }
    return !setup->common.out_of_memory;
}
