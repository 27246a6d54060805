#include "support/generated.h"

#include <stdlib.h>

#include "games/games.h"
#include "lab/bench.h"
#include "support/check.h"

void check_generated(const char *game, int usual, void (*inspect)(const Scenario *scenario, Recipe recipe))
{
    const char *wanted = getenv("GENERATE_SEEDS");
    const Game *maker = generator_find(all_games, game, NULL);
    int seeds = usual;
    if (wanted)
        assert_true(word_number(word_of(wanted), &seeds));
    for (int seed = 0; seed < seeds; seed++) {
        Recipe recipe = {(uint64_t)seed, seed % SCALES, seed / SCALES % MISSIONS, .hexes = false};
        /* Every size and kind comes up on one grid, and then on the other. */
        recipe.hexes = maker->generator->write_on_hexes && seed / SCALES / MISSIONS % 2;
        Text header = {0};
        generate_scenario(maker, recipe, &header);
        Session *session = open_text(text_string(&header));
        inspect(session_stack(session)->outer.scenario, recipe);

        Bench bench;
        Error error;
        assert_true(bench_run(session_stack(session), 1, recipe.seed, &bench, &error));
        assert_int_equal(bench.games, 1);
        session_close(session);
        text_free(&header);
    }
}
