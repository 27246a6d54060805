/* Measures distances by Dijkstra's search, with each troop's own going. */
#include "games/frontier/ai/distances.h"

#include "games/frontier/rules/routes.h"

/* Past so many kinds of going, a troop makes do with another's table, which bounds the time to load. */
enum { MOST_DISTANCE_TABLES = 12, SPARE_DISTANCE_TABLES = 4 };

/* The cost of stepping into each square from the one beside it, or NO_STEP. */
typedef struct Steps {
    uint8_t into[CELLS][MOST_FACINGS];
    uint8_t delay; /* what a step that stops the move loses of it, on average */
} Steps;

/* A troop that cannot move is measured as the slowest that can, to tell how near things are to it. */
static void list_steps(const Setup *setup, const Troop *troop, Steps *steps)
{
    int move = greater(troop->move, 1);
    memset(steps, NO_STEP, sizeof *steps);
    for (int n = 0; n < square_count(setup); n++) {
        Square square = nth_square(setup, n);
        for (int facing = 0; facing < setup->grid.facings && !ground_is(setup, square, BLOCKED); facing++) {
            int cost = step_cost(troop, square, facing);
            if ((cost & ~STOPS) > 2 * move)
                continue;
            steps->into[beside(setup, square, facing)][opposite(setup, facing)] = (uint8_t)cost;
            if (cost & STOPS)
                steps->delay = (uint8_t)lesser(move - 1, 9);
        }
    }
}

/* The queue is a ring of buckets. No step costs as much as there are buckets. */
static void dijkstra(const Setup *setup, const Steps *steps, const uint16_t *goals, int count,
                     uint8_t *distances)
{
    enum { RINGS = 32 };
    uint16_t rings[RINGS][MOST_SQUARES + 1];
    int sizes[RINGS] = {count};
    for (int i = 0; i < count; i++)
        distances[rings[0][i] = goals[i]] = 0;
    for (int reach = 0, left = count; left; reach++) {
        const uint16_t *ring = rings[reach % RINGS];
        for (int i = 0; i < sizes[reach % RINGS]; i++)
            for (int facing = 0; facing < setup->grid.facings; facing++) {
                int cost = steps->into[ring[i]][facing];
                int total = reach + (cost & ~STOPS) + (reach && (cost & STOPS) ? steps->delay : 0);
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

static void keep_nearer(uint8_t *nearest, const uint8_t *distances, size_t cells)
{
    for (size_t cell = 0; cell < cells; cell++)
        nearest[cell] = (uint8_t)lesser(nearest[cell], distances[cell]);
}

static const DistanceTable *measure_distances(Setup *setup, const BoardTables *tables, const Steps *steps)
{
    size_t cells = cell_count(setup);
    size_t size = cells * (size_t)(square_count(setup) + setup->exit_count + tables->post_count);
    DistanceTable *table = scenario_allocate(&setup->common, sizeof *table);
    uint8_t *exits = scenario_allocate(&setup->common, size);
    if (!table || !exits)
        return NULL;
    memset(exits, FAR, size);
    for (int i = 0; i < setup->exit_count; i++)
        table->to_exit[i] = exits + (size_t)i * cells;
    uint8_t *posts = exits + (size_t)(setup->exit_count + square_count(setup)) * cells;
    for (int i = 0; i < tables->post_count; i++)
        table->to_post[i] = posts + (size_t)i * cells;
    for (int n = 0; n < square_count(setup); n++) {
        Square goal = nth_square(setup, n);
        uint8_t *distances = exits + (size_t)(setup->exit_count + n) * cells;
        dijkstra(setup, steps, &(uint16_t){(uint16_t)goal}, 1, distances);
        table->to_square[goal] = distances;
        for (uint64_t set = setup->ground[goal].exits; set; set = rest_of(set))
            keep_nearer(exits + (size_t)first_of(set) * cells, distances, cells);
        for (uint64_t set = tables->posts_at[goal]; set; set = rest_of(set))
            keep_nearer(posts + (size_t)first_of(set) * cells, distances, cells);
    }
    return table;
}

/* On most boards several troops have the same steps, and share one table. */
typedef struct SharedTables {
    const BoardTables *board;
    int count;
    Steps steps[MOST_DISTANCE_TABLES + 1];
    const DistanceTable *tables[MOST_DISTANCE_TABLES];
} SharedTables;

static const DistanceTable *table_for(Setup *setup, const Troop *troop, SharedTables *shared, int most)
{
    Steps *steps = &shared->steps[shared->count];
    int same = 0;
    list_steps(setup, troop, steps);
    while (memcmp(&shared->steps[same], steps, sizeof *steps) != 0)
        same++;
    if (same == shared->count && same >= most)
        return shared->tables[0];
    if (same == shared->count)
        shared->tables[shared->count++] = measure_distances(setup, shared->board, steps);
    return shared->tables[same];
}

static void list_bearings(const Setup *setup, BoardTables *tables)
{
    for (int odd = 0; odd < 2; odd++)
        for (int north = 1 - setup->height; north < setup->height; north++)
            for (int east = 1 - setup->width; east < setup->width; east++) {
                Square from = square_at(odd + (east < 0 ? LONGEST_SIDE : 0), greater(-north, 0));
                Square to = square_at(x_of(from) + east, y_of(from) + north);
                Bearing bearing = {(uint8_t)distance(setup, from, to),
                                   (uint8_t)frontier_facing_toward(setup, from, to), 0};
                for (int facing = 0; facing < setup->grid.facings; facing++)
                    bearing.arcs |= (uint16_t)(in_arc(setup, from, facing, to) << facing);
                tables->bearings[from & 1][NO_OFFSET + bearing_index(to) - bearing_index(from)] = bearing;
            }
}

bool frontier_measure_board(Setup *setup, BoardTables *tables)
{
    SharedTables shared;
    shared.board = tables;
    shared.count = 0;
    list_bearings(setup, tables);
    for (int side = RED; side <= BLUE; side++)
        for (int slot = 0; slot < setup->forces[side].count; slot++) {
            int troop = setup->forces[side].units[slot].troop;
            if (!tables->profiles[troop].distances)
                tables->profiles[troop].distances =
                    table_for(setup, &setup->troops[troop], &shared, MOST_DISTANCE_TABLES);
        }
    bool fielded[MOST_TROOPS] = {0};
    frontier_fielded_troops(setup, fielded);
    for (int troop = 0; troop < setup->troop_count; troop++)
        if (fielded[troop] && !tables->profiles[troop].distances)
            tables->profiles[troop].distances =
                table_for(setup, &setup->troops[troop], &shared, MOST_DISTANCE_TABLES);
    /* Only an umpire can bring the others on. */
    for (int troop = 0; troop < setup->troop_count; troop++)
        if (!tables->profiles[troop].distances)
            tables->profiles[troop].distances =
                table_for(setup, &setup->troops[troop], &shared, SPARE_DISTANCE_TABLES);
    return !setup->common.out_of_memory;
}

void frontier_detour(const Setup *setup, const Troop *troop, Square from, Distances way, const Square *closed,
                     int count, uint8_t detour[CELLS])
{
    Steps steps;
    uint16_t goals[MOST_SQUARES];
    int goal_count = 0;
    list_steps(setup, troop, &steps);
    for (int i = 0; i < count; i++)
        memset(steps.into[closed[i]], NO_STEP, MOST_FACINGS);
    for (size_t cell = 0; cell < cell_count(setup); cell++)
        if (way[cell] == 0)
            goals[goal_count++] = (uint16_t)cell;
    memset(detour, FAR, cell_count(setup));
    dijkstra(setup, &steps, goals, goal_count, detour);
    for (int i = 0; i < count; i++)
        detour[closed[i]] = closed[i] == from ? detour[from] : FAR;
}
