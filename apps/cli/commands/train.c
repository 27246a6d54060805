#include <inttypes.h>
#include <stdio.h>

#include "agents/spec.h"
#include "cli/arena/fit.h"

static void write_weights(const Game *game, const Drill *drill, const Weight *weights, Text *out)
{
    text_printf(out,
                "/* Fitted to self-play by: sandtable train %s --agent %s --games %" PRIu64 " --seed %" PRIu64
                " */\n"
                "#include \"core/tactics.h\"\n\nconst Weight %s_weights[MOST_FEATURES] = {\n",
                game->name, drill->agent, drill->games, drill->roster->seed, game->name);
    for (int i = 0; i < game->tactics->feature_count; i++)
        text_printf(out, "    /* %s */\n    {%.4ff, %.4ff},\n", game->tactics->features[i].name,
                    weights[i].always, weights[i].late);
    text_add(out, "};\n");
}

static int train(const Game *game, const Drill *drill, Samples *samples, const char *path)
{
    Weight weights[MOST_FEATURES];
    if (!fit_weights(samples, weights))
        return complain(NO_MEMORY);
    fprintf(stderr, "%zu positions; mean squared error %.4f, and %.4f with the built-in weights\n",
            samples->count, calibrate(samples, weights).squared_error,
            calibrate(samples, game->tactics->weights).squared_error);
    Text out = {0};
    write_weights(game, drill, weights, &out);
    if (!path || out.failed)
        return print_text(&out);
    Error error;
    bool written = write_file(path, out.data, out.length, &error);
    text_free(&out);
    return written ? EXIT_OK : complain("%s", error.message);
}

static int print_calibration(const Drill *drill, const Samples *samples)
{
    Calibration calibration = calibrate(samples, samples->tactics->weights);
    Text out = {0};
    text_printf(&out,
                "%" PRIu64 " games of %s against itself, seed %" PRIu64 "\n   given  scored  positions\n",
                drill->games, drill->agent, drill->roster->seed);
    /* The lower bands are the same positions, seen from the other side. */
    for (int i = BANDS / 2 + 1; i < BANDS; i++)
        if (calibration.bands[i].positions > 0)
            text_printf(&out, "  %5.1f%%  %5.1f%%  %9.0f\n", 100 * calibration.bands[i].given,
                        100 * calibration.bands[i].scored, calibration.bands[i].positions);
    text_printf(&out, "  mean gap %.1f points; mean squared error %.4f\n", 100 * calibration.mean_gap,
                calibration.squared_error);
    return print_text(&out);
}

static int run(const Command *command, int argc, const char **argv)
{
    const char *agent = NULL, *games = NULL, *seed = NULL, *path = NULL;
    int check = 0;
    struct poptOption options[] = {
        {"agent", 0, POPT_ARG_STRING, &agent, 0, "who plays both sides (veteran)", "AGENT"},
        {"games", 0, POPT_ARG_STRING, &games, 0, "how many games (10000)", "N"},
        {"seed", 0, POPT_ARG_STRING, &seed, 0, "the seed of scenarios, dice and agents (a new one)", "N"},
        {"output", 'o', POPT_ARG_STRING, &path, 0, "write the weights to this file", "FILE"},
        {"check", 0, POPT_ARG_NONE, &check, 0, "fit nothing: show how true the built-in chances are", NULL},
        POPT_TABLEEND,
    };
    const Game *game = game_named(command, parse_arguments(command, argc, argv, options, 1, 1).words[0]);
    Roster roster = {.seed = seed_option(command, seed)};
    Drill drill = {&roster, agent ? agent : "veteran",
                   number_option(command, "--games", games, 1, 1000000, 10000), !check};
    Error error;
    Spec spec;
    if (!spec_read(drill.agent, &spec, &error))
        usage_error(command, "--agent: %s", error.message);
    if (game->base && !check)
        usage_error(command, "%s uses the evaluation of %s; train that", game->name, game->base->name);
    if (check && path)
        usage_error(command, "--check writes no file");

    Samples samples = {.tactics = game->tactics};
    int status;
    if (!roster_add_game(&roster, game))
        status = EXIT_BAD_INPUT;
    else if (!samples_gather(&samples, &drill, &error))
        status = complain("%s", error.message);
    else
        status = check ? print_calibration(&drill, &samples) : train(game, &drill, &samples, path);
    samples_free(&samples);
    roster_free(&roster);
    return status;
}

const Command train_command = {
    .name = "train",
    .usage = "NAME [OPTION...]",
    .summary = "fit a game's evaluation to self-play, for developers",
    .details =
        "NAME is a game, not a scenario. Plays its shipped scenarios and generated ones, and prints the C\n"
        "source of its weights. They take effect when the program is built again.",
    .example = "sandtable train frontier --seed 1 -o src/games/frontier/weights.c\n"
               "sandtable train frontier --check --games 2000",
    .run = run,
};
