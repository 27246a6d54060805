/* The evaluation's training: play a batch of games, learn from the latest batches, and play more. */
#include "cli/train/evaluation.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/train/regression.h"
#include "cli/train/self_play.h"
#include "cli/train/siblings.h"
#include "core/ai/graph_network.h"
#include "core/ai/maths.h"

/* The batches that are held at once bound the memory. A family is learned from REPLAYS times, on average. */
enum { BATCHES_HELD = 32, REPLAYS = 3, FAMILIES_A_JOB = 6, REGRESSION_GAMES = 25000, REPORT_BATCHES = 16 };

/* An error that a whole family shares misleads no search, so it counts for only this much. */
static const float SHARED_ERROR = 0.3F;
/* The games are judged by a running mean of the network, which is steadier. It moves this far at each step.
 */
static const float AVERAGING = 0.005F;

#define LAYER(member)                                                                                        \
    TENSOR(TrainedEvaluation, network.member), .rate = 0.004F, .decay = 0.02F, .limit = LARGEST_WEIGHT,      \
                                               .decimals = 2

static const Tensor tensors[] = {
    {TENSOR(TrainedEvaluation, weights), .columns = 2},
    {LAYER(item_global), .columns = HIDDEN_UNITS, .spread = 0.3F},
    {LAYER(item_own), .columns = HIDDEN_UNITS, .spread = 0.7F},
    {LAYER(update), .columns = HIDDEN_UNITS, .spread = 0.4F},
    {LAYER(message), .columns = HIDDEN_UNITS, .spread = 0.4F},
    {LAYER(side_global), .columns = HIDDEN_UNITS, .spread = 0.3F},
    {LAYER(side_own), .columns = HIDDEN_UNITS, .spread = 0.2F},
    {LAYER(side_enemy), .columns = HIDDEN_UNITS, .spread = 0.2F},
    {LAYER(side_second), .columns = HIDDEN_UNITS, .spread = 0.5F},
    {LAYER(gates), .columns = HIDDEN_UNITS},
    {LAYER(side_bias)},
    {LAYER(output)},
    {0},
};

const Model evaluation_model = {.name = "evaluation",
                                .size = sizeof(TrainedEvaluation),
                                .tensors = tensors,
                                .decimals = 3,
                                .games = 200000};

/* ---- One family ---- */

typedef struct FamilyPass {
    NetworkInputs inputs[SIBLINGS];
    Activations units[SIBLINGS];
    float errors[SIBLINGS], mean;
} FamilyPass;

static void run_family(const GraphNetwork *network, const Examples *examples, const Family *family,
                       FamilyPass *pass)
{
    pass->mean = 0;
    for (int i = 0; i < family->count; i++) {
        const Example *example = &family->members[i];
        examples_unpack(examples, example->place, &pass->inputs[i]);
        float correction = network_forward(network, &pass->inputs[i], &pass->units[i]);
        pass->errors[i] = example->target - (float)logistic(example->log_odds + correction);
        pass->mean += pass->errors[i] / (float)family->count;
    }
}

NetworkErrors network_errors(const GraphNetwork *network, const Examples *examples)
{
    FamilyPass pass;
    double whole = 0, relative = 0, count = 0;
    for (size_t index = 0; index < family_count(examples); index++) {
        const Family *family = family_at(examples, index);
        run_family(network, examples, family, &pass);
        for (int i = 0; i < family->count; i++, count++) {
            whole += pass.errors[i] * pass.errors[i];
            relative += (pass.errors[i] - pass.mean) * (pass.errors[i] - pass.mean);
        }
    }
    return (NetworkErrors){whole / fmax(1, count), relative / fmax(1, count)};
}

/* ---- One step ---- */

typedef struct NetworkStep {
    _Alignas(64) GraphNetwork transposed;
    const GraphNetwork *network;
    const Examples *batches;
    size_t count;
    uint64_t seed;
} NetworkStep;

static void add_gradient(void *context, size_t job, void *gradient)
{
    const NetworkStep *step = context;
    FamilyPass pass;
    Rng rng = rng_stream(step->seed, job);
    for (int drawn = 0; drawn < FAMILIES_A_JOB; drawn++) {
        const Examples *examples = &step->batches[rng_below(&rng, (uint32_t)step->count)];
        if (!family_count(examples))
            continue;
        const Family *family = family_at(examples, rng_below(&rng, (uint32_t)family_count(examples)));
        run_family(step->network, examples, family, &pass);
        for (int i = 0; i < family->count; i++)
            network_backward(&step->transposed, &pass.inputs[i], &pass.units[i],
                             pass.errors[i] - (1 - SHARED_ERROR) * pass.mean,
                             &((TrainedEvaluation *)gradient)->network);
    }
}

void train_network(Trainer *trainer, const Examples *batches, size_t count, double done)
{
    NetworkStep step = {.network = &((TrainedEvaluation *)trainer->weights)->network,
                        .batches = batches,
                        .count = count,
                        .seed = rng_next(&trainer->rng)};
    network_transpose(step.network, &step.transposed);
    trainer_step(trainer, add_gradient, &step, BATCH_JOBS, done);
}

/* ---- The run ---- */

static bool fit_sum(Weight *weights, const Game *game, TrainingRun run, Error *error)
{
    Samples samples = {.feature_count = game->tactics->feature_count};
    run.games = run.games < REGRESSION_GAMES ? run.games : REGRESSION_GAMES;
    bool ok =
        samples_gather(&samples, &run, error) && (fit_weights(&samples, weights) || refuse(error, NO_MEMORY));
    samples_free(&samples);
    return ok;
}

static void move_toward(GraphNetwork *mean, const GraphNetwork *network)
{
    for (size_t i = 0; i < sizeof *mean / sizeof(float); i++)
        ((float *)mean)[i] += AVERAGING * (((const float *)network)[i] - ((float *)mean)[i]);
}

/* On games that have not yet been learned from. The targets move as the network does, so the built-in one's
   errors are given to compare. */
static void report(const Tactics *built_in, const GraphNetwork *network, const Examples *examples,
                   uint64_t games)
{
    NetworkErrors now = network_errors(network, examples);
    NetworkErrors before = network_errors(network_unpack(built_in->network, built_in->unpacked), examples);
    fprintf(stderr,
            "after %" PRIu64
            " games: mean squared error %.5f, and %.5f between siblings; built in, %.5f and %.5f\n",
            games, now.whole, now.relative, before.whole, before.relative);
}

bool train_evaluation(Trainer *trainer, const Game *game, const TrainingRun *run, Error *error)
{
    TrainedEvaluation *evaluation = trainer->weights;
    bool ok = trainer->resumed || fit_sum(evaluation->weights, game, *run, error);
    UnpackedNetwork mean = {evaluation->network, .ready = true};
    Tactics tactics = tactics_of(game);
    tactics.weights = evaluation->weights;
    tactics.unpacked = &mean;
    Examples held[BATCHES_HELD] = {0};
    uint64_t batches = batch_count(run->games);
    for (uint64_t batch = 0; ok && batch < batches; batch++) {
        Examples *latest = &held[batch % BATCHES_HELD];
        examples_free(latest);
        ok = siblings_gather(latest, run, batch, &tactics, error);
        if (ok && batch % REPORT_BATCHES == 0)
            report(game->tactics, &mean.network, latest, batch * GAMES_A_BATCH);
        size_t steps = ok ? 1 + REPLAYS * family_count(latest) / BATCH_JOBS / FAMILIES_A_JOB : 0;
        for (size_t step = 0; step < steps; step++) {
            train_network(trainer, held, batch < BATCHES_HELD ? batch + 1 : BATCHES_HELD,
                          ((double)batch + (double)step / (double)steps) / (double)batches);
            move_toward(&mean.network, &evaluation->network);
        }
    }
    for (int i = 0; i < BATCHES_HELD; i++)
        examples_free(&held[i]);
    return ok;
}
