/* Plays a run's games on the thread pool, for something to be learned from them. */
#ifndef CLI_TRAIN_SELF_PLAY_H
#define CLI_TRAIN_SELF_PLAY_H

#include "cli/train/trainer.h"

/* Reading a scenario costs about as much as playing it, so a job plays several games on one. */
enum { GAMES_A_JOB = 4, SELF_PLAY_JOBS = 64, GAMES_A_BATCH = SELF_PLAY_JOBS * GAMES_A_JOB };

/* What looks on at one job's games. Each function gives false if memory runs out. */
typedef struct Observer {
    /* Before each decision and roll. May be NULL. */
    bool (*see)(void *notes, const Frame *frame);
    /* May put a better action in place of the one chosen, unless the run names an agent. May be NULL. */
    bool (*study)(void *notes, const Frame *frame, Rng *rng, Action *action);
    /* When a game is over. May be NULL. */
    void (*finish)(void *notes, const State *state);
    size_t notes_size;
} Observer;

/* Plays the games of the batch of that number. `notes` has a place for each of SELF_PLAY_JOBS jobs. */
bool self_play(const TrainingRun *run, uint64_t batch, const Observer *observer, void *notes, Error *error);

static inline uint64_t batch_count(uint64_t games)
{
    return (games + GAMES_A_BATCH - 1) / GAMES_A_BATCH;
}

#endif
