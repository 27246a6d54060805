/* The first few of the games that `make soak` plays, here under the sanitisers. */
#include <inttypes.h>

#include "soak/soak.h"
#include "support/check.h"

static void games_on_invented_scenarios_keep_the_invariants_and_end(void **state)
{
    enum { SCENARIOS = 240, GAMES_OF_EACH = 3 };
    (void)state;
    Soak soak = {0};
    Error error;
    for (uint64_t i = 0; i < SCENARIOS * GAMES_OF_EACH; i++) {
        uint64_t seed = i / GAMES_OF_EACH * GAMES_A_SCENARIO + i % GAMES_OF_EACH;
        if (!soak_play(&soak, seed, NULL, &error))
            fail_msg("%s; see 'make soak SOAK_GAMES=1 SOAK_FIRST=%" PRIu64 "'", error.message, seed);
    }
    for (int ending = ENDING_DEFEAT; ending <= ENDING_TIE; ending++)
        assert_true(soak.endings[ending] > 0);
    assert_true(soak.battles > 0 && soak.directives > 0 && soak.reloaded > 0);
    soak_free(&soak);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_on_invented_scenarios_keep_the_invariants_and_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
