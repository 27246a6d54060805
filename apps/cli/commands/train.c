/* `sandtable train`: makes one of the files in weights/, or checks the evaluation's chances. */
#include <inttypes.h>

#include "agents/spec.h"
#include "cli/train/evaluation.h"
#include "cli/train/regression.h"
#include "core/ai/graph_network.h"

enum { MOST_SCENARIO_FILES = 1000, CHECKED_GAMES = 10000 };

/* The numbers that training starts from, if not from random ones. */
typedef struct StartingPoint {
    int built_in;
    const char *path;
    Text file;
} StartingPoint;

/* The file opens with the command that makes it again, which is all of this one but --threads and -o. */
static void write_command(Arguments arguments, const Model *model, const TrainingRun *run,
                          StartingPoint start, Text *out)
{
    text_add(out, "# sandtable train");
    for (int i = 0; i < arguments.count; i++)
        text_printf(out, " %.*s", (int)strcspn(arguments.words[i], "\r\n"), arguments.words[i]);
    if (run->openings->hexes)
        text_add(out, " --grid hexes");
    if (start.path)
        text_printf(out, " --from %.*s", (int)strcspn(start.path, "\r\n"), start.path);
    text_printf(out, " --model %s%s%s%s --games %" PRIu64 " --seed %" PRIu64 "\n", model->name,
                start.built_in ? " --resume" : "", run->agent ? " --agent " : "",
                run->agent ? run->agent : "", run->games, run->openings->seed);
}

static void copy_evaluation(const Tactics *tactics, TrainedEvaluation *evaluation)
{
    memcpy(evaluation->weights, tactics->weights, (size_t)tactics->feature_count * sizeof(Weight));
    evaluation->network = *network_unpack(tactics->network, tactics->unpacked);
}

static bool train(const Game *game, const Model *model, const TrainingRun *run, StartingPoint start,
                  Text *out, Error *error)
{
    Trainer trainer;
    if (!trainer_open(&trainer, model, run->pool, run->openings->seed))
        return refuse(error, NO_MEMORY);
    trainer.resumed = start.built_in || start.path;
    if (start.built_in && model->built_in)
        memcpy(trainer.weights, model->built_in, model->size);
    else if (start.built_in)
        copy_evaluation(game->tactics, trainer.weights);
    bool ok = trainer_read(&trainer, start.path, text_string(&start.file), error) &&
              (model->learn ? train_by_episodes(&trainer, run, error)
                            : train_evaluation(&trainer, game, run, error));
    trainer_write(&trainer, out);
    trainer_close(&trainer);
    return ok;
}

static void write_calibration(const Tactics *tactics, const TrainingRun *run, Samples *samples, Text *out)
{
    Calibration calibration = calibrate(samples);
    weigh_samples(samples, tactics->weights);
    double uncorrected = calibrate(samples).squared_error;
    text_printf(out,
                "%" PRIu64 " games of %s against itself, seed %" PRIu64 "\n   given  scored  positions\n",
                run->games, run->agent, run->openings->seed);
    /* The lower bands are the same positions, seen from the other side. */
    for (int i = BANDS / 2 + 1; i < BANDS; i++)
        if (calibration.bands[i].positions > 0)
            text_printf(out, "  %5.1f%%  %5.1f%%  %9.0f\n", 100 * calibration.bands[i].given,
                        100 * calibration.bands[i].scored, calibration.bands[i].positions);
    text_printf(out, "  mean gap %.1f points; mean squared error %.4f, and %.4f without the network\n",
                100 * calibration.mean_gap, calibration.squared_error, uncorrected);
}

static bool check_chances(const Game *game, const TrainingRun *run, Text *out, Error *error)
{
    Samples samples = {.feature_count = game->tactics->feature_count};
    bool ok = samples_gather(&samples, run, error);
    write_calibration(game->tactics, run, &samples, out);
    samples_free(&samples);
    return ok;
}

static const Model *model_named(const Command *command, const Game *game, const char *name, bool check)
{
    const Model *own = tactics_of(game).model;
    if (name && own && strcmp(name, own->name) == 0)
        return own;
    if (name && strcmp(name, evaluation_model.name) != 0)
        usage_error(command, "--model: %s has no model '%s'; try %s", game->name, name,
                    own ? own->name : evaluation_model.name);
    if (!tactics_of(game).encode)
        usage_error(command, "%s has no trained evaluation", game->name);
    if (game->base && !check)
        usage_error(command, "%s uses the evaluation of %s; train that", game->name, game->base->name);
    return &evaluation_model;
}

static bool add_scenarios(Openings *openings, const Game *game, Arguments arguments)
{
    bool ready = openings_add_game(openings, game);
    for (int i = 1; ready && i < arguments.count; i++)
        ready = openings_add_file(openings, arguments.words[i], game);
    return ready;
}

static int run(const Command *command, int argc, const char **argv)
{
    const char *name = NULL, *agent = NULL, *games = NULL, *seed = NULL, *threads = NULL, *path = NULL;
    const char *grid = NULL;
    int check = 0;
    StartingPoint start = {0};
    struct poptOption options[] = {
        {"model", 0, POPT_ARG_STRING, &name, 0,
         "evaluation, veteran, or the campaign's forecast (evaluation)", "MODEL"},
        {"agent", 0, POPT_ARG_STRING, &agent, 0,
         "who plays both sides (a search's play-outs; with --check, veteran)", "AGENT"},
        GRID_OPTION(&grid),
        {"games", 0, POPT_ARG_STRING, &games, 0, "how many games (as the model needs; with --check, 10000)",
         "N"},
        {"seed", 0, POPT_ARG_STRING, &seed, 0, "the seed of scenarios, dice and agents (a new one)", "N"},
        {"threads", 0, POPT_ARG_STRING, &threads, 0, "how many games at once (one a processor)", "N"},
        {"resume", 0, POPT_ARG_NONE, &start.built_in, 0, "go on from the built-in numbers", NULL},
        {"from", 0, POPT_ARG_STRING, &start.path, 0, "go on from the numbers in this file", "FILE"},
        {"output", 'o', POPT_ARG_STRING, &path, 0, "write the weights to this file", "FILE"},
        {"check", 0, POPT_ARG_NONE, &check, 0, "fit nothing: show how true the built-in chances are", NULL},
        POPT_TABLEEND,
    };
    Arguments arguments = parse_arguments(command, argc, argv, options, 1, 1 + MOST_SCENARIO_FILES);
    const Game *game = game_named(command, arguments.words[0]);
    const Model *model = model_named(command, game, name, check);
    Openings openings = {
        .seed = seed_option(command, seed), .hexes = grid_option(command, game, grid), .varied = !check};
    const char *usual_agent = check ? "veteran" : NULL;
    int usual_games = check ? CHECKED_GAMES : model->games;
    TrainingRun training = {.openings = &openings,
                            .agent = agent ? agent : usual_agent,
                            .games = number_option(command, "--games", games, 1, check ? 100000 : 100000000,
                                                   (uint64_t)usual_games)};
    int workers =
        (int)number_option(command, "--threads", threads, 1, MOST_THREADS, (uint64_t)core_count()) - 1;
    Error error = {0, NO_MEMORY};
    Spec spec;
    if (training.agent && !spec_read(training.agent, &spec, &error))
        usage_error(command, "--agent: %s", error.message);
    if (training.agent && model->learn)
        usage_error(command, "--agent and --check are for the evaluation, not the %s", model->name);
    if (arguments.count > 1 && model->write_opening)
        usage_error(command, "the %s is trained on games of its own making; name no others", model->name);
    if (check && (path || start.built_in || start.path))
        usage_error(command, path ? "--check writes no file" : "--check trains nothing, so it cannot resume");

    int status = EXIT_BAD_INPUT;
    Text out = {0};
    if (!check)
        write_command(arguments, model, &training, start, &out);
    if ((!start.path || read_plain_file(start.path, &start.file)) &&
        add_scenarios(&openings, game, arguments)) {
        bool ok = (training.pool = pool_start(workers)) &&
                  (check ? check_chances(game, &training, &out, &error)
                         : train(game, model, &training, start, &out, &error));
        ok = ok && !out.failed && write_file(path ? path : "-", out.data, out.length, &error);
        status = ok ? EXIT_OK : complain("%s", error.message);
    }
    text_free(&out);
    text_free(&start.file);
    pool_stop(training.pool);
    openings_free(&openings);
    return status;
}

const Command train_command = {
    .name = "train",
    .usage = "NAME [GAME...] [OPTION...]",
    .summary = "train the opponents by self-play, for developers",
    .details =
        "NAME is a game, not a scenario. Plays its shipped scenarios, any GAMEs named, and generated ones,\n"
        "and prints a file for weights/, which takes effect when the program is built again. The seed\n"
        "fixes the file, on any number of threads.",
    .example = "sandtable train frontier --seed 1 -o frontier-evaluation.txt\n"
               "sandtable train marnon --resume --games 5000 -o marnon-evaluation.txt\n"
               "sandtable train frontier --check --games 2000",
    .run = run,
};
