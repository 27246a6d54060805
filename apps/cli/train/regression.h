/* Fits the evaluation's weights to samples, and measures how true its chances are. */
#ifndef CLI_TRAIN_REGRESSION_H
#define CLI_TRAIN_REGRESSION_H

#include "cli/train/samples.h"

/* Logistic regression, in which no feature may count against its side. `weights` has MOST_FEATURES entries.
 * False if memory runs out. */
bool fit_weights(Samples *samples, Weight *weights);

/* Sets each sample's chance by the weighted sum alone. */
void weigh_samples(Samples *samples, const Weight *weights);

enum { BANDS = 11 };

/* Positions are grouped by the chance that they were given, to the nearest tenth. Each counts for both sides.
 */
typedef struct Calibration {
    struct {
        double positions, given, scored; /* the last two are means */
    } bands[BANDS];
    double mean_gap;      /* between given and scored, over all positions */
    double squared_error; /* Brier's score */
} Calibration;

/* Of the samples' chances. */
Calibration calibrate(const Samples *samples);

#endif
