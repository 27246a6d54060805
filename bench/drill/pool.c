#include "drill.h"

#include "core/generator.h"
#include "games/frontier/rules/outcome.h"
#include "games/games.h"
#include "play/shipped.h"

static void add_scenario(Pool *pool, const char *header)
{
    Problems problems = {0};
    Scenario *scenario = scenario_parse(header, all_games, &problems);
    if (scenario && !problems.count && scenario->game == &frontier_game)
        pool->scenarios[pool->count++] = scenario;
    else
        scenario_free(scenario);
}

/* Home-made scenarios stray further than generated ones do. */
static void vary(Text *header, Rng *rng)
{
    static const char *const changes[] = {
        "limit 5",
        "limit 14",
        "limit 20",
        "break red 2\nbreak blue 2",
        "break red 3\nties red",
        "break blue 3\nties blue",
        "option sidestep yes\noption pass-friends yes",
        "option battles optional",
        "option objectives occupied",
        "troop cavalry cavalry move 4 power 5 worth 2",
        "troop command command move 3 power 6 worth 4",
        "troop native-infantry infantry move 3 power 3",
    };
    while (draw_chance(rng, 30))
        text_printf(header, "%s\n", DRAW_FROM(rng, changes));
}

/* Comments out every objective, for a fight to the finish. */
static void drop_objectives(Text *header)
{
    for (char *at = header->data; at && (at = strstr(at, "\nobjective ")); at++)
        at[1] = '#';
}

void pool_fill(Pool *pool, Rng *rng)
{
    for (const Shipped *shipped = shipped_scenarios; shipped->name; shipped++)
        add_scenario(pool, shipped->text);
    pool->shipped = pool->count;
    while (pool->count < MOST_SCENARIOS) {
        Text header = {0};
        generate_scenario(&frontier_game, (Recipe){rng_next(rng), SEED_CHOOSES, SEED_CHOOSES}, &header);
        vary(&header, rng);
        if (draw_chance(rng, 8))
            drop_objectives(&header);
        add_scenario(pool, text_string(&header));
        text_free(&header);
    }
}

void pool_free(Pool *pool)
{
    for (int i = 0; i < pool->count; i++)
        scenario_free(pool->scenarios[i]);
}
