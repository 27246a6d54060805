/* Ridge logistic regression by Newton's method, with projected coordinate descent; and calibration. */
#include "cli/train/regression.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/ai/maths.h"

enum { MOST_TERMS = 2 * MOST_FEATURES, NEWTON_STEPS = 5, PASSES_ON_ESTIMATES = 3, SWEEPS = 2000 };

/* Pulls weights that the samples say little about toward 0. */
static const double RIDGE = 1e-4;
/* How much of a position's target is the next position's target, and not its estimate. The result alone is
   mostly the noise of later dice. */
static const double LAMBDA = 0.75;

typedef double Matrix[MOST_TERMS][MOST_TERMS + 1];

static double log_odds_of(const Samples *samples, size_t index, const Weight *weights)
{
    const float *values = samples->list[index].values;
    double sum = 0;
    for (int i = 0; i < samples->feature_count; i++)
        sum += values[i] * (weights[i].always + weights[i].late * samples->list[index].lateness);
    return sum;
}

/* Adds to the upper triangle of the second derivatives, and to the first derivatives in column `size`. Each
   feature has two terms: its weight long before the limit, and in the last round. */
static void add_sample(const Samples *samples, size_t index, const Weight *weights, int size, Matrix system)
{
    const Sample *sample = &samples->list[index];
    double chance = logistic(log_odds_of(samples, index, weights)), terms[MOST_TERMS];
    for (int i = 0; i < size; i++)
        terms[i] = sample->values[i / 2] * (i % 2 ? sample->lateness : 1 - sample->lateness);
    for (int i = 0; i < size; i++) {
        if (terms[i] == 0)
            continue;
        double curvature = terms[i] * chance * (1 - chance);
        for (int j = i; j < size; j++)
            system[i][j] += curvature * terms[j];
        system[i][size] += terms[i] * (sample->target - chance);
    }
}

/* Moves to the best point with no term below 0, a term at a time. Left free, the fit learns such things as
   that a lead on points is bad, because the side that must attack starts behind, and a search then acts on
   them. */
static void descend(Matrix system, int size, double *terms)
{
    for (int sweep = 0; sweep < SWEEPS; sweep++)
        for (int i = 0; i < size; i++) {
            double step = fmax(-terms[i], system[i][size] / system[i][i]);
            terms[i] += step;
            for (int j = 0; j < size; j++)
                system[j][size] -= step * (j < i ? system[j][i] : system[i][j]);
        }
}

static void newton_step(const Samples *samples, Weight *weights, Matrix system)
{
    int size = 2 * samples->feature_count;
    double ridge = 1 + RIDGE * (double)samples->count, terms[MOST_TERMS] = {0};
    memset(system, 0, sizeof(Matrix));
    for (size_t i = 0; i < samples->count; i++)
        add_sample(samples, i, weights, size, system);
    for (int i = 0; i < size; i++) {
        terms[i] = weights[i / 2].always + (i % 2 ? weights[i / 2].late : 0);
        system[i][i] += ridge;
        system[i][size] -= ridge * terms[i];
    }
    descend(system, size, terms);
    for (int i = 0; i < size; i += 2)
        weights[i / 2] = (Weight){(float)terms[i], (float)(terms[i + 1] - terms[i])};
}

static void set_targets(Samples *samples, const Weight *weights, double lambda)
{
    for (size_t i = samples->count; i-- > 0;) {
        Sample *sample = &samples->list[i];
        sample->target = sample->result;
        if (!sample->last)
            sample->target = (float)(lambda * sample[1].target +
                                     (1 - lambda) * logistic(log_odds_of(samples, i + 1, weights)));
    }
}

/* Scales all the weights alike, to suit the real results. */
static void set_confidence(const Samples *samples, Weight *weights)
{
    double scale = 1;
    for (int step = 0; step < NEWTON_STEPS; step++) {
        double slope = 0, curvature = 1;
        for (size_t i = 0; i < samples->count; i++) {
            double log_odds = log_odds_of(samples, i, weights), chance = logistic(scale * log_odds);
            slope += log_odds * (samples->list[i].result - chance);
            curvature += log_odds * log_odds * chance * (1 - chance);
        }
        scale += slope / curvature;
    }
    for (int i = 0; i < samples->feature_count; i++)
        weights[i] = (Weight){(float)(scale * weights[i].always), (float)(scale * weights[i].late)};
}

bool fit_weights(Samples *samples, Weight *weights)
{
    Matrix *system = malloc(sizeof *system);
    if (!system)
        return false;
    memset(weights, 0, MOST_FEATURES * sizeof *weights);
    set_targets(samples, weights, 1);
    for (int step = 0; step < NEWTON_STEPS; step++)
        newton_step(samples, weights, *system);
    for (int pass = 0; pass < PASSES_ON_ESTIMATES; pass++) {
        set_targets(samples, weights, LAMBDA);
        newton_step(samples, weights, *system);
    }
    set_confidence(samples, weights);
    free(system);
    return true;
}

void weigh_samples(Samples *samples, const Weight *weights)
{
    for (size_t i = 0; i < samples->count; i++)
        samples->list[i].chance = (float)logistic(log_odds_of(samples, i, weights));
}

static void add_position(Calibration *calibration, double given, double scored)
{
    int band = (int)(given * (BANDS - 1) + 0.5);
    calibration->bands[band].positions++;
    calibration->bands[band].given += given;
    calibration->bands[band].scored += scored;
}

Calibration calibrate(const Samples *samples)
{
    Calibration calibration = {0};
    double count = fmax(1, (double)samples->count);
    for (size_t i = 0; i < samples->count; i++) {
        double chance = samples->list[i].chance, result = samples->list[i].result;
        add_position(&calibration, chance, result);
        add_position(&calibration, 1 - chance, 1 - result);
        calibration.squared_error += (chance - result) * (chance - result) / count;
    }
    for (int i = 0; i < BANDS; i++) {
        calibration.mean_gap += fabs(calibration.bands[i].given - calibration.bands[i].scored) / (2 * count);
        calibration.bands[i].given /= fmax(1, calibration.bands[i].positions);
        calibration.bands[i].scored /= fmax(1, calibration.bands[i].positions);
    }
    return calibration;
}
