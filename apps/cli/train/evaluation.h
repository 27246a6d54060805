/* Trains the evaluation on samples of self-play: its weights by regression, then its network by TD(lambda).
 */
#ifndef CLI_TRAIN_EVALUATION_H
#define CLI_TRAIN_EVALUATION_H

#include "cli/train/samples.h"

/* Its weights are an Evaluation. */
extern const Model evaluation_model;

/* Reports on standard error. */
bool train_evaluation(Trainer *trainer, const Game *game, const TrainingRun *run, Error *error);

/* One epoch: it goes through the games in a random order. The samples' odds must be those of the weighted
   sum. `from` and `to` say what stretch of the whole training this is. False if memory runs out. */
bool train_network(Trainer *trainer, const Samples *samples, double from, double to);
/* Adds the network's correction to each sample's odds. */
void correct_samples(Samples *samples, const SetNetwork *network);

#endif
