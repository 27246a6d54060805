/* Every game conforms, on its shipped scenarios and on generated ones. */
#include "support/conformance.h"

#include <string.h>

#include "eventful.h"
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
        assert_true(count < COUNT_OF(headers) - 2);
        if (scenario->game == game)
            headers[count++] = shipped->text;
        scenario_free(scenario);
    }
    const char *const eventful[] = {EVENTFUL_BATTLE, EVENTFUL_WAR, EVENTFUL_CAMPAIGN};
    for (int i = 0; i < COUNT_OF(eventful); i++)
        if (strstr(eventful[i], game->name) == eventful[i] + strlen("sandtable 1\ngame "))
            headers[count++] = eventful[i];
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
