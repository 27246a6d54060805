/* The trainer, on results drawn from weights that are known. */
#include <math.h>
#include <stdlib.h>

#include "cli/train/evaluation.h"
#include "cli/train/regression.h"
#include "core/ai/graph_network.h"
#include "core/ai/maths.h"
#include "support/check.h"

enum { COUNT = 20000, FEATURES = 3 };

/* The third feature does harm, which the fit may not say. */
static const Weight truth[MOST_FEATURES] = {{1, 0}, {0, 2}, {0, 0}};

static void it_finds_the_weights_and_tells_true_chances_from_false(void **unused)
{
    (void)unused;
    static Sample list[COUNT];
    Rng rng = {1};
    for (int i = 0; i < COUNT; i++) {
        float *values = list[i].values, late = list[i].lateness = (float)rng_unit(&rng);
        for (int feature = 0; feature < FEATURES; feature++)
            values[feature] = (float)(4 * rng_unit(&rng) - 2);
        list[i].result = rng_unit(&rng) < logistic(values[0] + 2 * late * values[1] - values[2] / 4);
        list[i].last = true;
    }
    Samples samples = {.feature_count = FEATURES, .list = list, .count = COUNT};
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

/* Red has two items, and leads if their inputs agree and they are related, or else if they differ. No
   weighted sum can see that, nor a network that leaves out the relations. */
static Example draw_example(Examples *examples, Rng *rng)
{
    NetworkInputs inputs = {.share = 1, .global = {{1}, {1}}};
    for (int item = 0; item < 2; item++)
        add_item(&inputs, RED)[item] = rng_below(rng, 2) ? 1 : -1;
    bool related = rng_below(rng, 2), agree = inputs.items[0][0] == inputs.items[1][1];
    if (related)
        add_relation(&inputs, 0, 1, 7);
    return (Example){.target = agree == related ? 0.9F : 0.1F, .place = examples_pack(examples, &inputs)};
}

static void the_network_learns_what_no_sum_can(void **unused)
{
    (void)unused;
    enum { STEPS = 150 };
    Examples examples = {0};
    Rng rng = {1};
    for (int i = 0; i < 200; i++) {
        Family family = {.count = 2};
        for (int member = 0; member < family.count; member++)
            family.members[member] = draw_example(&examples, &rng);
        examples_add(&examples, &family);
    }
    Trainer trainer;
    ThreadPool *pool = pool_start(1);
    assert_true(trainer_open(&trainer, &evaluation_model, pool, 1));
    const GraphNetwork *network = &((TrainedEvaluation *)trainer.weights)->network;
    assert_true(network_errors(network, &examples).whole > 0.15);
    for (int step = 0; step < STEPS; step++)
        train_network(&trainer, &examples, 1, (double)step / STEPS);
    assert_true(network_errors(network, &examples).whole < 0.005);
    trainer_close(&trainer);
    pool_stop(pool);
    examples_free(&examples);
}

static void the_gradient_is_the_slope_of_the_result(void **unused)
{
    (void)unused;
    static GraphNetwork network, transposed, gradient;
    static NetworkInputs inputs = {.share = 0.5F};
    static Activations units;
    float *weights = (float *)&network;
    Rng rng = {2};
    for (size_t i = 0; i < sizeof network / sizeof(float); i++)
        weights[i] = (float)(rng_unit(&rng) - 0.5) / 2;
    for (int item = 0; item < 6; item++) {
        float *row = add_item(&inputs, item % 2);
        for (int i = 0; i < INPUT_WIDTH; i++)
            row[i] = inputs.global[item % 2][(i + 1) % INPUT_WIDTH] = (float)rng_below(&rng, 3) - 1;
    }
    for (int kind = 0; kind < RELATION_KINDS; kind++)
        add_relation(&inputs, (int)rng_below(&rng, 6), (int)rng_below(&rng, 6), kind);
    network_transpose(&network, &transposed);
    float result = network_forward(&network, &inputs, &units);
    network_backward(&transposed, &inputs, &units, 1, &gradient);
    /* Sixteen rows at a time, so that no small tensor hides in a large one's sum. A step may cross a ReLU's
       corner, so the nearer of the slopes on either side is taken. */
    const size_t block = 16 * HIDDEN_UNITS, count = sizeof network / sizeof(float);
    for (size_t first = 0; first < count; first += block) {
        double missed = 0, total = 0;
        for (size_t i = first; i < first + block && i < count; i += 7) {
            float weight = weights[i], slope = ((float *)&gradient)[i], least = INFINITY;
            for (int way = -1; way <= 1; way += 2) {
                float step = 0.002F * (float)way;
                weights[i] = weight + step;
                least =
                    fminf(least, fabsf((network_forward(&network, &inputs, &units) - result) / step - slope));
            }
            weights[i] = weight;
            missed += least;
            total += fabsf(slope);
        }
        assert_true(missed < 0.03 * total);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_the_weights_and_tells_true_chances_from_false),
        cmocka_unit_test(the_network_learns_what_no_sum_can),
        cmocka_unit_test(the_gradient_is_the_slope_of_the_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
