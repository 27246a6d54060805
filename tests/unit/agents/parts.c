/* The small parts that the searches are built of. */
#include <math.h>

#include "agents/search/transposition.h"
#include "agents/spec.h"
#include "cli/arena/match.h"
#include "core/ai/maths.h"
#include "support/check.h"

static void our_maths_agrees_with_the_library(void **unused)
{
    (void)unused;
    for (int i = -290; i <= 290; i++) {
        double x = i / 10.0;
        assert_true(fabs(logistic(x) * (1 + exp(-x)) - 1) < 1e-8);
        assert_true(fabs(natural_log(exp(x)) - x) < 1e-9);
    }
    assert_true(logistic(1e300) < 1 && logistic(-1e300) > 0);
}

static void settings_are_read(void **unused)
{
    (void)unused;
    Spec spec;
    assert_true(spec_read("marshal", &spec, NULL) && spec.budget.timed && spec.budget.allowance == 1);
    assert_true(spec_read("Marshal:time=.25", &spec, NULL) && spec.budget.allowance == 0.25);
    assert_true(spec_read("mcts:nodes=1500", &spec, NULL) && !spec.budget.timed &&
                spec.budget.allowance == 1500 && !spec.threads);
    assert_true(spec_read("marshal:threads=3", &spec, NULL) && spec.threads == 3 && spec.budget.timed &&
                spec.budget.allowance == 1);
    assert_true(spec_read("marshal:nodes=9,threads=2", &spec, NULL) && spec.threads == 2 &&
                spec.budget.allowance == 9);
}

static void bad_names_and_settings_are_refused(void **unused)
{
    (void)unused;
    static const char *const cases[][2] = {
        {"marshall", "did you mean 'marshal'"},
        {"", "choose random"},
        {"veteran:time=1", "takes no settings"},
        {"marshal:", "no setting"},
        {"marshal:depth=3", "no setting 'depth'"},
        {"marshal:time", "seconds for a turn"},
        {"marshal:time=0", "seconds for a turn"},
        {"marshal:time=-1", "seconds for a turn"},
        {"marshal:time=nan", "seconds for a turn"},
        {"marshal:time=1.2.3", "seconds for a turn"},
        {"marshal:nodes=1.5", "whole number"},
        {"marshal:nodes=99999999999999999999", "whole number"},
        {"marshal:time=1,nodes=5", "one setting only"},
        {"marshal:time=1,", "no setting"},
        {"marshal:threads=0", "from 1 to 32"},
        {"marshal:threads=33", "from 1 to 32"},
        {"marshal:threads=2,threads=2", "twice"},
        {"mcts:threads=2", "only the marshal"},
        {"exec:ls", "only from the command line"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Spec spec;
        Error error;
        assert_false(spec_read(cases[i][0], &spec, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

static void a_table_keeps_its_entries_as_it_grows(void **unused)
{
    (void)unused;
    TranspositionTable table = {0};
    assert_null(transposition_find(&table, 1));
    for (uint32_t i = 1; i <= 5000; i++)
        transposition_add(&table, scramble(i))->branches.first = i;
    for (uint32_t i = 1; i <= 5000; i++)
        assert_int_equal(transposition_find(&table, scramble(i))->branches.first, i);
    assert_null(transposition_find(&table, scramble(5001)));
    transposition_free(&table);
}

/* How often, in 400 matches, the test of 60% finds a player stronger who wins so many games in a hundred. */
static int passes_of(uint32_t percent)
{
    Rng rng = {percent};
    int passes = 0;
    for (int match = 0; match < 400; match++) {
        Moments pairs = {0};
        SprtResult verdict = SPRT_OPEN;
        while (!verdict) {
            int wins = rng_below(&rng, 100) < percent;
            wins += rng_below(&rng, 100) < percent;
            moments_add(&pairs, 2 * wins - 2);
            verdict = sequential_test(pairs, 0.6);
        }
        passes += verdict == SPRT_STRONGER;
    }
    return passes;
}

static void the_sequential_test_errs_about_once_in_twenty(void **unused)
{
    (void)unused;
    assert_in_range(passes_of(50), 5, 30);
    assert_in_range(passes_of(60), 370, 395);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(our_maths_agrees_with_the_library),
        cmocka_unit_test(settings_are_read),
        cmocka_unit_test(bad_names_and_settings_are_refused),
        cmocka_unit_test(a_table_keeps_its_entries_as_it_grows),
        cmocka_unit_test(the_sequential_test_errs_about_once_in_twenty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
