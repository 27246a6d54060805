#include "games/marnon/rules/setup.h"
#include "support/check.h"
#include "support/generated.h"

enum { SEEDS = 72, CAMPAIGN_SEEDS = 12 };

/* How many areas an army with no engineers can march to. */
static int flood(const Setup *setup, int index, bool *reached)
{
    const Area *area = &setup->areas[index];
    int count = 1;
    reached[index] = true;
    for (int i = 0; i < area->border_count; i++) {
        if (area->borders[i].river == NO_RIVER && !reached[area->borders[i].to])
            count += flood(setup, area->borders[i].to, reached);
    }
    return count;
}

static int points_of(const Setup *setup, int holder)
{
    int points = 0;
    for (int i = 0; i < setup->area_count; i++)
        points += setup->areas[i].holder == holder ? setup->areas[i].points : 0;
    return points;
}

static void inspect(const Scenario *scenario, Recipe recipe)
{
    const Setup *setup = setup_of(scenario);
    bool reached[MOST_AREAS] = {false};
    assert_int_equal(flood(setup, 0, reached), setup->area_count);
    assert_true(setup->river_count > 0);
    assert_true(setup->town_count >= 4);

    /* Somebody has to move: there is ground to claim, or one side starts behind. */
    if (recipe.mission == MISSION_MEETING)
        assert_true(points_of(setup, NOBODY) > 0);
    else
        assert_int_not_equal(points_of(setup, RED), points_of(setup, BLUE));
}

static void generated_wars_can_be_fought(void **state)
{
    (void)state;
    check_generated("marnon", SEEDS, inspect);
}

/* A campaign's scenario begins with a war's. */
static void generated_campaigns_can_be_fought(void **state)
{
    (void)state;
    check_generated("campaign", CAMPAIGN_SEEDS, inspect);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(generated_wars_can_be_fought),
                                       cmocka_unit_test(generated_campaigns_can_be_fought)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
