#include "games/frontier/rules/grid.h"
#include "support/check.h"
#include "support/generated.h"

enum { SEEDS = 120 };

static void flood(const Setup *setup, Square square, bool (*may_step)(const Setup *, Square, int),
                  bool *reached)
{
    reached[square] = true;
    for (int facing = 0; facing < setup->grid.facings; facing++) {
        if (may_step(setup, square, facing) && !reached[beside(setup, square, facing)])
            flood(setup, beside(setup, square, facing), may_step, reached);
    }
}

/* Horse and guns are the hardest to please. */
static bool by_wheel(const Setup *setup, Square square, int facing)
{
    return setup->usual_steps[MOUNTED][square].toward[facing] != NO_STEP;
}

static bool by_road(const Setup *setup, Square square, int facing)
{
    return has(setup->ground[square].roads, facing);
}

static void reaches_all_land(const Setup *setup)
{
    bool reached[CELLS] = {false};
    flood(setup, setup->forces[RED].units[0].entries[0], by_wheel, reached);
    for (int n = 0; n < square_count(setup); n++)
        assert_true(reached[nth_square(setup, n)] != ground_is(setup, nth_square(setup, n), BLOCKED));
    for (int i = 0; i < setup->objective_count; i++)
        assert_true(reached[setup->objectives[i].square]);
}

static bool road_runs_east(const Setup *setup, Square square)
{
    return by_road(setup, square, frontier_facing_toward(setup, square, square + 1));
}

static void roads_join_places(const Setup *setup)
{
    bool reached[CELLS] = {false};
    flood(setup, setup->objectives[0].square, by_road, reached);
    assert_true(reached[setup->objectives[1].square]);
    bool south = false, north = false;
    for (int x = 0; x < setup->width; x++) {
        assert_false(road_runs_east(setup, square_at(x, 0)));
        assert_false(road_runs_east(setup, square_at(x, setup->height - 1)));
        south = south || reached[square_at(x, 0)];
        north = north || reached[square_at(x, setup->height - 1)];
    }
    assert_true(south && north);
}

static void river_spans_the_board(const Setup *setup)
{
    for (int x = 0; x < setup->width; x++) {
        bool wet = false;
        for (int y = 0; y < setup->height; y++)
            wet = wet || ground_is(setup, square_at(x, y), RIVER);
        assert_true(wet);
    }
}

static void streams_keep_low(const Setup *setup)
{
    for (int n = 0; n < square_count(setup); n++) {
        Square square = nth_square(setup, n);
        for (int way = 0; way < setup->grid.facings; way++)
            if (river_line(setup, square, way))
                assert_false(setup->ground[square].level && setup->ground[beside(setup, square, way)].level);
    }
}

static void inspect(const Scenario *scenario, Recipe recipe)
{
    const Setup *setup = setup_of(scenario);
    assert_int_equal(setup->grid.hexes, recipe.hexes);
    assert_int_equal(setup->objective_count, 3);
    reaches_all_land(setup);
    roads_join_places(setup);
    streams_keep_low(setup);
    if (recipe.mission == MISSION_CROSSING)
        river_spans_the_board(setup);
    for (int i = 0; i < setup->objective_count; i++)
        assert_int_equal(setup->objectives[i].holder == NOBODY, recipe.mission == MISSION_MEETING);
    for (int side = RED; side <= BLUE; side++) {
        for (int i = 0; i < setup->forces[side].count; i++)
            assert_non_null(setup->forces[side].units[i].name);
    }
}

static void generated_battles_can_be_fought(void **state)
{
    (void)state;
    check_generated("frontier", SEEDS, inspect);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(generated_battles_can_be_fought)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
