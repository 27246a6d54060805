/* The evaluation's training: play some games, learn from them a few times over, and play more. */
#include "cli/train/evaluation.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/train/regression.h"
#include "core/ai/maths.h"
#include "core/ai/set_network.h"

/* The games that are held at once bound the memory. */
enum { GAMES_HELD = 25000, EPOCHS = 3 };

/* How much of a position's target is the next position's target, and not its estimate. */
static const double LAMBDA = 0.6;

#define LAYER(member) TENSOR(Evaluation, network.member), .rate = 0.002F, .decay = 0.01F

static const Tensor tensors[] = {
    {TENSOR(Evaluation, weights), .columns = 2},
    {LAYER(item_global), .columns = HIDDEN_UNITS, .spread = 0.3F},
    {LAYER(item_own), .columns = HIDDEN_UNITS, .spread = 0.7F},
    {LAYER(item_second), .columns = HIDDEN_UNITS, .spread = 0.7F},
    {LAYER(side_global), .columns = HIDDEN_UNITS, .spread = 0.3F},
    {LAYER(side_own), .columns = HIDDEN_UNITS, .spread = 0.3F},
    {LAYER(side_enemy), .columns = HIDDEN_UNITS, .spread = 0.3F},
    {LAYER(side_second), .columns = HIDDEN_UNITS, .spread = 0.7F},
    {LAYER(side_bias)},
    {LAYER(output)},
    {0},
};

const Model evaluation_model = {
    .name = "evaluation", .size = sizeof(Evaluation), .tensors = tensors, .decimals = 3, .games = 200000};

typedef struct GameBatch {
    const Evaluation *evaluation;
    const Samples *samples;
    const size_t *ends; /* each game's last sample */
} GameBatch;

/* Goes back through one game. */
static void add_gradient(void *context, size_t job, void *gradient)
{
    const GameBatch *batch = context;
    const SetNetwork *network = &batch->evaluation->network;
    const Sample *list = batch->samples->list;
    NetworkInputs inputs;
    Activations units;
    size_t index = batch->ends[job];
    double target = list[index].result;
    do {
        sample_unpack(batch->samples, index, &inputs);
        double chance = logistic(list[index].odds + network_forward(network, &inputs, &units));
        if (!list[index].explored)
            network_backward(network, &inputs, &units, (float)(target - chance),
                             &((Evaluation *)gradient)->network);
        target = list[index].explored ? chance : LAMBDA * target + (1 - LAMBDA) * chance;
    } while (index-- > 0 && !list[index].last);
}

bool train_network(Trainer *trainer, const Samples *samples, double from, double to)
{
    size_t *ends = calloc(samples->count + 1, sizeof *ends), games = 0;
    if (!ends)
        return false;
    for (size_t i = 0; i < samples->count; i++) {
        if (!samples->list[i].last)
            continue;
        size_t place = rng_below(&trainer->rng, (uint32_t)games + 1);
        ends[games++] = ends[place];
        ends[place] = i;
    }
    for (size_t game = 0; game < games; game += BATCH_JOBS)
        trainer_step(trainer, add_gradient, &(GameBatch){trainer->weights, samples, ends + game},
                     games - game < BATCH_JOBS ? games - game : BATCH_JOBS,
                     from + (to - from) * (double)game / (double)games);
    free(ends);
    return true;
}

void correct_samples(Samples *samples, const SetNetwork *network)
{
    NetworkInputs inputs;
    Activations units;
    for (size_t i = 0; i < samples->count; i++) {
        sample_unpack(samples, i, &inputs);
        samples->list[i].odds += network_forward(network, &inputs, &units);
    }
}

/* Unless it is refining, the first games fix the weights. The errors are reported on games that have not yet
 * been learned from. */
static bool learn_from(Trainer *trainer, Samples *samples, uint64_t first, uint64_t end,
                       const TrainingRun *run)
{
    double games = (double)run->games;
    Evaluation *evaluation = trainer->weights;
    if (first == 0 && !run->refining && !fit_weights(samples, evaluation->weights))
        return false;
    weigh_samples(samples, evaluation->weights);
    correct_samples(samples, &evaluation->network);
    double corrected = calibrate(samples).squared_error;
    weigh_samples(samples, evaluation->weights);
    fprintf(stderr, "after %" PRIu64 " games: mean squared error %.4f, and %.4f without the network\n", first,
            corrected, calibrate(samples).squared_error);
    double from = (double)first / games, stretch = (double)(end - first) / games / EPOCHS;
    bool ok = true;
    for (int epoch = 0; ok && epoch < EPOCHS; epoch++)
        ok = train_network(trainer, samples, from + epoch * stretch, from + (epoch + 1) * stretch);
    return ok;
}

bool train_evaluation(Trainer *trainer, const Game *game, const TrainingRun *run, Error *error)
{
    Samples samples = {.feature_count = game->tactics->feature_count};
    bool ok = true;
    for (uint64_t first = 0; ok && first < run->games; first += GAMES_HELD) {
        uint64_t end = run->games < first + GAMES_HELD ? run->games : first + GAMES_HELD;
        ok = samples_gather(&samples, run, first, end, error) &&
             (learn_from(trainer, &samples, first, end, run) || refuse(error, NO_MEMORY));
    }
    samples_free(&samples);
    return ok;
}
