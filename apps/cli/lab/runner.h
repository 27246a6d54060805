/* Plays a study's trials on many threads. The counts do not depend on how many. */
#ifndef CLI_LAB_RUNNER_H
#define CLI_LAB_RUNNER_H

#include <stdio.h>

#include "cli/lab/progress.h"
#include "lab/balance/balance.h"
#include "system/pool.h"

typedef struct Run {
    int64_t first, last, stride; /* the trials' numbers; `last` need not be among them */
    int threads;
    FILE *csv; /* gets each game's row, in order of number; may be NULL */
    Progress *progress;
} Run;

/* Adds the trials to the tally. Being stopped is no failure. */
bool run_trials(const Study *study, const Run *run, Tally *tally, Error *error);

/* Plays until it is done, or until Ctrl-C if catch_stop was called. Then read balance_file and the rest. */
bool run_balance(Balance *balance, int threads, Error *error);

/* From now on Ctrl-C stops a run, and a second one the program. Games under way get a moment to finish. */
void catch_stop(void);
bool stop_requested(void);

#endif
