/* Adam with decoupled weight decay, the loop over episodes, and the file of weights. */
#include "cli/train/trainer.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/ai/network.h"
#include "core/text/phrase.h"
#include "lab/matchup.h"

/* Reading a scenario costs about as much as playing it, so a job plays several games on one. */
enum { JOB_GAMES = 4, BATCH_GAMES = BATCH_JOBS * JOB_GAMES, REPORT_GAMES = 250 * BATCH_GAMES };
enum { CACHE_LINE = 64 };

static const float RESUMED_RATE = 0.2F;
static const float BETA_1 = 0.9F, BETA_2 = 0.998F, EPSILON = 1e-4F;
/* Keeps the moments of an unused number from sinking to denormals, which are slow. */
static const float LEAST_GRADIENT = 1e-12F;

static size_t count_of(const Model *model)
{
    return model->size / sizeof(float);
}

bool trainer_open(Trainer *trainer, const Model *model, ThreadPool *pool, uint64_t seed)
{
    size_t count = count_of(model);
    /* Rows that start on a cache line are read much faster. */
    size_t size = ((3 + BATCH_JOBS) * model->size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    float *memory = aligned_alloc(CACHE_LINE, size);
    if (!memory)
        return false;
    memset(memory, 0, size);
    *trainer = (Trainer){.model = model,
                         .pool = pool,
                         .rng = rng_stream(seed, 0),
                         .weights = memory,
                         .mean = memory + count,
                         .square = memory + 2 * count,
                         .gradients = memory + 3 * count};
    for (const Tensor *tensor = model->tensors; tensor->name; tensor++)
        for (int i = tensor->first; i < tensor->first + tensor->count; i++)
            memory[i] = tensor->start + tensor->spread * (float)(rng_unit(&trainer->rng) - 0.5);
    return true;
}

void trainer_close(Trainer *trainer)
{
    free(trainer->weights);
}

static void adam_step(Trainer *trainer, const float *gradients, double done)
{
    trainer->correction[0] += (1 - BETA_1) * (1 - trainer->correction[0]);
    trainer->correction[1] += (1 - BETA_2) * (1 - trainer->correction[1]);
    float corrected = (float)(sqrt(trainer->correction[1]) / trainer->correction[0]);
    float pace = (float)(1 - done) * (trainer->resumed ? RESUMED_RATE : 1);
    float *weights = trainer->weights, *mean = trainer->mean, *square = trainer->square;
    for (const Tensor *tensor = trainer->model->tensors; tensor->name; tensor++) {
        float rate = tensor->rate * pace, decay = tensor->decay, most = tensor->most;
        float limit = most > 0 ? most : tensor->limit > 0 ? tensor->limit : INFINITY;
        for (int i = tensor->first; i < tensor->first + tensor->count; i++) {
            float gradient = gradients[i] + LEAST_GRADIENT;
            mean[i] += (1 - BETA_1) * (gradient - mean[i]);
            square[i] += (1 - BETA_2) * (gradient * gradient - square[i]);
            float step = rate * (corrected * mean[i] / (sqrtf(square[i]) + EPSILON) - decay * weights[i]);
            float moved = most > 0 ? weights[i] * (1 + step) : weights[i] + step;
            weights[i] = moved > limit ? limit : moved < -limit ? -limit : moved;
        }
    }
}

typedef struct GradientBatch {
    const Trainer *trainer;
    GradientJob *work;
    void *context;
} GradientBatch;

static void run_job(void *context, size_t job)
{
    const GradientBatch *batch = context;
    const Model *model = batch->trainer->model;
    batch->work(batch->context, job,
                memset(batch->trainer->gradients + job * count_of(model), 0, model->size));
}

void trainer_step(Trainer *trainer, GradientJob *work, void *context, size_t jobs, double done)
{
    size_t count = count_of(trainer->model);
    pool_run(trainer->pool, run_job, &(GradientBatch){trainer, work, context}, jobs);
    for (size_t job = 1; job < jobs; job++)
        add_scaled(trainer->gradients, trainer->gradients + job * count, 1, (int)count);
    adam_step(trainer, trainer->gradients, done);
}

/* ---- Episodes ---- */

Session *model_opening(const Model *model, Rng *rng, Error *error)
{
    Session *session = NULL;
    for (int tries = 0; !session && tries < 100; tries++) {
        Text file = {0};
        Problems problems;
        model->write_opening(rng, &file);
        session = session_open(text_string(&file), file.length, &problems);
        text_free(&file);
    }
    if (!session)
        error_set(error, "none of the openings that were drawn can be played");
    return session;
}

typedef struct EpisodeBatch {
    const Trainer *trainer;
    const TrainingRun *run;
    uint64_t first; /* game */
    double totals[BATCH_JOBS];
    Error errors[BATCH_JOBS]; /* empty for a job that went well */
} EpisodeBatch;

static void play_episodes(void *context, size_t job, void *gradient)
{
    EpisodeBatch *batch = context;
    const Model *model = batch->trainer->model;
    const Openings *openings = batch->run->openings;
    uint64_t first = batch->first + job * JOB_GAMES;
    Error *error = &batch->errors[job];
    Session *opening = model->write_opening
                           ? model_opening(model, &(Rng){game_seed(openings->seed, first)}, error)
                           : openings_open(openings, first / JOB_GAMES, error);
    Stack stack = {0};
    for (uint64_t game = first; opening && game < first + JOB_GAMES && game < batch->run->games; game++)
        if (!stack_copy(&stack, session_stack(opening)) ||
            !model->learn(&(Episode){stack.outer, ~openings->seed, game, batch->trainer->weights, gradient,
                                     &batch->totals[job]}))
            error_set(error, NO_MEMORY);
    stack_free(&stack);
    session_close(opening);
}

bool train_by_episodes(Trainer *trainer, const TrainingRun *run, Error *error)
{
    double total = 0;
    for (uint64_t first = 0, reported = 0; first < run->games; first += BATCH_GAMES) {
        uint64_t end = run->games < first + BATCH_GAMES ? run->games : first + BATCH_GAMES;
        EpisodeBatch batch = {.trainer = trainer, .run = run, .first = first};
        trainer_step(trainer, play_episodes, &batch, (size_t)(end - first + JOB_GAMES - 1) / JOB_GAMES,
                     (double)first / (double)run->games);
        for (int job = 0; job < BATCH_JOBS; job++) {
            if (*batch.errors[job].message)
                return refuse(error, "%s", batch.errors[job].message);
            total += batch.totals[job];
        }
        if (end % REPORT_GAMES && end < run->games)
            continue;
        fprintf(stderr, "after %" PRIu64 " games: %s %.4f\n", end, trainer->model->figure,
                total / (double)(end - reported));
        total = 0;
        reported = end;
    }
    return true;
}

void trainer_write(const Trainer *trainer, Text *out)
{
    const float *weights = trainer->weights;
    for (const Tensor *tensor = trainer->model->tensors; tensor->name; tensor++) {
        int columns = tensor->columns ? tensor->columns : tensor->count;
        for (int row = 0; row < tensor->count / columns; row++) {
            text_add(out, tensor->name);
            if (tensor->columns)
                text_printf(out, "[%d]", row);
            for (int column = 0; column < columns; column++)
                text_printf(out, " %.*f", tensor->decimals ? tensor->decimals : trainer->model->decimals,
                            weights[tensor->first + row * columns + column]);
            text_add_char(out, '\n');
        }
    }
}

/* The row that a line names, as in `hidden[3]`, with its length. NULL if the model has none. */
static float *row_named(const Trainer *trainer, const char *name, size_t length, int *columns)
{
    for (const Tensor *tensor = trainer->model->tensors; tensor->name; tensor++) {
        *columns = tensor->columns ? tensor->columns : tensor->count;
        for (int row = 0; row < tensor->count / *columns; row++) {
            Phrase label =
                tensor->columns ? phrase_of("%s[%d]", tensor->name, row) : phrase_of("%s", tensor->name);
            if (strlen(label.text) == length && memcmp(label.text, name, length) == 0)
                return (float *)trainer->weights + tensor->first + (ptrdiff_t)row * *columns;
        }
    }
    return NULL;
}

bool trainer_read(Trainer *trainer, const char *path, const char *text, Error *error)
{
    for (int line = 1; *text; line++) {
        const char *end = text + strcspn(text, "\n"), *at = text + strcspn(text, " \r\n");
        int columns = 0;
        float *row = row_named(trainer, text, (size_t)(at - text), &columns);
        if (!row && at > text && *text != '#')
            return refuse(error, "%s:%d: the %s has no numbers of that name", path, line,
                          trainer->model->name);
        for (int column = 0; row && (at += strspn(at, " \r")) < end; column++) {
            char *after = NULL;
            float number = strtof(at, &after);
            if (after == at || after > end || !isfinite(number) || column == columns)
                return refuse(error, "%s:%d: expected up to %d numbers", path, line, columns);
            row[column] = number;
            at = after;
        }
        text = *end ? end + 1 : end;
    }
    return true;
}
