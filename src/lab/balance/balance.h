/* The search for the smallest changes that bring a scenario near even. It plays no games itself: it sets one
   batch after another, so that threads and the page's Workers can both do the playing.

       while (balance_stage(balance) != BALANCE_DONE)
           play trials 1 to batch.games of batch.study into batch.tally, then balance_advance

   Each step picks among small changes by successive halving, and checks the winner on games of its
   own. The last batch compares the result with the original, on seeds that had no part in choosing it. */
#ifndef LAB_BALANCE_BALANCE_H
#define LAB_BALANCE_BALANCE_H

#include "lab/study/study.h"

typedef struct Balance Balance;

typedef enum BalanceStage {
    BALANCE_CHECKING,
    BALANCE_TRYING,
    BALANCE_PRUNING, /* seeing whether any change can be left out */
    BALANCE_CONFIRMING,
    BALANCE_DONE,
} BalanceStage;

typedef struct Batch {
    Study *study;
    Tally *tally;
    int64_t games;
} Batch;

/* `games` is the size of the confirmation, and the search's batches are in proportion. The plan's variants
   are not used. */
Balance *balance_open(const Plan *plan, int64_t games, Error *error);
void balance_close(Balance *balance);

BalanceStage balance_stage(const Balance *balance);
/* The batch to play. Once it is done, the confirmation: the original, and a variant if anything was changed.
 */
const Batch *balance_batch(const Balance *balance);
/* What the batch is for: "Trying 24 changes". */
void balance_caption(const Balance *balance, Text *out);
/* After a failure the search can only be closed. */
bool balance_advance(Balance *balance, Error *error);

/* The rest tell of the changes that are settled so far. */
int balance_change_count(const Balance *balance);
/* The changed scenario's file. */
const char *balance_file(const Balance *balance);
/* Whether the confirmation is over and bore the search out. */
bool balance_is_even(const Balance *balance);
/* The conclusion, the changes in words, and the statements that differ. */
void balance_summary(const Balance *balance, Text *out);
/* The same and the file, as keys of an open object. */
void balance_json(const Balance *balance, Json *json);

#endif
