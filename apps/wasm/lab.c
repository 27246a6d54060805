/* The lab, for the page. A Worker plays a run of trials and gives their tally as JSON; the page adds tallies
   up and hands the sum back as the bytes of 64-bit integers. web/src/features/lab/worker.ts is the caller. */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "api/handles.h"
#include "export.h"
#include "lab/balance.h"
#include "lab/proposals.h"
#include "lab/report.h"
#include "lab/sweep.h"

typedef struct Lab {
    Study *study;
    Rig *rig;
    Tally *tally;
} Lab;

WASM_EXPORT Lab *lab_open(const char *file, const char *red, const char *blue, uint64_t seed,
                          const char *variants, bool try_still, sandtable_error *error);
WASM_EXPORT void lab_close(Lab *lab);
/* {"tally", "csv"} for these trials alone. The rows of trial 1 come with the heading. */
WASM_EXPORT char *lab_play(Lab *lab, int first, int last, sandtable_error *error);
WASM_EXPORT char *lab_report(Lab *lab, const void *tally, size_t size, double seconds, bool stopped,
                             sandtable_error *error);
/* An array of each version's game file. */
WASM_EXPORT char *lab_files(const Lab *lab, sandtable_error *error);
WASM_EXPORT char *lab_game(Lab *lab, int version, int number, sandtable_error *error);

/* [{"kind", "favours", "label", "changes"}]: what can be changed after the earlier changes. */
WASM_EXPORT char *lab_proposals(const sandtable_game *game, const char *earlier, sandtable_error *error);
/* Plan.variants for a sweep. */
WASM_EXPORT char *lab_sweep(const sandtable_game *game, const char *pattern, const char *common,
                            sandtable_error *error);

/* Balances the lab's original. */
WASM_EXPORT Balance *lab_balance_open(const Lab *lab, int games, sandtable_error *error);
WASM_EXPORT void lab_balance_close(Balance *balance);
/* {"done", "confirming", "caption", "games", "plan", "balance"}. */
WASM_EXPORT char *lab_balance_state(const Balance *balance, sandtable_error *error);
WASM_EXPORT bool lab_balance_advance(Balance *balance, const void *tally, size_t size,
                                     sandtable_error *error);

static double seconds_now(void)
{
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

Lab *lab_open(const char *file, const char *red, const char *blue, uint64_t seed, const char *variants,
              bool try_still, sandtable_error *error)
{
    Error cause = {0, NO_MEMORY};
    Lab *lab = calloc(1, sizeof *lab);
    if (lab)
        lab->study = study_open(&(Plan){file, {red, blue}, seed, variants, try_still, NULL}, &cause);
    if (lab && lab->study) {
        lab->rig = rig_open(lab->study, seconds_now, NULL, NULL);
        lab->tally = tally_new(lab->study);
        if (lab->rig && lab->tally)
            return lab;
        error_set(&cause, NO_MEMORY);
    }
    lab_close(lab);
    api_refuse(error, &cause);
    return NULL;
}

void lab_close(Lab *lab)
{
    if (!lab)
        return;
    rig_close(lab->rig);
    study_close(lab->study);
    free(lab->tally);
    free(lab);
}

char *lab_play(Lab *lab, int first, int last, sandtable_error *error)
{
    Text csv = {0}, text = {0};
    Error cause;
    memset(lab->tally, 0, lab->study->tally_size * sizeof(Tally));
    if (first == 1)
        report_csv_heading(&csv);
    for (int number = first; number <= last; number++) {
        if (!rig_play(lab->rig, number, lab->tally, &cause))
            return api_failure(&csv, &cause, error);
        report_csv_rows(lab->study, number, rig_outcomes(lab->rig), &csv);
    }
    Json json = {.out = &text};
    put_object(&json, NULL);
    put_tally(&json, "tally", lab->study, lab->tally);
    put_text(&json, "csv", &csv);
    put_close(&json);
    return api_result(&text, error);
}

/* An empty tally stands for one of zeros. */
static bool take_tally(const Study *study, Tally *into, const void *bytes, size_t size,
                       sandtable_error *error)
{
    size_t wanted = study->tally_size * sizeof(Tally);
    if (size != 0 && size != wanted)
        return api_refuse(error, &(Error){0, "these counts are from another study"});
    memset(into, 0, wanted);
    memcpy(into, bytes, size);
    return true;
}

char *lab_report(Lab *lab, const void *tally, size_t size, double seconds, bool stopped,
                 sandtable_error *error)
{
    if (!take_tally(lab->study, lab->tally, tally, size, error))
        return NULL;
    Text text = {0};
    Json json = {.out = &text};
    put_object(&json, NULL);
    report_json(&(Findings){lab->study, lab->tally, seconds, stopped, 0}, &json);
    put_close(&json);
    return api_result(&text, error);
}

char *lab_files(const Lab *lab, sandtable_error *error)
{
    Text text = {0};
    Json json = {.out = &text};
    put_array(&json, NULL);
    for (int i = 0; i < lab->study->version_count; i++) {
        Text file = {0};
        session_write(lab->study->versions[i].session, &file);
        put_text(&json, NULL, &file);
    }
    put_close(&json);
    return api_result(&text, error);
}

char *lab_game(Lab *lab, int version, int number, sandtable_error *error)
{
    Text text = {0};
    Error cause = {0, "the study has no such version"};
    if (version < 0 || version >= lab->study->version_count ||
        !rig_write_game(lab->rig, version, number, &text, &cause))
        return api_failure(&text, &cause, error);
    return api_result(&text, error);
}

static void put_proposal(void *json, const Lever *lever, const char *changes)
{
    static const char *const kinds[] = {"force", "funds", "objective", "limit"};
    put_object(json, NULL);
    put_string(json, "kind", kinds[lever->kind]);
    put_string(json, "favours", side_word(lever->favours));
    put_string(json, "label", lever->label);
    put_string(json, "changes", changes);
    put_close(json);
}

char *lab_proposals(const sandtable_game *game, const char *earlier, sandtable_error *error)
{
    Text file = {0}, text = {0};
    Error cause = {0, NO_MEMORY};
    session_write(session_of(game), &file);
    Json json = {.out = &text};
    put_array(&json, NULL);
    bool ok = !file.failed && proposals_visit(text_string(&file), earlier, put_proposal, &json, &cause);
    put_close(&json);
    text_free(&file);
    return ok ? api_result(&text, error) : api_failure(&text, &cause, error);
}

char *lab_sweep(const sandtable_game *game, const char *pattern, const char *common, sandtable_error *error)
{
    Text text = {0};
    Error cause;
    if (!sweep_expand(pattern, session_stack(session_of(game))->outer.scenario->game, common, &text, &cause))
        return api_failure(&text, &cause, error);
    return api_result(&text, error);
}

Balance *lab_balance_open(const Lab *lab, int games, sandtable_error *error)
{
    Error cause;
    Balance *balance = balance_open(&lab->study->plan, games, &cause);
    if (!balance)
        api_refuse(error, &cause);
    return balance;
}

void lab_balance_close(Balance *balance)
{
    balance_close(balance);
}

char *lab_balance_state(const Balance *balance, sandtable_error *error)
{
    const Batch *batch = balance_batch(balance);
    Text text = {0}, caption = {0};
    balance_caption(balance, &caption);
    Json json = {.out = &text};
    put_object(&json, NULL);
    put_bool(&json, "done", balance_stage(balance) == BALANCE_DONE);
    put_bool(&json, "confirming", balance_stage(balance) == BALANCE_CONFIRMING);
    put_text(&json, "caption", &caption);
    put_int(&json, "games", batch->games);
    put_object(&json, "plan");
    report_plan(&batch->study->plan, &json);
    put_close(&json);
    put_object(&json, "balance");
    balance_json(balance, &json);
    put_close(&json);
    put_close(&json);
    return api_result(&text, error);
}

bool lab_balance_advance(Balance *balance, const void *tally, size_t size, sandtable_error *error)
{
    const Batch *batch = balance_batch(balance);
    Error cause;
    return take_tally(batch->study, batch->tally, tally, size, error) &&
           (balance_advance(balance, &cause) || api_refuse(error, &cause));
}
