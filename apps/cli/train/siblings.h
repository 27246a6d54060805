/* Makes examples for the network. A search only ever compares positions that one decision leads to, so those
   are what it is shown. */
#ifndef CLI_TRAIN_SIBLINGS_H
#define CLI_TRAIN_SIBLINGS_H

#include "cli/train/examples.h"
#include "cli/train/trainer.h"
#include "core/ai/tactics.h"

/* Plays one batch of the run's games, and adds to `examples`. The targets are by the evaluation in `tactics`.
 */
bool siblings_gather(Examples *examples, const TrainingRun *run, uint64_t batch, const Tactics *tactics,
                     Error *error);

#endif
