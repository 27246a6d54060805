/* sandtable lab: play many games to see if a scenario is fair, or what a change does. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/lab/publish.h"
#include "cli/lab/runner.h"
#include "core/army/army.h"
#include "core/notation/decode.h"
#include "core/notation/rule_set.h"
#include "lab/report/report.h"
#include "lab/variants/numbers.h"
#include "lab/variants/sweep.h"

/* The looks are at numbers of games that only the counts decide, so any number of threads stops alike. */
static bool play_until(const Request *request, Findings *findings, Run *run, Tally *tally, Error *error)
{
    while (!stop_requested()) {
        int64_t games = tally_games(tally);
        run->first = games + 1;
        run->last = findings_next_look(findings, request->games);
        if (run->last == games)
            return true;
        run->progress->expected = findings_games_needed(findings, request->games);
        if (!run_trials(findings->study, run, tally, error))
            return false;
    }
    findings->stopped = true;
    return true;
}

static bool play_all(const Request *request, Findings *findings, Run *run, Tally *tally, Error *error)
{
    Shard shard = request->shard.number ? request->shard : (Shard){1, 1, request->games};
    run->first = shard.number;
    run->last = shard.games;
    run->stride = shard.of;
    run->progress->expected = shard_size(shard);
    bool ok = run_trials(findings->study, run, tally, error);
    findings->stopped = tally_games(tally) < shard_size(shard);
    return ok;
}

static int play_study(const Request *request, const Study *study)
{
    Tally *tally = tally_new(study);
    if (!tally)
        return complain(NO_MEMORY);
    Text heading = {0};
    if (request->csv)
        report_csv_heading(study, &heading);
    int status = print_text(&heading);

    Progress progress = progress_start(NULL, request->games);
    progress.red = army_called(study->versions[0].scenario, RED);
    /* Rows on the same terminal would run into the bar. */
    progress.wanted &= !(request->csv && isatty(STDOUT_FILENO));
    Run run = {
        .stride = 1, .threads = request->threads, .csv = request->csv ? stdout : NULL, .progress = &progress};
    Findings findings = {.study = study, .tally = tally, .target = request->until};
    Error error;
    catch_stop();
    if (status == EXIT_OK) {
        bool ok = (request->until > 0 ? play_until : play_all)(request, &findings, &run, tally, &error);
        findings.seconds = wall_seconds() - progress.start;
        progress_clear(&progress);
        status = ok ? publish_findings(request, &findings) : complain("%s", error.message);
    }
    free(tally);
    return status;
}

static int write_one_game(const Request *request, const Study *study)
{
    Text file = {0};
    Error error = {0, NO_MEMORY};
    TrialPlayer *player = trial_player_open(study, thread_seconds, NULL, NULL);
    bool ok = player && trial_write_game(player, study->version_count - 1, request->one_game, &file, &error);
    trial_player_close(player);
    if (ok && study->timed)
        complain("the seed does not fix how these players choose, so this may not be the game that the study "
                 "played");
    if (ok && !request->game_path)
        return print_text(&file);
    ok = ok && !file.failed && write_file(request->game_path, file.data, file.length, &error);
    text_free(&file);
    return ok ? EXIT_OK : complain("%s", error.message);
}

/* Adds the rule set to `changes`. It is tried here first, so that a fault is told with its file and line. */
static bool add_rules(const Request *request, const char *file, const char *name, Text *changes)
{
    Text rules = {0}, tried = {0};
    text_add(&tried, file);
    bool ok = read_rules_file(name, &rules) && apply_rules(request->files.words[0], &tried, name, &rules) &&
              changes_add_rules(changes, file_bytes(text_string(&rules), rules.length), NULL);
    text_free(&rules);
    text_free(&tried);
    return ok;
}

/* The variants under one rule set, or under the original's if `rules` is NULL. Gives the exit status. */
static int add_variants(const Request *request, const char *file, const char *rules, Text *variants)
{
    Text changes = {0};
    Error error;
    int status = !rules || add_rules(request, file, rules, &changes) ? EXIT_OK : EXIT_BAD_INPUT;
    text_add(&changes, text_string(&request->changes));
    if (status == EXIT_OK && request->sweep &&
        !sweep_file(request->sweep, file, text_string(&changes), variants, &error)) {
        complain("--sweep: %s", error.message);
        status = EXIT_BAD_USAGE;
    }
    if (!request->sweep && changes.length) {
        text_add_char(variants, VARIANT_SIGN);
        if (rules)
            text_add_printable(variants, rules, strlen(rules));
        text_printf(variants, "%s%s\n%s", rules && request->label.length ? "; " : "",
                    text_string(&request->label), text_string(&changes));
    }
    variants->failed |= changes.failed;
    text_free(&changes);
    return status;
}

static int open_study(const Request *request, Plan plan)
{
    Text variants = {0};
    Error error = {0, NO_MEMORY};
    int status = request->against ? EXIT_OK : add_variants(request, plan.file, NULL, &variants);
    for (const char **rules = request->against; status == EXIT_OK && rules && *rules; rules++)
        status = add_variants(request, plan.file, *rules, &variants);
    if (status != EXIT_OK) {
        text_free(&variants);
        return status;
    }
    plan.variants = text_string(&variants);
    Study *study = variants.failed || request->changes.failed ? NULL : study_open(&plan, &error);
    text_free(&variants);
    if (!study)
        return complain("%s, as changed: %s", request->files.words[0], error.message);
    status = request->one_game ? write_one_game(request, study) : play_study(request, study);
    study_close(study);
    return status;
}

static int balance_scenario(const Request *request, Plan plan)
{
    double start = wall_seconds();
    Error error;
    catch_stop();
    Balance *balance = balance_open(&plan, request->games, &error);
    int status = balance && run_balance(balance, request->threads, &error)
                     ? publish_balance(request, balance, wall_seconds() - start)
                     : complain("%s", error.message);
    balance_close(balance);
    return status;
}

static int list_numbers(const Request *request, Session *session)
{
    Text out = {0};
    Json json = {.out = &out};
    bool whole = numbers_list(session_stack(session)->outer.scenario, request->json ? &json : NULL,
                              request->json ? NULL : &out);
    text_add(&out, request->json ? "\n" : "");
    out.failed |= !whole;
    session_close(session);
    return print_text(&out);
}

static int study_game(const Request *request)
{
    Session *session = open_game_under(request->files.words[0], request->rules);
    if (!session)
        return EXIT_BAD_INPUT;
    if (request->numbers)
        return list_numbers(request, session);
    Text file = {0};
    session_write(session, &file);
    session_close(session);
    Plan plan = request->plan;
    plan.file = text_string(&file);
    int status = file.failed        ? complain(NO_MEMORY)
                 : request->balance ? balance_scenario(request, plan)
                                    : open_study(request, plan);
    text_free(&file);
    return status;
}

static int merge(const Request *request)
{
    Merged merged;
    int status = EXIT_BAD_INPUT;
    if (shards_merge(request->files.words, request->files.count, &merged))
        status = publish_findings(request, &(Findings){merged.study, merged.tally, merged.seconds, false, 0});
    merged_free(&merged);
    return status;
}

static int run(const Command *command, int argc, const char **argv)
{
    Request request = request_read(command, argc, argv);
    int status = request.merge ? merge(&request) : study_game(&request);
    request_free(&request);
    return status;
}

const Command lab_command = {
    .name = "lab",
    .usage = "GAME [OPTION...], or lab merge SHARD... [--json] [-o FILE.html]",
    .summary = "play many games to see if a scenario is fair, or what a change does",
    .details =
        "--with and --without may be repeated, and together make one variant, which is played on the\n"
        "same seeds as the original. PATTERN is a statement with a range or a list in it, or an\n"
        "option's name: 'limit 10..30/5', 'ties red|blue', 'option walls'.\n"
        "'rule 2 1..5' sweeps the second of the --numbers. Each --against makes a variant of its own.\n"
        "Ctrl-C reports the games that are finished.",
    .example = "sandtable lab first-contact\n"
               "sandtable lab first-contact --with 'option battles optional' --until 0.02\n"
               "sandtable lab first-contact --sweep 'limit 6..14/2' -o limits.html\n"
               "sandtable lab first-contact --rules muster-roll --against few-orders\n"
               "sandtable lab mine.sand --balance -o even.sand\n"
               "sandtable lab first-contact --seed 1 --replay 17 > game.sand\n"
               "parallel sandtable lab mine.sand --seed 1 --shard {}/4 ::: 1 2 3 4 | sandtable lab merge -",
    .run = run,
};
