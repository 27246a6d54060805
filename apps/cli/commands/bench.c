/* sandtable bench: time uniformly random games on one thread. */
#include <inttypes.h>

#include "cli/command.h"
#include "lab/bench.h"

static void write_figures(const Bench *bench, double seconds, bool json, Text *out)
{
    if (!json) {
        text_printf(out,
                    "%" PRIu64 " games, %" PRIu64 " actions in %.3f s: %.2f million actions a second\n"
                    "signature %016" PRIx64 "\n",
                    bench->games, bench->actions, seconds, (double)bench->actions / seconds / 1e6,
                    bench->signature);
        return;
    }
    Json writer = {.out = out};
    put_object(&writer, NULL);
    bench_put(bench, &writer);
    put_number(&writer, "seconds", seconds);
    put_close(&writer);
    text_add_char(out, '\n');
}

static int run(const Command *command, int argc, const char **argv)
{
    int json = 0;
    const char *games_text = NULL, *seed_text = NULL;
    const char *rules = NULL;
    struct poptOption options[] = {
        RULES_OPTION(&rules),
        {"games", 0, POPT_ARG_STRING, &games_text, 0, "how many games (1000)", "N"},
        {"seed", 0, POPT_ARG_STRING, &seed_text, 0, "the seed of the choices and the dice (1)", "N"},
        {"json", 0, POPT_ARG_NONE, &json, 0, "print games, actions, seconds and signature", NULL},
        POPT_TABLEEND,
    };
    Arguments arguments = parse_arguments(command, argc, argv, options, 1, 1);
    uint64_t games = number_option(command, "--games", games_text, 1, UINT32_MAX, 1000);
    uint64_t seed = seed_option(command, seed_text ? seed_text : "1");
    Session *session = open_game_under(arguments.words[0], rules);
    if (!session)
        return EXIT_BAD_INPUT;

    Bench bench;
    Error error;
    double start = thread_seconds();
    bool played = bench_run(session_stack(session), games, seed, &bench, &error);
    double seconds = thread_seconds() - start;
    session_close(session);
    if (!played)
        return complain("%s", error.message);
    Text out = {0};
    write_figures(&bench, seconds, json, &out);
    return print_text(&out);
}

const Command bench_command = {
    .name = "bench",
    .usage = "GAME [--games N] [--json]",
    .summary = "time uniformly random games on one thread",
    .details = "Games go on from the file's last action, and rolls count as actions. The time is the\n"
               "processor's. The signature is the same on every machine for the same seed.",
    .example = "sandtable bench first-contact --games 10000",
    .run = run,
};
