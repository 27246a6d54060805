/* What each step costs each troop, with the house rules' going. Rulebook: "Movement". */
#include <string.h>

#include "games/frontier/rules/routes.h"

static bool town_links(const Ground *a, const Ground *b)
{
    return (a->kind & TOWN) && ((b->kind & TOWN) || b->roads);
}

/* The dearest terrain sets the cost. `least` is that of the side crossed. */
static int going_step(const uint8_t going[TERRAINS], unsigned terrains, int least)
{
    int cost = least, stops = 0;
    for (uint64_t set = terrains; set; set = rest_of(set)) {
        int rule = going[first_of(set)];
        if (rule == GOING_NEVER)
            return NO_STEP;
        if (rule == GOING_STOP)
            stops = STOPS;
        else
            cost =
                greater(cost, rule == GOING_USUAL && first_of(set) == TERRAIN_RIVER ? WADING_STEP : 2 * rule);
    }
    return cost | stops;
}

static int step_of(const Setup *setup, const Troop *troop, Square square, int facing)
{
    const Ground *from = &setup->ground[square];
    const Ground *to = &setup->ground[beside(setup, square, facing)];
    bool road = has(from->roads, facing);
    bool rampart = option(setup, OPTION_WALLS) == WALLS_RAMPART && has(from->walls, facing) && !road;
    if ((to->kind & (ON_BOARD | BLOCKED)) != ON_BOARD)
        return NO_STEP;
    if (troop->footing == MOUNTED && (rampart || abs(from->level - to->level) >= 2))
        return NO_STEP;
    if (road)
        return HALF_STEP;
    if (to->kind & troop->going_terrains)
        return going_step(troop->going, to->kind & ANY_TERRAIN,
                          has(from->river_lines, facing) ? WADING_STEP : PLAIN_STEP);
    if (has(from->river_lines, facing))
        return WADING_STEP;
    if (town_links(from, to) || town_links(to, from))
        return HALF_STEP;
    return to->kind & RIVER ? WADING_STEP : PLAIN_STEP;
}

static const StepCosts *cost_steps(Setup *setup, const Troop *troop)
{
    StepCosts *steps = scenario_allocate(&setup->common, cell_count(setup) * sizeof *steps);
    for (int n = 0; steps && n < square_count(setup); n++) {
        Square square = nth_square(setup, n);
        for (int facing = 0; facing < setup->grid.facings; facing++)
            steps[square].toward[facing] = (uint8_t)step_of(setup, troop, square, facing);
    }
    return steps;
}

bool frontier_cost_steps(Setup *setup)
{
    for (int footing = 0; footing < FOOTINGS; footing++)
        setup->usual_steps[footing] = cost_steps(setup, &(Troop){.footing = (uint8_t)footing});
    for (Troop *troop = setup->troops; troop < setup->troops + setup->troop_count; troop++) {
        const Troop *alike = setup->troops;
        while (alike->footing != troop->footing || memcmp(alike->going, troop->going, TERRAINS) != 0)
            alike++;
        troop->steps = !troop->going_terrains ? setup->usual_steps[troop->footing]
                       : alike < troop        ? alike->steps
                                              : cost_steps(setup, troop);
    }
    return !setup->common.out_of_memory;
}
