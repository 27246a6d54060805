/* A study's findings as JSON. */
#include "core/alternatives.h"
#include "lab/report/report.h"

#include <inttypes.h>

void put_interval(Json *json, const char *key, Interval interval)
{
    put_object(json, key);
    put_number(json, "value", interval.value);
    put_number(json, "low", interval.low);
    put_number(json, "high", interval.high);
    put_close(json);
}

void put_lines(Json *json, const char *key, const char *lines)
{
    put_array(json, key);
    Word line;
    while (next_line(&lines, &line))
        put_format(json, NULL, "%.*s", line.length, line.text);
    put_close(json);
}

void put_tally(Json *json, const char *key, const Study *study, const Tally *tally)
{
    put_array(json, key);
    for (size_t i = 0; i < study->tally_size; i++)
        put_int(json, NULL, tally[i]);
    put_close(json);
}

static void put_results(Json *json, const int64_t results[3])
{
    for (int result = RED; result <= DRAW; result++)
        put_int(json, side_word(result), results[result]);
}

static void put_losses(Json *json, Interval red, Interval blue)
{
    put_object(json, "losses");
    put_interval(json, "red", red);
    put_interval(json, "blue", blue);
    put_close(json);
}

static void put_side_counts(Json *json, const char *key, const int64_t counts[2])
{
    put_object(json, key);
    put_int(json, "red", counts[RED]);
    put_int(json, "blue", counts[BLUE]);
    put_close(json);
}

static void put_side_strings(Json *json, const char *key, const char *const strings[2])
{
    put_object(json, key);
    put_string(json, "red", strings[RED]);
    put_string(json, "blue", strings[BLUE]);
    put_close(json);
}

static void put_endings(Json *json, const Version *version, VersionTally part)
{
    put_array(json, "endings");
    for (Ending ending = ENDING_DEFEAT; ending <= ENDING_RESIGNED; ending++) {
        if (games_of(part.counts->endings[ending]) == 0)
            continue;
        put_object(json, NULL);
        put_string(json, "ending", ending_word(ending));
        put_string(json, "text", ending_phrase(ending));
        put_results(json, part.counts->endings[ending]);
        put_close(json);
    }
    put_close(json);
    put_array(json, "lengths");
    for (int round = 0; round <= scenario_longest_limit(version->scenario); round++) {
        if (games_of(part.last_round[round].results) == 0)
            continue;
        put_object(json, NULL);
        put_int(json, "round", round);
        put_results(json, part.last_round[round].results);
        put_close(json);
    }
    put_close(json);
}

static void put_troops(Json *json, const Version *version, VersionTally part)
{
    put_array(json, "troops");
    for (int kind = 0; kind < version->kinds; kind++) {
        Moments red = part.kind_losses[RED][kind], blue = part.kind_losses[BLUE][kind];
        if (red.sum + blue.sum == 0)
            continue;
        Text name = {0};
        version->scenario->game->kind_name(version->scenario, kind, &name);
        put_object(json, NULL);
        put_text(json, "name", &name);
        put_losses(json, interval_count(red), interval_count(blue));
        put_close(json);
    }
    put_close(json);
}

static void put_places(Json *json, const Version *version, VersionTally part)
{
    put_array(json, "places");
    for (int i = 0; i < version->places; i++) {
        const PlaceCounts *place = &part.places[i];
        if (place->fights + place->losses[RED] + place->losses[BLUE] + place->changed_hands == 0)
            continue;
        Text name = {0};
        version->scenario->game->place_name(version->scenario, i, &name);
        put_object(json, NULL);
        put_text(json, "name", &name);
        put_int(json, "fights", place->fights);
        put_side_counts(json, "losses", place->losses);
        put_side_counts(json, "captures", place->captures);
        put_int(json, "changedHands", place->changed_hands);
        put_close(json);
    }
    put_close(json);
}

/* The results of the diced set-up, or else the events. */
static void put_occurrences(Json *json, const Version *version, VersionTally part, bool setups)
{
    put_array(json, setups ? "setups" : "events");
    for (int i = 0; i < version->occurrence_count; i++) {
        const Occurrence *occurrence = &version->occurrences[i];
        const OccurrenceCounts *counts = &part.occurrences[i];
        if (setups != (occurrence->choice != NULL))
            continue;
        put_object(json, NULL);
        put_string(json, "name", occurrence->name);
        put_string(json, "choice", occurrence->choice);
        put_int(json, "games", games_of(counts->results));
        put_int(json, "times", counts->times);
        put_results(json, counts->results);
        put_interval(json, "share",
                     interval_share(games_of(counts->results), games_of(part.counts->results)));
        put_interval(json, "score", score_of(counts->results, RED));
        put_close(json);
    }
    put_close(json);
}

static void put_worth(Json *json, const char *key, bool (*estimate)(const Counts *, Interval *),
                      const Counts *counts)
{
    Interval worth;
    if (estimate(counts, &worth))
        put_interval(json, key, worth);
    else
        put_raw(json, key, "null");
}

static void put_warning(void *json, const char *kind, const char *sentence)
{
    put_object(json, NULL);
    put_string(json, "kind", kind);
    put_string(json, "text", sentence);
    put_close(json);
}

static void put_verdict(Json *json, const char *(*judge)(const Findings *, int, Text *),
                        const Findings *findings, int version)
{
    Text sentence = {0};
    put_string(json, "verdict", judge(findings, version, &sentence));
    put_text(json, "summary", &sentence);
}

static void put_version(Json *json, const Findings *findings, int index)
{
    const Version *version = &findings->study->versions[index];
    VersionTally part = version_tally(version, findings->tally);
    const Counts *counts = part.counts;
    int64_t games = games_of(counts->results);
    put_int(json, "games", games);
    put_results(json, counts->results);
    put_interval(json, "score", score_of(counts->results, RED));
    put_object(json, "shares");
    for (int result = RED; result <= DRAW; result++)
        put_interval(json, side_word(result), interval_share(counts->results[result], games));
    put_close(json);
    put_verdict(json, judge_fairness, findings, index);
    put_array(json, "warnings");
    visit_warnings(findings, index, put_warning, json);
    put_close(json);

    put_int(json, "limit", version->scenario->limit);
    put_interval(json, "length", interval_count(counts->rounds));
    put_interval(json, "fights", interval_count(counts->fights));
    put_interval(json, "captures", interval_count(counts->captures));
    put_losses(json, interval_count(counts->losses[RED]), interval_count(counts->losses[BLUE]));
    put_object(json, "movingFirst");
    put_worth(json, "opening", opening_worth, counts);
    put_worth(json, "anyRound", initiative_worth, counts);
    put_close(json);
    put_endings(json, version, part);
    put_troops(json, version, part);
    put_places(json, version, part);
    put_occurrences(json, version, part, true);
    put_occurrences(json, version, part, false);
}

static void put_variant(Json *json, const Findings *findings, int index)
{
    const Version *version = &findings->study->versions[index];
    const Counts *counts = counts_of(findings, index);
    put_object(json, NULL);
    put_string(json, "label", text_string(&version->label));
    put_lines(json, "changes", text_string(&version->difference));
    put_object(json, "difference");
    put_verdict(json, judge_variant, findings, index);
    put_interval(json, "score", interval_paired(counts->more_score));
    put_interval(json, "draws", interval_paired(counts->more_draws));
    put_interval(json, "length", interval_mean(counts->more_rounds));
    put_interval(json, "fights", interval_mean(counts->more_fights));
    put_losses(json, interval_mean(counts->more_losses[RED]), interval_mean(counts->more_losses[BLUE]));
    put_close(json);
    put_version(json, findings, index);
    put_close(json);
}

static void put_standing_still(Json *json, const Counts *counts)
{
    put_array(json, "standingStill");
    for (int side = RED; side <= BLUE; side++) {
        if (games_of(counts->still[side]) == 0)
            continue;
        put_object(json, NULL);
        put_string(json, "side", side_word(side));
        put_int(json, "games", games_of(counts->still[side]));
        put_interval(json, "score", score_of(counts->still[side], side));
        put_close(json);
    }
    put_close(json);
}

void report_json(const Findings *findings, Json *json)
{
    const Study *study = findings->study;
    const Scenario *scenario = study->versions[0].scenario;
    put_string(json, "game", scenario->game->name);
    put_string(json, "title", scenario->title);
    put_string(json, "roundName", scenario->game->round_name);
    put_side_strings(json, "sides", scenario->side_name);
    put_side_strings(json, "agents", study->plan.agents);
    /* As a string, since a JSON reader may round a number of 64 bits. */
    put_format(json, "seed", "%" PRIu64, study->plan.seed);
    put_number(json, "seconds", findings->seconds);
    put_bool(json, "stopped", findings->stopped);
    put_interval(json, "evenBand", (Interval){0.5, 0.5 - EVEN_BAND, 0.5 + EVEN_BAND});
    put_version(json, findings, 0);
    put_standing_still(json, counts_of(findings, 0));
    put_array(json, "variants");
    for (int i = 1; i < study->version_count; i++)
        put_variant(json, findings, i);
    put_close(json);
}

void report_plan(const Plan *plan, Json *json)
{
    put_string(json, "file", plan->file);
    put_side_strings(json, "agents", plan->agents);
    put_format(json, "seed", "%" PRIu64, plan->seed);
    put_string(json, "variants", plan->variants);
    put_bool(json, "tryStill", plan->try_still);
}
