/* Reads shards, checks that they make one whole study, and adds them up. */
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "cli/lab/external.h"
#include "cli/lab/shard.h"

/* The first shard that is read says what the study is. */
typedef struct Merger {
    Merged *merged;
    json_t *study;
    const char *first_path;
    Shard whole;
    const char **paths; /* by a shard's number: where it was found */
    Tally *scratch;
} Merger;

/* A checksum can be forged. Within this, none of the reports' sums overflows. */
static const Tally MOST_COUNT = (Tally)1 << 58;

static const char NOT_A_SHARD[] = "this is not what 'sandtable lab --shard' writes";

static bool adopt_study(Merger *merger, json_t *study, const char *path, Error *error)
{
    Plan plan = {0};
    const char *seed = NULL;
    json_int_t games = 0, shards = 0;
    int try_still = 0;
    if (json_unpack(study, "{s:I, s:I, s:s, s:{s:s, s:s}, s:s, s:s, s:b}", "shards", &shards, "games", &games,
                    "file", &plan.file, "agents", "red", &plan.agents[RED], "blue", &plan.agents[BLUE],
                    "seed", &seed, "variants", &plan.variants, "tryStill", &try_still) != 0 ||
        shards < 1 || shards > MOST_SHARDS || games < 1 || games > MOST_GAMES)
        return refuse(error, NOT_A_SHARD);
    plan.seed = strtoull(seed, NULL, 10);
    plan.try_still = try_still;
    /* Merging plays no game, so a program that a shard names is never started. */
    plan.external = external_players(plan.agents);
    Merged *merged = merger->merged;
    merged->study = study_open(&plan, error);
    if (!merged->study)
        return false;
    merger->study = json_incref(study);
    merger->first_path = path;
    merger->whole = (Shard){0, (int)shards, games};
    merger->paths = calloc((size_t)shards + 1, sizeof *merger->paths);
    merger->scratch = tally_new(merged->study);
    merged->tally = tally_new(merged->study);
    return true;
}

static bool check_same_study(const Merger *merger, json_t *study, json_int_t number, Error *error)
{
    static const char *const keys[][2] = {
        {"file", "scenario"},         {"variants", "variants"},
        {"agents", "players"},        {"seed", "seed"},
        {"games", "number of games"}, {"shards", "number of shards"},
        {"tryStill", "--skip-still"}, {"build", "build of the program"},
    };
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (!json_equal(json_object_get(study, keys[i][0]), json_object_get(merger->study, keys[i][0])))
            return refuse(error,
                          "shard %lld is from another study than the first in %s: it differs in its %s",
                          (long long)number, merger->first_path, keys[i][1]);
    return true;
}

static bool read_tally(Merger *merger, json_t *numbers, const char *checksum, Shard shard, Error *error)
{
    const Study *study = merger->merged->study;
    if (json_array_size(numbers) != study->tally_size)
        return refuse(error, "shard %d is damaged, or was written by another release", shard.number);
    for (size_t i = 0; i < study->tally_size; i++) {
        Tally count = json_integer_value(json_array_get(numbers, i)), sum = merger->merged->tally[i];
        if (count > MOST_COUNT - sum || count < -MOST_COUNT - sum)
            return refuse(error, "shard %d is damaged: no study has such counts", shard.number);
        merger->scratch[i] = count;
    }
    char expected[17];
    shard_checksum(study, merger->scratch, shard, expected);
    if (strcmp(checksum, expected) != 0)
        return refuse(error, "shard %d is damaged: its counts do not match its checksum", shard.number);
    int64_t due = shard_size(shard), played = tally_games(merger->scratch);
    if (played != due)
        return refuse(error, "shard %d was stopped after %" PRId64 " of its %" PRId64 " games; run it again",
                      shard.number, played, due);
    return true;
}

static bool take_shard(Merger *merger, json_t *root, const char *path, Error *error)
{
    json_t *study = NULL, *numbers = NULL;
    json_int_t number = 0;
    double seconds = 0;
    const char *checksum = NULL;
    if (json_unpack(root, "{s:I, s:F, s:o, s:o, s:s}", "shard", &number, "seconds", &seconds, "study", &study,
                    "tally", &numbers, "checksum", &checksum) != 0)
        return refuse(error, NOT_A_SHARD);
    if (!merger->merged->study && !adopt_study(merger, study, path, error))
        return false;
    Merged *merged = merger->merged;
    if (!merger->paths || !merger->scratch || !merged->tally)
        return refuse(error, NO_MEMORY);
    if (!check_same_study(merger, study, number, error))
        return false;
    Shard shard = merger->whole;
    if (number < 1 || number > shard.of)
        return refuse(error, NOT_A_SHARD);
    shard.number = (int)number;
    if (merger->paths[number])
        return refuse(error, "shard %d of %d is repeated: it is also in %s", shard.number, shard.of,
                      merger->paths[number]);
    merger->paths[number] = path;
    if (!read_tally(merger, numbers, checksum, shard, error))
        return false;
    tally_merge(merged->study, merged->tally, merger->scratch);
    merged->seconds += seconds;
    return true;
}

static bool more_in(FILE *stream)
{
    int next = 0;
    do
        next = getc(stream);
    while (isspace(next));
    return ungetc(next, stream) != EOF;
}

static bool report(const char *path, const char *reason, const char *detail)
{
    fprintf(stderr, "%s: %s%s\n", path, reason, detail);
    return false;
}

static bool take_stream(Merger *merger, FILE *stream, const char *path)
{
    if (!more_in(stream))
        return ferror(stream) ? report(path, "cannot be read: ", strerror(errno))
                              : report(path, "it holds no shard", "");
    bool ok = true;
    do {
        json_t *root = json_loadf(stream, JSON_DISABLE_EOF_CHECK, NULL);
        if (!root)
            return report(path, NOT_A_SHARD, ", or it is cut short");
        Error error;
        if (!take_shard(merger, root, path, &error))
            ok = report(path, error.message, "");
        json_decref(root);
    } while (more_in(stream));
    return ok;
}

static bool take_path(Merger *merger, const char *path)
{
    if (strcmp(path, "-") == 0)
        return take_stream(merger, stdin, "standard input");
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return report(path, "cannot be read: ", strerror(errno));
    bool ok = take_stream(merger, stream, path);
    fclose(stream);
    return ok;
}

static bool check_none_missing(const Merger *merger)
{
    Text names = {0};
    int missing = 0;
    for (int first = 1; first <= merger->whole.of; first++) {
        if (merger->paths[first])
            continue;
        int last = first;
        while (last < merger->whole.of && !merger->paths[last + 1])
            last++;
        text_printf(&names, "%s%d", missing ? ", " : "", first);
        if (last > first)
            text_printf(&names, "%s%d", last == first + 1 ? ", " : " to ", last);
        missing += last - first + 1;
        first = last;
    }
    if (missing)
        complain("shard%s %s of %d %s missing", missing > 1 ? "s" : "", text_string(&names), merger->whole.of,
                 missing > 1 ? "are" : "is");
    text_free(&names);
    return !missing;
}

bool shards_merge(const char *const *paths, int count, Merged *merged)
{
    *merged = (Merged){0};
    Merger merger = {.merged = merged};
    bool ok = true;
    for (int i = 0; i < count; i++)
        ok &= take_path(&merger, paths[i]);
    ok &= merger.paths && check_none_missing(&merger);
    json_decref(merger.study);
    free((void *)merger.paths);
    free(merger.scratch);
    return ok;
}

void merged_free(Merged *merged)
{
    study_close(merged->study);
    free(merged->tally);
}
