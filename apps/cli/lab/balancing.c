#include "cli/lab/balancing.h"

#include "cli/lab/runner.h"

static bool run_batch(const Balance *balance, int threads, Error *error)
{
    const Batch *batch = balance_batch(balance);
    Text caption = {0};
    balance_caption(balance, &caption);
    Progress progress = progress_start(text_string(&caption), batch->games);
    Run run = {.first = 1, .last = batch->games, .stride = 1, .threads = threads, .progress = &progress};
    bool ok = run_trials(batch->study, &run, batch->tally, error);
    progress_clear(&progress);
    text_free(&caption);
    return ok;
}

bool run_balance(Balance *balance, int threads, Error *error)
{
    while (balance_stage(balance) != BALANCE_DONE) {
        if (!run_batch(balance, threads, error))
            return false;
        const Batch *batch = balance_batch(balance);
        if (tally_games(batch->tally) < batch->games)
            return true;
        if (!balance_advance(balance, error))
            return false;
    }
    return true;
}
