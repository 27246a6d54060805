/* Every game conforms, on its shipped scenarios and on generated ones. */
#include "support/conformance.h"
#include "games/games.h"
#include "play/shipped.h"
#include "support/check.h"

static void the_game_conforms(void **state)
{
    const Game *game = *state;
    const char *headers[64] = {0};
    int count = 0;
    for (const Shipped *shipped = shipped_scenarios; shipped->name; shipped++) {
        Scenario *scenario = shipped_read(shipped);
        assert_non_null(scenario);
        assert_true(count < COUNT_OF(headers) - 1);
        if (scenario->game == game)
            headers[count++] = shipped->text;
        scenario_free(scenario);
    }
    assert_game_conforms(game, headers);
}

int main(void)
{
    int failed = 0;
    for (const Game *const *game = all_games; *game; game++) {
        const struct CMUnitTest tests[] = {{(*game)->name, the_game_conforms, NULL, NULL, (void *)*game}};
        failed += cmocka_run_group_tests(tests, NULL, NULL);
    }
    return failed;
}
