#include "cli/arena/tutor.h"

#include <math.h>
#include <stdlib.h>

#include "agents/evaluation/network.h"
#include "core/maths.h"

enum { GAMES_A_STEP = 8 };

static const double RATE = 0.002;
/* As in fit.c. */
static const double LAMBDA = 0.6;
/* The share of a step by which each number is pulled toward 0, so that those which seldom matter stay small.
 */
static const float FADING = 0.01F;
static const float MOMENTUM = 0.9F, MEMORY = 0.998F;

Tutor *tutor_new(uint64_t seed)
{
    Tutor *tutor = calloc(1, sizeof *tutor);
    if (!tutor)
        return NULL;
    tutor->rng = rng_stream(seed, 0);
    for (int row = 0; row < ROW_VERDICT_BIAS; row++) {
        bool of_whole = row < ROWS_ITEM || (row >= ROWS_WHOLE && row < ROWS_VERDICT);
        for (int unit = 0; unit < UNITS; unit++)
            tutor->network.rows[row][unit] = (float)((rng_unit(&tutor->rng) - 0.5) * (of_whole ? 0.3 : 0.7));
    }
    return tutor;
}

/* `blame` is how the outputs of the layer at that row should have been greater. */
static void blame_rows(Tutor *tutor, int row, const float *inputs, int count, const float *blame)
{
    uint8_t live[TRAITS];
    Vector own[VECTORS];
    int found = live_inputs(inputs, count, live);
#pragma GCC unroll 16
    for (int v = 0; v < VECTORS; v++)
        own[v] = ((const Vector *)blame)[v];
    for (int i = 0; i < found; i++) {
        Vector *gradient = (Vector *)tutor->gradient.rows[row + live[i]];
        float input = inputs[live[i]];
#pragma GCC unroll 16
        for (int v = 0; v < VECTORS; v++)
            gradient[v] += input * own[v];
    }
}

/* Also adds to `passed` the blame for the inputs, which come from rectified units. */
static void blame_layer(Tutor *tutor, int row, const float *inputs, const float *blame, float *passed)
{
    float back[UNITS] = {0};
    blame_rows(tutor, row, inputs, UNITS, blame);
    add_layer(((const Network *)&tutor->turned)->rows + row, blame, back);
    for (int unit = 0; unit < UNITS; unit++) {
        float more = passed[unit] + back[unit];
        passed[unit] = inputs[unit] > 0 ? more : 0;
    }
}

static void blame_prospects(Tutor *tutor, const Dossier *dossier, const Thought *thought, int side,
                            float error, float sums[2][UNITS])
{
    float verdict[UNITS], whole[UNITS] = {0};
    for (int unit = 0; unit < UNITS; unit++) {
        verdict[unit] = thought->verdicts[side][unit] > 0 ? error * tutor->network.rows[ROW_ODDS][unit] : 0;
        tutor->gradient.rows[ROW_ODDS][unit] += error * thought->verdicts[side][unit];
        tutor->gradient.rows[ROW_VERDICT_BIAS][unit] += verdict[unit];
    }
    blame_layer(tutor, ROWS_VERDICT, thought->wholes[side], verdict, whole);
    blame_rows(tutor, ROWS_WHOLE, dossier->whole[side], TRAITS, whole);
    blame_layer(tutor, ROWS_OWN, thought->sums[side], whole, sums[side]);
    blame_layer(tutor, ROWS_ENEMY, thought->sums[enemy_of(side)], whole, sums[enemy_of(side)]);
}

/* Adds to the gradient, for a position in which red's chance should have been greater by `error`. */
static void blame_network(Tutor *tutor, const Dossier *dossier, const Thought *thought, float error)
{
    float sums[2][UNITS] = {0}, settings[2][UNITS] = {0};
    blame_prospects(tutor, dossier, thought, RED, error, sums);
    blame_prospects(tutor, dossier, thought, BLUE, -error, sums);
    for (int i = 0; i < dossier->count; i++) {
        int side = dossier->sides[i];
        float review[UNITS], item[UNITS] = {0};
        for (int unit = 0; unit < UNITS; unit++) {
            float blame = dossier->share * sums[side][unit];
            review[unit] = thought->reviews[i][unit] > 0 ? blame : 0;
        }
        blame_layer(tutor, ROWS_REVIEW, thought->items[i], review, item);
        blame_rows(tutor, ROWS_ITEM, dossier->items[i], TRAITS, item);
        for (int unit = 0; unit < UNITS; unit++)
            settings[side][unit] += item[unit];
    }
    for (int side = RED; side <= BLUE; side++)
        blame_rows(tutor, ROWS_SETTING, dossier->whole[side], TRAITS, settings[side]);
}

/* Goes back through the game that ends at that sample. */
static void study_game(Tutor *tutor, const Samples *samples, size_t index)
{
    Dossier dossier;
    Thought thought;
    double target = samples->list[index].result;
    do {
        const Sample *sample = &samples->list[index];
        sample_unpack(samples, index, &dossier);
        double chance = logistic(sample->odds + network_think(&tutor->network, &dossier, &thought));
        if (!sample->astray)
            blame_network(tutor, &dossier, &thought, (float)(target - chance));
        target = sample->astray ? chance : LAMBDA * target + (1 - LAMBDA) * chance;
    } while (index-- > 0 && !samples->list[index].last);
}

static void take_step(Tutor *tutor, float rate)
{
    /* Keeps a number that is never used from sinking to where arithmetic is slow. */
    static const float FLOOR = 1e-12F;
    tutor->warmth[0] += (1 - MOMENTUM) * (1 - tutor->warmth[0]);
    tutor->warmth[1] += (1 - MEMORY) * (1 - tutor->warmth[1]);
    float stride = rate * (float)(sqrt(tutor->warmth[1]) / tutor->warmth[0]);
    for (int row = 0; row < NETWORK_ROWS; row++)
        for (int unit = 0; unit < UNITS; unit++) {
            float gradient = tutor->gradient.rows[row][unit] + FLOOR;
            float *mean = &tutor->mean.rows[row][unit], *square = &tutor->square.rows[row][unit];
            float *number = &tutor->network.rows[row][unit];
            *mean += (1 - MOMENTUM) * (gradient - *mean);
            *square += (1 - MEMORY) * (gradient * gradient - *square);
            *number += stride * *mean / (sqrtf(*square) + 1e-4F) - rate * FADING * *number;
            tutor->gradient.rows[row][unit] = 0;
        }
}

static void turn_layers(Tutor *tutor)
{
    static const int layers[] = {ROWS_REVIEW, ROWS_OWN, ROWS_ENEMY, ROWS_VERDICT};
    for (int i = 0; i < COUNT_OF(layers); i++)
        for (int input = 0; input < UNITS; input++)
            for (int unit = 0; unit < UNITS; unit++)
                tutor->turned.rows[layers[i] + unit][input] = tutor->network.rows[layers[i] + input][unit];
}

bool tutor_teach(Tutor *tutor, const Samples *samples, double from, double to)
{
    size_t *ends = calloc(samples->count + 1, sizeof *ends), games = 0;
    if (!ends)
        return false;
    for (size_t i = 0; i < samples->count; i++) {
        if (!samples->list[i].last)
            continue;
        size_t place = rng_below(&tutor->rng, (uint32_t)games + 1);
        ends[games++] = ends[place];
        ends[place] = i;
    }
    for (size_t game = 1; game <= games; game++) {
        if (game % GAMES_A_STEP == 1)
            turn_layers(tutor);
        study_game(tutor, samples, ends[game - 1]);
        double done = from + (to - from) * (double)(game - 1) / (double)games;
        if (game % GAMES_A_STEP == 0 || game == games)
            take_step(tutor, (float)(RATE * (1 - done)));
    }
    free(ends);
    return true;
}

void correct_samples(Samples *samples, const Network *network)
{
    Dossier dossier;
    Thought thought;
    for (size_t i = 0; i < samples->count; i++) {
        sample_unpack(samples, i, &dossier);
        samples->list[i].odds += network_think(network, &dossier, &thought);
    }
}
