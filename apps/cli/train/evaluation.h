/* Trains the evaluation by self-play: its weights by regression, then its network on families of positions.
 */
#ifndef CLI_TRAIN_EVALUATION_H
#define CLI_TRAIN_EVALUATION_H

#include "cli/train/examples.h"
#include "cli/train/trainer.h"

/* An Evaluation whose network is not packed. */
typedef struct TrainedEvaluation {
    Weight weights[MOST_FEATURES];
    GraphNetwork network;
} TrainedEvaluation;

/* Its weights are a TrainedEvaluation. */
extern const Model evaluation_model;

/* Reports on standard error. A trainer that resumes keeps its weighted sum. */
bool train_evaluation(Trainer *trainer, const Game *game, const TrainingRun *run, Error *error);

/* One step, on families drawn at random from the batches of examples. `done` is as in trainer_step. */
void train_network(Trainer *trainer, const Examples *batches, size_t count, double done);

/* Mean squares, over some examples. */
typedef struct NetworkErrors {
    double whole;
    double relative; /* to the family's mean error */
} NetworkErrors;

NetworkErrors network_errors(const GraphNetwork *network, const Examples *examples);

#endif
