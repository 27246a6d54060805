/* The trainer, on results drawn from weights that are known. */
#include <math.h>
#include <stdlib.h>

#include "cli/train/evaluation.h"
#include "cli/train/regression.h"
#include "core/ai/maths.h"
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
    Samples samples = {.feature_count = FEATURES, .list = list, .values = values[0], .count = COUNT};
    Weight weights[MOST_FEATURES];
    assert_true(fit_weights(&samples, weights));
    for (int i = 0; i < FEATURES; i++) {
        assert_true(fabsf(weights[i].always - truth[i].always) < 0.1F);
        assert_true(fabsf(weights[i].late - truth[i].late) < 0.15F);
    }
    weigh_samples(&samples, truth);
    assert_true(calibrate(&samples).mean_gap < 0.01);
    weigh_samples(&samples, (Weight[MOST_FEATURES]){{3, 0}, {0, 6}});
    assert_true(calibrate(&samples).mean_gap > 0.1);
}

/* Each side has an item, which counts only if its two inputs agree: no weighted sum can see that. A game is
   two samples of one position. */
static void add_game(Samples *samples, Rng *rng)
{
    NetworkInputs inputs = {.share = 1};
    float result = 0.5F;
    for (int side = RED; side <= BLUE; side++) {
        float *row = add_item(&inputs, side);
        for (int i = 0; i < 2; i++)
            row[i] = rng_below(rng, 2) ? 1 : -1;
        result += row[0] == row[1] ? side == RED ? 0.4F : -0.4F : 0;
        inputs.global[side][0] = 1;
    }
    for (int step = 0; step < 2; step++) {
        Sample *sample = samples_add(samples, (float[]){0}, &inputs);
        assert_non_null(sample);
        sample->result = result;
        sample->last = step == 1;
    }
}

static void the_network_learns_what_no_sum_can(void **unused)
{
    (void)unused;
    Samples samples = {.feature_count = 1};
    Rng rng = {1};
    for (int game = 0; game < 1600; game++)
        add_game(&samples, &rng);
    Trainer trainer;
    ThreadPool *pool = pool_start(1);
    assert_true(trainer_open(&trainer, &evaluation_model, pool, 1));
    const SetNetwork *network = &((Evaluation *)trainer.weights)->network;
    correct_samples(&samples, network);
    assert_true(calibrate(&samples).squared_error > 0.07);
    assert_true(train_network(&trainer, &samples, 0, 1));
    correct_samples(&samples, network);
    assert_true(calibrate(&samples).squared_error < 0.002);
    trainer_close(&trainer);
    pool_stop(pool);
    samples_free(&samples);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_the_weights_and_tells_true_chances_from_false),
        cmocka_unit_test(the_network_learns_what_no_sum_can),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
