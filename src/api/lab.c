/* The public header's lab: studies, the changes that can be tried, and balancing. */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "api/handles.h"
#include "lab/balance/balance.h"
#include "lab/report/report.h"
#include "lab/variants/numbers.h"
#include "lab/variants/proposals.h"
#include "lab/variants/sweep.h"

struct sandtable_study {
    Study *study;
    TrialPlayer *player;
    Tally *played, *scratch; /* every game played through this handle, and one call's */
};

static double seconds_now(void)
{
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

sandtable_study *sandtable_study_open(const sandtable_game *game, const char *red, const char *blue,
                                      uint64_t seed, const char *variants, bool try_still,
                                      sandtable_error *error)
{
    Error cause = {0, NO_MEMORY};
    Text file = {0};
    session_write(session_of(game), &file);
    sandtable_study *study = file.failed ? NULL : calloc(1, sizeof *study);
    if (study)
        study->study = study_open(&(Plan){file.data, {red, blue}, seed, variants, try_still, NULL}, &cause);
    text_free(&file);
    if (study && study->study) {
        study->player = trial_player_open(study->study, seconds_now, NULL, NULL);
        study->played = tally_new(study->study);
        study->scratch = tally_new(study->study);
        if (study->player && study->played && study->scratch)
            return study;
        error_set(&cause, NO_MEMORY);
    }
    sandtable_study_close(study);
    api_refuse(error, &cause);
    return NULL;
}

void sandtable_study_close(sandtable_study *study)
{
    if (!study)
        return;
    trial_player_close(study->player);
    study_close(study->study);
    free(study->played);
    free(study->scratch);
    free(study);
}

/* `csv` may be NULL. */
static bool play_games(const Study *study, TrialPlayer *player, int64_t first, int64_t last, Tally *tally,
                       Text *csv, Error *error)
{
    memset(tally, 0, study->tally_size * sizeof(Tally));
    if (first < 1 || last < first || last > MOST_GAMES)
        return refuse(error, "a study's games are numbered from 1 to %d, and the first comes before the last",
                      MOST_GAMES);
    for (int64_t number = first; number <= last; number++) {
        if (!trial_play(player, number, tally, error))
            return false;
        report_csv_rows(study, number, trial_outcomes(player), csv);
    }
    return true;
}

char *sandtable_study_play(sandtable_study *study, int first, int last, sandtable_error *error)
{
    Text csv = {0}, text = {0};
    Error cause;
    if (first == 1)
        report_csv_heading(study->study, &csv);
    if (!play_games(study->study, study->player, first, last, study->scratch, &csv, &cause))
        return api_failure(&csv, &cause, error);
    Json json = {.out = &text};
    put_object(&json, NULL);
    put_tally(&json, "tally", study->study, study->scratch);
    put_text(&json, "csv", &csv);
    put_close(&json);
    if (!text.failed)
        tally_merge(study->study, study->played, study->scratch);
    return api_result(&text, error);
}

/* Reads a JSON array of whole numbers, none too large for a double to hold. */
static bool read_tally(const Study *study, const char *at, Tally *tally, Error *error)
{
    static const Tally MOST_COUNT = (Tally)1 << 53;
    static const char blanks[] = " \t\r\n";
    size_t count = 0;
    for (at += strspn(at, blanks); count < study->tally_size && *at == (count ? ',' : '['); count++) {
        char *end = NULL;
        tally[count] = strtoll(at + 1, &end, 10);
        if (end == at + 1 || tally[count] > MOST_COUNT || tally[count] < -MOST_COUNT)
            break;
        at = end + strspn(end, blanks);
    }
    return (count == study->tally_size && *at == ']') ||
           refuse(error, "these are not the counts of this study");
}

char *sandtable_study_report(sandtable_study *study, const char *tally, double seconds, bool stopped,
                             sandtable_error *error)
{
    Text text = {0};
    Error cause;
    if (tally && !read_tally(study->study, tally, study->scratch, &cause))
        return api_failure(&text, &cause, error);
    Json json = {.out = &text};
    put_object(&json, NULL);
    report_json(&(Findings){study->study, tally ? study->scratch : study->played, seconds, stopped, 0},
                &json);
    put_close(&json);
    return api_result(&text, error);
}

char *sandtable_study_files(const sandtable_study *study, sandtable_error *error)
{
    Text text = {0};
    Json json = {.out = &text};
    put_array(&json, NULL);
    for (int i = 0; i < study->study->version_count; i++) {
        Text file = {0};
        session_write(study->study->versions[i].session, &file);
        put_text(&json, NULL, &file);
    }
    put_close(&json);
    return api_result(&text, error);
}

char *sandtable_study_game(sandtable_study *study, int version, int number, sandtable_error *error)
{
    Text text = {0};
    Error cause = {0, "the study has no such version or game"};
    if (number < 1 || version < 0 || version >= study->study->version_count ||
        !trial_write_game(study->player, version, number, &text, &cause))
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

char *sandtable_proposals(const sandtable_game *game, const char *earlier, sandtable_error *error)
{
    Text file = {0}, text = {0};
    Error cause = {0, NO_MEMORY};
    session_write(session_of(game), &file);
    Json json = {.out = &text};
    put_array(&json, NULL);
    bool ok = !file.failed &&
              proposals_visit(text_string(&file), earlier ? earlier : "", put_proposal, &json, &cause);
    put_close(&json);
    text_free(&file);
    return ok ? api_result(&text, error) : api_failure(&text, &cause, error);
}

char *sandtable_sweep(const sandtable_game *game, const char *pattern, const char *common,
                      sandtable_error *error)
{
    Text file = {0}, text = {0};
    Error cause = {0, NO_MEMORY};
    session_write(session_of(game), &file);
    bool ok = !file.failed && sweep_file(pattern, text_string(&file), common ? common : "", &text, &cause);
    text_free(&file);
    return ok ? api_result(&text, error) : api_failure(&text, &cause, error);
}

char *sandtable_rule_numbers(const sandtable_game *game, sandtable_error *error)
{
    Text text = {0};
    bool whole = numbers_list(session_stack(session_of(game))->outer.scenario, &(Json){.out = &text}, NULL);
    text.failed |= !whole;
    return api_result(&text, error);
}

/* A balance handle is a Balance. */
sandtable_balance *sandtable_balance_open(const sandtable_study *study, int games, sandtable_error *error)
{
    Error cause = {0, "a balance needs at least one game to confirm it"};
    Balance *balance = games > 0 ? balance_open(&study->study->plan, games, &cause) : NULL;
    if (!balance)
        api_refuse(error, &cause);
    return (sandtable_balance *)balance;
}

void sandtable_balance_close(sandtable_balance *balance)
{
    balance_close((Balance *)balance);
}

char *sandtable_balance_state(const sandtable_balance *handle, sandtable_error *error)
{
    const Balance *balance = (const Balance *)handle;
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

static bool play_batch(const Batch *batch, Error *error)
{
    TrialPlayer *player = trial_player_open(batch->study, seconds_now, NULL, NULL);
    bool ok = player ? play_games(batch->study, player, 1, batch->games, batch->tally, NULL, error)
                     : refuse(error, NO_MEMORY);
    trial_player_close(player);
    return ok;
}

bool sandtable_balance_advance(sandtable_balance *handle, const char *tally, sandtable_error *error)
{
    Balance *balance = (Balance *)handle;
    const Batch *batch = balance_batch(balance);
    Error cause = {0, "the balance is done"};
    bool counted =
        balance_stage(balance) != BALANCE_DONE &&
        (tally ? read_tally(batch->study, tally, batch->tally, &cause) : play_batch(batch, &cause));
    return (counted && balance_advance(balance, &cause)) || api_refuse(error, &cause);
}
