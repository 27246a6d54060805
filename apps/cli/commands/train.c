#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "agents/spec.h"
#include "cli/arena/fit.h"
#include "cli/arena/tutor.h"

/* Games are played and learned from so many at a time, to bound the memory. */
enum { GAMES_A_LESSON = 25000, READINGS = 3, NUMBERS_A_LINE = 8 };

typedef struct Course {
    Weight weights[MOST_FEATURES];
    Tutor *tutor;
    Samples samples;
} Course;

static void write_network(const Game *game, const Network *network, Text *out)
{
    text_printf(out, "\n// clang-format off\nconst Network %s_network = {{\n", game->name);
    for (int row = 0; row < NETWORK_ROWS; row++)
        for (int unit = 0; unit < UNITS; unit++) {
            const char *before = unit == 0 ? "    {" : unit % NUMBERS_A_LINE ? ", " : ",\n     ";
            text_printf(out, "%s%.3ff%s", before, network->rows[row][unit], unit == UNITS - 1 ? "},\n" : "");
        }
    text_add(out, "}};\n// clang-format on\n");
}

static void write_weights(const Game *game, const Drill *drill, const Course *course, Text *out)
{
    text_printf(out,
                "/* Fitted to self-play by: sandtable train %s%s%s --games %" PRIu64 " --seed %" PRIu64
                " */\n"
                "#include \"core/tactics.h\"\n\nconst Weight %s_weights[MOST_FEATURES] = {\n",
                game->name, drill->agent ? " --agent " : "", drill->agent ? drill->agent : "", drill->games,
                drill->roster->seed, game->name);
    for (int i = 0; i < game->tactics->feature_count; i++)
        text_printf(out, "    /* %s */\n    {%.4ff, %.4ff},\n", game->tactics->features[i].name,
                    course->weights[i].always, course->weights[i].late);
    text_add(out, "};\n");
    write_network(game, &course->tutor->network, out);
}

/* The first lesson fixes the weights. Each shows the errors on its games before it learns from them. */
static bool give_lesson(Course *course, const Drill *lesson, uint64_t whole_course, Error *error)
{
    Samples *samples = &course->samples;
    if (!samples_gather(samples, lesson, error))
        return false;
    if (lesson->first_game == 0 && !fit_weights(samples, course->weights))
        return refuse(error, NO_MEMORY);
    weigh_samples(samples, course->weights);
    correct_samples(samples, &course->tutor->network);
    double corrected = calibrate(samples).squared_error;
    weigh_samples(samples, course->weights);
    fprintf(stderr, "after %" PRIu64 " games: mean squared error %.4f, and %.4f without the network\n",
            lesson->first_game, corrected, calibrate(samples).squared_error);
    double from = (double)lesson->first_game / (double)whole_course;
    double stretch = (double)lesson->games / (double)whole_course / READINGS;
    for (int pass = 0; pass < READINGS; pass++)
        if (!tutor_teach(course->tutor, samples, from + pass * stretch, from + (pass + 1) * stretch))
            return refuse(error, NO_MEMORY);
    return true;
}

static int train(const Game *game, const Drill *drill, const char *path)
{
    Course course = {.tutor = tutor_new(drill->roster->seed), .samples = {.tactics = game->tactics}};
    if (!course.tutor)
        return complain(NO_MEMORY);
    Error error;
    bool sound = true;
    for (Drill lesson = *drill; sound && lesson.first_game < drill->games;
         lesson.first_game += lesson.games) {
        uint64_t left = drill->games - lesson.first_game;
        lesson.games = left < GAMES_A_LESSON ? left : GAMES_A_LESSON;
        sound = give_lesson(&course, &lesson, drill->games, &error);
    }
    Text out = {0};
    if (sound)
        write_weights(game, drill, &course, &out);
    samples_free(&course.samples);
    free(course.tutor);
    if (sound && (!path || out.failed))
        return print_text(&out);
    sound = sound && write_file(path, out.data, out.length, &error);
    text_free(&out);
    return sound ? EXIT_OK : complain("%s", error.message);
}

static int print_calibration(const Drill *drill, Samples *samples)
{
    weigh_samples(samples, samples->tactics->weights);
    double uncorrected = calibrate(samples).squared_error;
    correct_samples(samples, samples->tactics->network);
    Calibration calibration = calibrate(samples);
    Text out = {0};
    text_printf(&out,
                "%" PRIu64 " games of %s against itself, seed %" PRIu64 "\n   given  scored  positions\n",
                drill->games, drill->agent, drill->roster->seed);
    /* The lower bands are the same positions, seen from the other side. */
    for (int i = BANDS / 2 + 1; i < BANDS; i++)
        if (calibration.bands[i].positions > 0)
            text_printf(&out, "  %5.1f%%  %5.1f%%  %9.0f\n", 100 * calibration.bands[i].given,
                        100 * calibration.bands[i].scored, calibration.bands[i].positions);
    text_printf(&out, "  mean gap %.1f points; mean squared error %.4f, and %.4f without the network\n",
                100 * calibration.mean_gap, calibration.squared_error, uncorrected);
    return print_text(&out);
}

static int check_chances(const Game *game, const Drill *drill)
{
    Samples samples = {.tactics = game->tactics};
    Error error;
    int status = samples_gather(&samples, drill, &error) ? print_calibration(drill, &samples)
                                                         : complain("%s", error.message);
    samples_free(&samples);
    return status;
}

static int run(const Command *command, int argc, const char **argv)
{
    const char *agent = NULL, *games = NULL, *seed = NULL, *path = NULL;
    int check = 0;
    struct poptOption options[] = {
        {"agent", 0, POPT_ARG_STRING, &agent, 0,
         "who plays both sides (a search's play-outs; with --check, veteran)", "AGENT"},
        {"games", 0, POPT_ARG_STRING, &games, 0, "how many games (200000; with --check, 10000)", "N"},
        {"seed", 0, POPT_ARG_STRING, &seed, 0, "the seed of scenarios, dice and agents (a new one)", "N"},
        {"output", 'o', POPT_ARG_STRING, &path, 0, "write the weights to this file", "FILE"},
        {"check", 0, POPT_ARG_NONE, &check, 0, "fit nothing: show how true the built-in chances are", NULL},
        POPT_TABLEEND,
    };
    const Game *game = game_named(command, parse_arguments(command, argc, argv, options, 1, 1).words[0]);
    Roster roster = {.seed = seed_option(command, seed), .odd = !check};
    Drill drill = {
        &roster, agent || !check ? agent : "veteran", 0,
        number_option(command, "--games", games, 1, check ? 100000 : 100000000, check ? 10000 : 200000),
        !check};
    Error error;
    Spec spec;
    if (drill.agent && !spec_read(drill.agent, &spec, &error))
        usage_error(command, "--agent: %s", error.message);
    if (game->base && !check)
        usage_error(command, "%s uses the evaluation of %s; train that", game->name, game->base->name);
    if (check && path)
        usage_error(command, "--check writes no file");

    int status = EXIT_BAD_INPUT;
    if (roster_add_game(&roster, game))
        status = check ? check_chances(game, &drill) : train(game, &drill, path);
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
    .example = "sandtable train frontier --seed 1 -o src/games/frontier/ai/weights.c\n"
               "sandtable train frontier --check --games 2000",
    .run = run,
};
