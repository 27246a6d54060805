/* The balancer's greedy search, batch by batch. */
#include "lab/balance/balance.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "lab/balance/candidates.h"
#include "lab/report/report.h"

/* The search aims closer than the confirmation demands, as its own estimates are chosen for looking good. */
static const double SEARCH_TOLERANCE = 0.035, USUAL_DRAWS = 0.25;
enum { MOST_SETBACKS = 3, FEWEST_GAMES = 8 };
/* Games for every thousand of the confirmation. A halving round's are shared among its candidates, up to a
 * most for each. */
enum { ROUND_GAMES = 1500, CANDIDATE_GAMES = 500, CHECK_GAMES = 1000 };

struct Balance {
    Study *original;
    int64_t games;
    BalanceStage stage;
    Batch batch;
    int batches, setbacks;
    int64_t searched; /* games, before the confirmation */
    double draws_allowed;
    Candidates candidates;
    ChangeSet best;
    Text file, difference; /* the best's */
};

static void batch_close(Batch *batch)
{
    study_close(batch->study);
    free(batch->tally);
    *batch = (Batch){0};
}

/* The confirmation has the seed that was asked for, and each batch of the search one of its own. */
static bool set_batch(Balance *balance, BalanceStage stage, const char *file, Text *variants,
                      int per_thousand, Error *error)
{
    Plan plan = balance->original->plan;
    plan.file = file;
    plan.variants = text_string(variants);
    if (stage != BALANCE_CONFIRMING) {
        plan.seed = game_seed(~plan.seed, (uint64_t)++balance->batches);
        plan.try_still = false;
    }
    Batch *batch = &balance->batch;
    batch_close(batch);
    balance->stage = stage;
    batch->games = balance->games * per_thousand / 1000;
    if (stage != BALANCE_CONFIRMING && batch->games < FEWEST_GAMES)
        batch->games = FEWEST_GAMES;
    batch->study = study_open(&plan, error);
    batch->tally = batch->study && !variants->failed ? tally_new(batch->study) : NULL;
    text_free(variants);
    return batch->study && (batch->tally || refuse(error, NO_MEMORY));
}

static bool write_set(const Balance *balance, const ChangeSet *set, Text *file, Text *difference,
                      Error *error)
{
    Text changes = {0};
    change_set_write(set, &changes);
    Session *session = changes_apply(balance->original->plan.file, text_string(&changes), difference, error);
    if (session)
        session_write(session, file);
    bool failed = changes.failed || file->failed || (difference && difference->failed);
    session_close(session);
    text_free(&changes);
    return session && (!failed || refuse(error, NO_MEMORY));
}

/* Plays the leading candidate alone, since it came first partly by luck. */
static bool set_check(Balance *balance, Error *error)
{
    const ChangeSet *leader = &balance->candidates.sets[0];
    Text file = {0};
    bool ok = write_set(balance, leader, &file, NULL, error) &&
              set_batch(balance, BALANCE_CHECKING, text_string(&file), &(Text){0}, CHECK_GAMES, error);
    text_free(&file);
    return ok;
}

static bool set_round(Balance *balance, BalanceStage stage, Error *error)
{
    int share = ROUND_GAMES / balance->candidates.count;
    int per_thousand = stage == BALANCE_PRUNING  ? CHECK_GAMES
                       : share < CANDIDATE_GAMES ? share
                                                 : CANDIDATE_GAMES;
    Text variants = {0};
    candidates_write(&balance->candidates, &variants);
    return set_batch(balance, stage, balance->original->plan.file, &variants, per_thousand, error);
}

static bool set_confirmation(Balance *balance, Error *error)
{
    Text variants = {0};
    if (balance->best.count > 0)
        text_printf(&variants, "%cbalanced\n", VARIANT_SIGN);
    change_set_write(&balance->best, &variants);
    return set_batch(balance, BALANCE_CONFIRMING, balance->original->plan.file, &variants, 1000, error);
}

static bool will_do(const Balance *balance, const ChangeSet *set)
{
    return change_set_fault(set, balance->draws_allowed) <= SEARCH_TOLERANCE;
}

static bool adopt_leader(Balance *balance, Error *error)
{
    balance->best = balance->candidates.sets[0];
    text_cut(&balance->file, 0);
    text_cut(&balance->difference, 0);
    return write_set(balance, &balance->best, &balance->file, &balance->difference, error);
}

static bool set_next_step(Balance *balance, Error *error)
{
    Candidates *candidates = &balance->candidates;
    const ChangeSet *best = &balance->best;
    const char *file = balance->original->plan.file;
    bool done = will_do(balance, best);
    candidates_keep_runners_up(candidates, done ? best : NULL);
    if (!done && (balance->setbacks >= MOST_SETBACKS || best->count == MOST_ADJUSTMENTS))
        return set_confirmation(balance, error);
    if (!candidates_enter_simpler(candidates, file, best, error) ||
        (!done && !candidates_enter_further(candidates, file, best, error)))
        return false;
    if (candidates->count == 0)
        return set_confirmation(balance, error);
    return set_round(balance, done ? BALANCE_PRUNING : BALANCE_TRYING, error);
}

static void credit(ChangeSet *set, const Batch *batch, int version)
{
    const Counts *counts = version_tally(&batch->study->versions[version], batch->tally).counts;
    for (int result = RED; result <= DRAW; result++)
        set->results[result] += counts->results[result];
}

static bool after_check(Balance *balance, Error *error)
{
    ChangeSet *leader = &balance->candidates.sets[0];
    credit(leader, &balance->batch, 0);
    bool first = balance->batches == 1;
    /* Making every game a draw is no way to even it, but the search is not asked to cure draws. */
    if (first)
        balance->draws_allowed =
            fmax(USUAL_DRAWS, interval_share(leader->results[DRAW], games_of(leader->results)).high);
    double allowed = balance->draws_allowed;
    if (!first && !will_do(balance, leader) &&
        change_set_cost(leader, allowed) >= change_set_cost(&balance->best, allowed))
        balance->setbacks++;
    else if (!adopt_leader(balance, error))
        return false;
    return set_next_step(balance, error);
}

static bool after_round(Balance *balance, Error *error)
{
    enum { MOST_BATCHES = 100 };
    Candidates *candidates = &balance->candidates;
    for (int i = 0; i < candidates->count; i++)
        credit(&candidates->sets[i], &balance->batch, 1 + i);
    bool final = candidates->count <= FINALISTS;
    int half = (candidates->count + 1) / 2;
    bool halve = balance->stage == BALANCE_TRYING && half > FINALISTS;
    candidates_narrow(candidates, halve ? half : FINALISTS, balance->draws_allowed);
    if (balance->stage == BALANCE_PRUNING)
        return will_do(balance, &candidates->sets[0])
                   ? adopt_leader(balance, error) && set_next_step(balance, error)
                   : set_confirmation(balance, error);
    /* Luck could otherwise add and drop the same adjustment for ever. */
    if (balance->batches > MOST_BATCHES)
        balance->setbacks = MOST_SETBACKS;
    return final ? set_check(balance, error) : set_round(balance, BALANCE_TRYING, error);
}

bool balance_advance(Balance *balance, Error *error)
{
    if (balance->stage >= BALANCE_CONFIRMING) {
        balance->stage = BALANCE_DONE;
        return true;
    }
    balance->searched += tally_games(balance->batch.tally) * balance->batch.study->version_count;
    return balance->stage == BALANCE_CHECKING ? after_check(balance, error) : after_round(balance, error);
}

Balance *balance_open(const Plan *plan, int64_t games, Error *error)
{
    Balance *balance = calloc(1, sizeof *balance);
    if (!balance) {
        error_set(error, NO_MEMORY);
        return NULL;
    }
    Plan alone = *plan;
    alone.variants = NULL;
    balance->original = study_open(&alone, error);
    balance->games = games;
    bool ok = balance->original;
    if (ok && session_step_count(balance->original->versions[0].session) > 0)
        ok =
            refuse(error, "only a scenario can be balanced, and this game has begun; cut the file at 'play'");
    if (ok && adopt_leader(balance, error) && set_check(balance, error))
        return balance;
    balance_close(balance);
    return NULL;
}

void balance_close(Balance *balance)
{
    if (!balance)
        return;
    study_close(balance->original);
    batch_close(&balance->batch);
    candidates_free(&balance->candidates);
    text_free(&balance->file);
    text_free(&balance->difference);
    free(balance);
}

BalanceStage balance_stage(const Balance *balance)
{
    return balance->stage;
}

const Batch *balance_batch(const Balance *balance)
{
    return &balance->batch;
}

void balance_caption(const Balance *balance, Text *out)
{
    if (balance->stage == BALANCE_CHECKING)
        text_add(out, balance->batches == 1 ? "Measuring the scenario" : "Checking the best change");
    else if (balance->stage == BALANCE_TRYING)
        text_printf(out, "Trying %d ways to make change %d", balance->candidates.count,
                    balance->best.count + 1);
    else if (balance->stage == BALANCE_PRUNING)
        text_add(out, "Seeing if fewer changes will do");
    else
        text_add(out, "Confirming with new games");
}

int balance_change_count(const Balance *balance)
{
    return balance->best.count;
}

const char *balance_file(const Balance *balance)
{
    return text_string(&balance->file);
}

static const int64_t *confirmed_results(const Balance *balance)
{
    const Study *study = balance->batch.study;
    return version_tally(&study->versions[study->version_count - 1], balance->batch.tally).counts->results;
}

bool balance_is_even(const Balance *balance)
{
    return balance->stage == BALANCE_DONE && is_even(score_of(confirmed_results(balance), RED));
}

static void write_conclusion(const Balance *balance, Text *out)
{
    int count = balance->best.count;
    if (balance->stage != BALANCE_DONE) {
        text_add(out, count
                          ? "The search was stopped. These changes looked best so far, but are not confirmed."
                          : "The search was stopped before it had settled on any change.");
        return;
    }
    if (balance_is_even(balance) && count == 0)
        text_add(out, "It is near even as it stands");
    else if (balance_is_even(balance))
        text_printf(out, "%d change%s it near even", count, count == 1 ? " brings" : "s bring");
    else
        text_add(out,
                 count ? "The best changes found did not prove even" : "No change was found that evens it");
    const char *const *names = balance->original->versions[0].scenario->side_name;
    const int64_t *results = confirmed_results(balance);
    text_printf(out, ": of %" PRId64 " games with new dice, %" PRId64 " went to %s and %" PRId64 " to %s.",
                games_of(results), results[RED], names[RED], results[BLUE], names[BLUE]);
}

void balance_summary(const Balance *balance, Text *out)
{
    write_conclusion(balance, out);
    text_add_char(out, '\n');
    for (int i = 0; i < balance->best.count; i++)
        text_printf(out, "  %s\n", text_string(&balance->best.adjustments[i]->label));
    if (balance->stage < BALANCE_CONFIRMING && balance->difference.length > 0)
        text_printf(out, "\n%s", text_string(&balance->difference));
}

void balance_json(const Balance *balance, Json *json)
{
    Text conclusion = {0};
    write_conclusion(balance, &conclusion);
    put_bool(json, "even", balance_is_even(balance));
    put_text(json, "summary", &conclusion);
    put_array(json, "labels");
    for (int i = 0; i < balance->best.count; i++)
        put_string(json, NULL, text_string(&balance->best.adjustments[i]->label));
    put_close(json);
    put_lines(json, "changes", text_string(&balance->difference));
    put_string(json, "file", balance_file(balance));
    put_int(json, "searched", balance->searched);
}
