#include "games/frontier/rules/routes.h"

#include <string.h>

enum { MOST_STEPS = 2 * LONGEST_CHARTED_MOVE, MOST_GOALS = 2 * MOST_STEPS * (MOST_STEPS + 1) + 1 };

/* The walk of every route from one square. */
typedef struct Chart {
    const Setup *setup;
    int footing, allowance;
    int count;
    Goal goals[MOST_GOALS];
    uint8_t number[CELLS]; /* of each square's goal, from 1 */
    bool on_route[CELLS];
} Chart;

static Goal *goal_at(Chart *chart, Square square)
{
    if (!chart->number[square]) {
        chart->goals[chart->count++] = (Goal){.square = (uint16_t)square};
        chart->number[square] = (uint8_t)chart->count;
    }
    return &chart->goals[chart->number[square] - 1];
}

static void keep_route(Goal *goal, Route route)
{
    for (int i = 0; i < ROUTES_KEPT && route != NO_ROUTE; i++)
        if (goal->routes[i] == NO_ROUTE || route < goal->routes[i]) {
            Route longer = goal->routes[i];
            goal->routes[i] = route;
            route = longer;
        }
    if (route != NO_ROUTE)
        goal->more = true;
}

/* `facings` holds the `steps` that led to this square. */
static void walk(Chart *chart, Square square, int spent, unsigned facings, int steps)
{
    chart->on_route[square] = true;
    for (int facing = 0; facing < FACINGS; facing++) {
        int cost = chart->setup->ground[square].step[chart->footing][facing];
        int total = spend(spent, cost);
        Square next = beside(square, facing);
        if (cost == NO_STEP || total > chart->allowance || chart->on_route[next])
            continue;
        keep_route(goal_at(chart, next), (Route)(1U << 2 * steps | facings));
        if (total < chart->allowance)
            walk(chart, next, total, facings | (unsigned)facing << 2 * steps, steps + 1);
    }
    chart->on_route[square] = false;
}

static const Goal *chart_square(Setup *setup, Chart *chart, Square square)
{
    chart->count = 0;
    keep_route(goal_at(chart, square), ARRIVED);
    walk(chart, square, 0, 0, 0);
    for (int i = 0; i < chart->count; i++)
        chart->number[chart->goals[i].square] = 0;
    size_t size = (size_t)chart->count * sizeof(Goal);
    Goal *goals = scenario_allocate(&setup->common, size);
    return goals ? memcpy(goals, chart->goals, size) : NULL;
}

static Ambit *new_ambits(Setup *setup)
{
    return scenario_allocate(&setup->common, (size_t)(setup->height + 1) * STRIDE * sizeof(Ambit));
}

static const Ambit *chart_troop(Setup *setup, const Troop *troop)
{
    Chart chart = {.setup = setup, .footing = troop->footing, .allowance = 2 * troop->move};
    Ambit *ambits = new_ambits(setup);
    for (int n = 0; ambits && n < square_count(setup); n++) {
        Square square = nth_square(setup, n);
        const Goal *goals = chart_square(setup, &chart, square);
        if (!goals)
            return NULL;
        ambits[square] = (Ambit){goals, chart.count, true};
    }
    return ambits;
}

static const Ambit *whole_board(Setup *setup)
{
    Ambit *ambits = new_ambits(setup);
    Goal *goals = scenario_allocate(&setup->common, (size_t)square_count(setup) * sizeof(Goal));
    if (!ambits || !goals)
        return NULL;
    for (int n = 0; n < square_count(setup); n++) {
        Square square = nth_square(setup, n);
        goals[n] = (Goal){.square = (uint16_t)square, .more = true};
        ambits[square] = (Ambit){goals, square_count(setup), false};
    }
    return ambits;
}

bool frontier_chart_routes(Setup *setup)
{
    const Ambit *charted[FOOTINGS][LONGEST_CHARTED_MOVE + 1] = {0};
    for (int side = RED; side <= BLUE; side++)
        for (int slot = 0; slot < setup->forces[side].count; slot++) {
            const Troop *troop = &setup->troops[setup->forces[side].units[slot].troop];
            if (troop->move <= LONGEST_CHARTED_MOVE && !charted[troop->footing][troop->move])
                charted[troop->footing][troop->move] = chart_troop(setup, troop);
        }
    const Ambit *uncharted = whole_board(setup);
    for (int i = 0; i < setup->troop_count; i++) {
        Troop *troop = &setup->troops[i];
        troop->ambits = troop->move <= LONGEST_CHARTED_MOVE ? charted[troop->footing][troop->move] : NULL;
        if (!troop->ambits)
            troop->ambits = uncharted;
    }
    return !setup->common.out_of_memory;
}
