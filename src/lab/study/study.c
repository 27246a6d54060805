/* Opens a plan's versions, and lays out their tally. */
#include "lab/study/study.h"

#include <stdlib.h>
#include <string.h>

#include "core/alternatives.h"

#include "agents/agent.h"
#include "core/notation/decode.h"

static int count_names(bool (*name)(const Scenario *, int, Text *), const Scenario *scenario)
{
    int count = 0;
    while (name(scenario, count, NULL))
        count++;
    return count;
}

static size_t version_tally_size(const Version *version)
{
    size_t bytes = sizeof(Counts) + 2 * (size_t)version->kinds * sizeof(Moments) +
                   (size_t)version->places * sizeof(PlaceCounts) +
                   (size_t)(scenario_longest_limit(version->scenario) + 1) * sizeof(RoundCounts) +
                   (size_t)version->occurrence_count * sizeof(OccurrenceCounts);
    return bytes / sizeof(Tally);
}

VersionTally version_tally(const Version *version, const Tally *tally)
{
    VersionTally part = {.counts = (Counts *)(tally + version->offset)};
    part.kind_losses[RED] = (Moments *)(part.counts + 1);
    part.kind_losses[BLUE] = part.kind_losses[RED] + version->kinds;
    part.places = (PlaceCounts *)(part.kind_losses[BLUE] + version->kinds);
    part.last_round = (RoundCounts *)(part.places + version->places);
    part.occurrences = (OccurrenceCounts *)(part.last_round + version->scenario->limit + 1);
    return part;
}

static bool admit_version(Study *study, Version *version, Error *error)
{
    version->scenario = session_stack(version->session)->outer.scenario;
    const Game *game = version->scenario->game;
    version->kinds = count_names(game->kind_name, version->scenario);
    version->places = count_names(game->place_name, version->scenario);
    version->occurrences = occurrences_of(version->scenario, &version->occurrence_count);
    version->offset = study->tally_size;
    study->tally_size += version_tally_size(version);
    return version->occurrences || refuse(error, NO_MEMORY);
}

static bool open_original(Study *study, const char *file, Error *error)
{
    Problems problems = {0};
    Version *original = &study->versions[study->version_count++];
    original->session = session_open(file, strlen(file), &problems);
    if (!original->session) {
        error_set(error, "%s", problems.count > 0 ? problems.kept[0].message : NO_MEMORY);
        if (error)
            error->line = problems.kept[0].line;
        return false;
    }
    return admit_version(study, original, error);
}

static bool keep_plan(Study *study, const Plan *plan, Error *error)
{
    Text *strings = study->strings;
    session_write(study->versions[0].session, &strings[0]);
    text_add(&strings[1], plan->agents[RED]);
    text_add(&strings[2], plan->agents[BLUE]);
    text_add(&strings[3], plan->variants ? plan->variants : "");
    for (int i = 0; i < COUNT_OF(study->strings); i++)
        if (strings[i].failed)
            return refuse(error, NO_MEMORY);
    /* The player who stands still is a veteran otherwise, so beside any other agent it would prove nothing.
     */
    bool veterans =
        word_is(word_of(plan->agents[RED]), "veteran") && word_is(word_of(plan->agents[BLUE]), "veteran");
    study->plan = (Plan){
        .file = text_string(&strings[0]),
        .agents = {text_string(&strings[1]), text_string(&strings[2])},
        .seed = plan->seed,
        .external = plan->external,
        .variants = text_string(&strings[3]),
        .try_still = plan->try_still && veterans && !stack_over(session_stack(study->versions[0].session)),
    };
    return true;
}

static bool check_agent(Study *study, int side, Error *error)
{
    if (study->plan.external) {
        study->timed = true;
        return true;
    }
    Agent *agent = agent_new(study->plan.agents[side], 0, error);
    if (!agent)
        return false;
    study->timed |= agent_is_timed(agent);
    agent_free(agent);
    return true;
}

/* Reads one variant, from its label up to the next one's. */
static bool open_variant(Study *study, const char **at, Error *error)
{
    Word line;
    if (**at != VARIANT_SIGN || !next_line(at, &line))
        return refuse(error, "a variant begins with '%c' and its label", VARIANT_SIGN);
    if (study->version_count > MOST_VARIANTS)
        return refuse(error, "a study takes at most %d variants", MOST_VARIANTS);
    Version *version = &study->versions[study->version_count++];
    text_add_printable(&version->label, line.text + 1, (size_t)line.length - 1);
    Text changes = {0};
    while (**at != VARIANT_SIGN && next_line(at, &line))
        text_printf(&changes, "%.*s\n", line.length, line.text);
    version->session = changes_apply(study->plan.file, text_string(&changes), &version->difference, error);
    bool no_memory = changes.failed || version->label.failed || version->difference.failed;
    text_free(&changes);
    if (no_memory)
        return refuse(error, NO_MEMORY);
    return version->session && admit_version(study, version, error);
}

Study *study_open(const Plan *plan, Error *error)
{
    Study *study = calloc(1, sizeof *study);
    if (!study) {
        error_set(error, NO_MEMORY);
        return NULL;
    }
    bool ok = open_original(study, plan->file, error) && keep_plan(study, plan, error) &&
              check_agent(study, RED, error) && check_agent(study, BLUE, error);
    for (const char *at = study->plan.variants; ok && *at;)
        ok = open_variant(study, &at, error);
    if (ok)
        return study;
    study_close(study);
    return NULL;
}

void study_close(Study *study)
{
    if (!study)
        return;
    for (int i = 0; i < study->version_count; i++) {
        session_close(study->versions[i].session);
        free(study->versions[i].occurrences);
        text_free(&study->versions[i].label);
        text_free(&study->versions[i].difference);
    }
    for (int i = 0; i < COUNT_OF(study->strings); i++)
        text_free(&study->strings[i]);
    free(study);
}

Tally *tally_new(const Study *study)
{
    return calloc(study->tally_size, sizeof(Tally));
}

void tally_merge(const Study *study, Tally *into, const Tally *from)
{
    for (size_t i = 0; i < study->tally_size; i++)
        into[i] += from[i];
}

int64_t tally_games(const Tally *tally)
{
    return games_of(((const Counts *)tally)->results);
}
