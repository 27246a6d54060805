/* Measures the distances, once for each scenario. */
#include "games/frontier/ai/tables.h"

#include <string.h>

/* The cost of stepping into each square from the one beside it, or NO_STEP. */
typedef struct Steps {
    uint8_t into[CELLS][MOST_FACINGS];
} Steps;

static void list_steps(const Setup *setup, int footing, bool wades, Steps *steps)
{
    memset(steps, NO_STEP, sizeof *steps);
    for (int n = 0; n < square_count(setup); n++) {
        Square square = nth_square(setup, n);
        for (int facing = 0; facing < setup->grid.facings && !ground_is(setup, square, BLOCKED); facing++) {
            uint8_t cost = setup->usual_steps[footing][square].toward[facing];
            if (wades || cost != WADING_STEP)
                steps->into[beside(setup, square, facing)][opposite(setup, facing)] = cost;
        }
    }
}

/* Dijkstra's search from one goal, with a ring of buckets for its queue. No step costs as much as there are
 * rings. */
static void dijkstra(const Setup *setup, const Steps *steps, Square goal, uint8_t *distances)
{
    enum { RINGS = 8 };
    uint16_t rings[RINGS][MOST_SQUARES + 1];
    int sizes[RINGS] = {1};
    int left = 1;
    rings[0][0] = (uint16_t)goal;
    distances[goal] = 0;
    for (int reach = 0; left; reach++) {
        const uint16_t *ring = rings[reach % RINGS];
        for (int i = 0; i < sizes[reach % RINGS]; i++)
            for (int facing = 0; facing < setup->grid.facings; facing++) {
                int cost = steps->into[ring[i]][facing];
                int total = reach + cost;
                Square from = beside(setup, ring[i], facing);
                if (cost == NO_STEP || total >= distances[from])
                    continue;
                distances[from] = (uint8_t)total;
                rings[total % RINGS][sizes[total % RINGS]++] = (uint16_t)from;
                left++;
            }
        left -= sizes[reach % RINGS];
        sizes[reach % RINGS] = 0;
    }
}

static const DistanceTable *measure_distances(Setup *setup, const Steps *steps)
{
    size_t cells = cell_count(setup);
    size_t size = cells * (size_t)(square_count(setup) + setup->exit_count);
    DistanceTable *table = scenario_allocate(&setup->common, sizeof *table);
    uint8_t *exits = scenario_allocate(&setup->common, size);
    if (!table || !exits)
        return NULL;
    memset(exits, FAR, size);
    for (int i = 0; i < setup->exit_count; i++)
        table->to_exit[i] = exits + (size_t)i * cells;
    for (int n = 0; n < square_count(setup); n++) {
        Square goal = nth_square(setup, n);
        uint8_t *distances = exits + (size_t)(setup->exit_count + n) * cells;
        dijkstra(setup, steps, goal, distances);
        table->to_square[goal] = distances;
        for (uint64_t set = setup->ground[goal].exits; set; set = rest_of(set)) {
            uint8_t *nearest = exits + (size_t)first_of(set) * cells;
            for (size_t cell = 0; cell < cells; cell++)
                nearest[cell] = (uint8_t)lesser(nearest[cell], distances[cell]);
        }
    }
    return table;
}

static void share_out_points(const Setup *setup, BoardTables *tables)
{
    float worth = 0;
    for (int side = RED; side <= BLUE; side++)
        for (int slot = 0; slot < setup->forces[side].count; slot++)
            worth += (float)setup->troops[setup->forces[side].units[slot].troop].worth;
    for (int i = 0; i < setup->objective_count; i++)
        tables->objective_points += (float)setup->objectives[i].points;
    tables->unit = (worth + tables->objective_points / 2) /
                   (float)(setup->forces[RED].count + setup->forces[BLUE].count);
    if (tables->unit < 0.25F)
        tables->unit = 0.25F;
}

/* On most boards several kinds of troops have the same steps, and share one table. */
void frontier_build_tables(Setup *setup)
{
    BoardTables *tables = scenario_allocate(&setup->common, sizeof *tables);
    Steps steps[2 * FOOTINGS];
    if (!tables)
        return;
    share_out_points(setup, tables);
    for (int i = 0; i < 2 * FOOTINGS; i++) {
        int same = 0;
        list_steps(setup, i / 2, i % 2, &steps[i]);
        while (memcmp(&steps[same], &steps[i], sizeof *steps) != 0)
            same++;
        tables->distances[i / 2][i % 2] =
            same < i ? tables->distances[same / 2][same % 2] : measure_distances(setup, &steps[i]);
    }
    setup->board_tables = tables;
}
