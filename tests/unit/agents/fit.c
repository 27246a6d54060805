/* The trainer, on results drawn from weights that are known. */
#include <math.h>

#include "agents/maths.h"
#include "cli/arena/fit.h"
#include "support/check.h"

enum { COUNT = 20000, FEATURES = 3 };

/* The third feature does harm, which the fit may not say. */
static const Weight truth[MOST_FEATURES] = {{1, 0}, {0, 2}, {0, 0}};

static void it_finds_the_weights_and_tells_true_chances_from_false(void **unused)
{
    (void)unused;
    static Sample list[COUNT];
    static float values[COUNT][FEATURES];
    Rng rng = {1};
    for (int i = 0; i < COUNT; i++) {
        for (int feature = 0; feature < FEATURES; feature++)
            values[i][feature] = (float)(4 * rng_unit(&rng) - 2);
        float late = (float)rng_unit(&rng);
        float won = rng_unit(&rng) < logistic(values[i][0] + 2 * late * values[i][1] - values[i][2] / 4);
        list[i] = (Sample){.lateness = late, .result = won, .last = true};
    }
    Samples samples = {&(Tactics){.feature_count = FEATURES}, list, values[0], COUNT, COUNT};
    Weight weights[MOST_FEATURES];
    assert_true(fit_weights(&samples, weights));
    for (int i = 0; i < FEATURES; i++) {
        assert_true(fabsf(weights[i].always - truth[i].always) < 0.1F);
        assert_true(fabsf(weights[i].late - truth[i].late) < 0.15F);
    }
    assert_true(calibrate(&samples, truth).mean_gap < 0.01);
    assert_true(calibrate(&samples, (Weight[MOST_FEATURES]){{3, 0}, {0, 6}}).mean_gap > 0.1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_the_weights_and_tells_true_chances_from_false)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
