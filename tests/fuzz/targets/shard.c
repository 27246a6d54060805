/* What `sandtable lab merge` reads, and the reports that it then writes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "cli/lab/shard.h"
#include "fuzz/target.h"
#include "lab/report/report.h"

/* Anybody can work out a checksum, but a fuzzer cannot. In an input with this one, it always matches. */
#define FORGED "0000000000000000"

static bool forging;

// NOLINTBEGIN(bugprone-reserved-identifier)
void __real_shard_checksum(const Study *study, const Tally *tally, Shard shard, char hex[17]);
void __wrap_shard_checksum(const Study *study, const Tally *tally, Shard shard, char hex[17]);

void __wrap_shard_checksum(const Study *study, const Tally *tally, Shard shard, char hex[17])
{
    __real_shard_checksum(study, tally, shard, hex);
    if (forging)
        memcpy(hex, FORGED, sizeof FORGED);
}
// NOLINTEND(bugprone-reserved-identifier)

static void report(const Merged *merged)
{
    Findings findings = {merged->study, merged->tally, merged->seconds, false, 0};
    Text summary = {0}, text = {0};
    Json json = {.out = &text};
    report_summary(&findings, &summary);
    require_printable(text_string(&summary));
    put_object(&json, NULL);
    report_json(&findings, &json);
    put_close(&json);
    require_json(text_string(&text));
    text_free(&summary);
    text_free(&text);
}

static bool run(const char *input, size_t length)
{
    if (!length)
        return false;
    char *complaints = NULL;
    size_t size = 0;
    FILE *real_in = stdin, *real_error = stderr;
    stdin = fmemopen((void *)input, length, "r");
    stderr = open_memstream(&complaints, &size);
    require(stdin && stderr);
    forging = strstr(input, FORGED) != NULL;
    Merged merged;
    bool accepted = shards_merge((const char *[]){"-"}, 1, &merged);
    fclose(stdin);
    fclose(stderr);
    stdin = real_in;
    stderr = real_error;
    if (accepted)
        report(&merged);
    else
        require_reason(complaints);
    merged_free(&merged);
    free(complaints);
    return accepted;
}

static void write_shard(const Study *study, Shard shard, bool forged, Text *out)
{
    TrialPlayer *player = trial_player_open(study, thread_seconds, NULL, NULL);
    Tally *tally = tally_new(study);
    require(player && tally);
    for (int64_t game = shard.number; game <= shard.games; game += shard.of)
        require(trial_play(player, game, tally, NULL));
    size_t start = out->length;
    require(shard_write(&(Findings){study, tally, 1.5, false, 0}, shard, out, NULL));
    if (forged) {
        text_cut(out, (size_t)(strstr(out->data + start, "\"checksum\"") - out->data));
        text_add(out, "\"checksum\":\"" FORGED "\"}\n");
    }
    free(tally);
    trial_player_close(player);
}

static void add_study(Seeds *seeds, Plan plan, int shards, bool forged)
{
    enum { GAMES = 24 };
    Study *study = study_open(&plan, NULL);
    Text input = {0};
    require(study);
    for (int number = 1; number <= shards; number++)
        write_shard(study, (Shard){number, shards, GAMES}, forged, &input);
    study_close(study);
    seeds_add(seeds, &input);
}

static void sow(Seeds *seeds)
{
    static const char war[] = "sandtable 1\ngame marnon\nlimit 2\narea a town red\narea b town blue\n"
                              "link a b\nplace red a I 4inf 1art\nplace blue b 1inf\n";
    static const char battle[] = "sandtable 1\ngame frontier\nboard 2 3\nlimit 2\nobjective a2 1\n"
                                 "piece red infantry a1 north\npiece blue cavalry a3 south\n";
    add_study(seeds, (Plan){.file = war, .agents = {"recruit", "random"}}, 2, false);
    add_study(seeds, (Plan){.file = war, .agents = {"veteran", "veteran"}, .try_still = true}, 1, true);
    add_study(seeds, (Plan){.file = battle, .agents = {"recruit", "recruit"}, .seed = 7}, 2, true);
    add_study(seeds,
              (Plan){.file = battle,
                     .agents = {"random", "recruit"},
                     .variants = "=more\n-piece blue cavalry a3 s\n>piece blue maxim b3 s\n"},
              1, true);
    add_study(
        seeds,
        (Plan){.file = war, .agents = {"random", "random"}, .variants = "=1\n+limit 1\n=b\n-place blue\n"}, 1,
        true);
}

const Target shard_target = {"shard", sow, run};
