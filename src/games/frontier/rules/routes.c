/* Builds the move tables, by a depth-first search from each square. */
#include "games/frontier/rules/routes.h"

#include <string.h>

enum { MOST_STEPS = 2 * LONGEST_TABLED_MOVE, MOST_DESTINATIONS = 3 * MOST_STEPS * (MOST_STEPS + 1) + 1 };

/* Each set of tables can take half a megabyte. Troops beyond these have their moves searched for. */
enum { MOST_TABLE_SETS = 16 };

/* The walk of every route from one square. */
typedef struct RouteSearch {
    const Setup *setup;
    const Troop *troop;
    int allowance;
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
    const Setup *setup = search->setup;
    search->on_route[square] = true;
    for (int facing = 0; facing < setup->grid.facings; facing++) {
        int cost = step_cost(search->troop, square, facing);
        int total = spend(spent, cost);
        Square next = beside(setup, square, facing);
        if (cost == NO_STEP || total > search->allowance || search->on_route[next])
            continue;
        keep_route(destination_at(search, next), (Route)(1U << 3 * steps | facings));
        if (total < search->allowance && !(cost & STOPS))
            walk(search, next, total, facings | (unsigned)facing << 3 * steps, steps + 1);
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
    RouteSearch search = {.setup = setup, .troop = troop, .allowance = 2 * troop->move};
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

static const MoveTable *find_tables(const Troop *const *tabled, int count, const Troop *troop)
{
    for (int i = 0; i < count; i++)
        if (tabled[i]->steps == troop->steps && tabled[i]->move == troop->move)
            return tabled[i]->move_tables;
    return NULL;
}

bool frontier_build_move_tables(Setup *setup)
{
    const Troop *tabled[MOST_TABLE_SETS] = {0};
    int count = 0;
    bool fielded[MOST_TROOPS] = {false};
    frontier_fielded_troops(setup, fielded);
    for (int i = 0; i < setup->troop_count && count < MOST_TABLE_SETS; i++) {
        Troop *troop = &setup->troops[i];
        if (fielded[i] && troop->move <= LONGEST_TABLED_MOVE && !find_tables(tabled, count, troop)) {
            troop->move_tables = tables_for(setup, troop);
            tabled[count++] = troop;
        }
    }
    const MoveTable *anywhere = whole_board(setup);
    for (Troop *troop = setup->troops; troop < setup->troops + setup->troop_count; troop++) {
        const MoveTable *tables = find_tables(tabled, count, troop);
        troop->move_tables = tables ? tables : anywhere;
    }
    return !setup->common.out_of_memory;
}
