/* Writes one shard of a study as a line of JSON. */
#include "cli/lab/shard.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/command.h"
#include "lab/report/report.h"
#include "sandtable.h"

static uint64_t checksum_add(uint64_t sum, uint64_t value)
{
    return scramble(sum + 1) ^ value;
}

static uint64_t checksum_tally(const Study *study, const Tally *tally)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < study->tally_size; i++)
        sum = checksum_add(sum, (uint64_t)tally[i]);
    return sum;
}

void shard_checksum(const Study *study, const Tally *tally, Shard shard, char hex[17])
{
    uint64_t sum = checksum_add(checksum_tally(study, tally), (uint64_t)shard.number);
    snprintf(hex, 17, "%016" PRIx64, checksum_add(sum, study->plan.seed));
}

/* Two builds of one release may play differently. One veterans' game of the scenario tells them apart. */
static bool put_build(const Study *study, Json *json, Error *error)
{
    Study *probe = study_open(&(Plan){.file = study->plan.file, .agents = {"veteran", "veteran"}}, error);
    if (!probe)
        return false;
    TrialPlayer *player = trial_player_open(probe, thread_seconds, NULL, NULL);
    Tally *tally = tally_new(probe);
    bool ok = player && tally ? trial_play(player, 1, tally, error) : refuse(error, NO_MEMORY);
    if (ok)
        put_format(json, "build", "%s %016" PRIx64, sandtable_version(), checksum_tally(probe, tally));
    free(tally);
    trial_player_close(player);
    study_close(probe);
    return ok;
}

bool shard_write(const Findings *findings, Shard shard, Text *out, Error *error)
{
    const Study *study = findings->study;
    Json json = {.out = out};
    put_object(&json, NULL);
    put_int(&json, "shard", shard.number);
    put_int(&json, "games", tally_games(findings->tally));
    for (int result = RED; result <= DRAW; result++)
        put_int(&json, side_word(result), counts_of(findings, 0)->results[result]);
    put_number(&json, "seconds", findings->seconds);

    put_object(&json, "study");
    put_int(&json, "shards", shard.of);
    put_int(&json, "games", shard.games);
    report_plan(&study->plan, &json);
    bool ok = put_build(study, &json, error);
    put_close(&json);

    put_tally(&json, "tally", study, findings->tally);
    char checksum[17];
    shard_checksum(study, findings->tally, shard, checksum);
    put_string(&json, "checksum", checksum);
    put_close(&json);
    text_add_char(out, '\n');
    return ok;
}
