/* sandtable generate: write a new scenario. */
#include <stdio.h>

#include "cli/arena/openings.h"
#include "cli/command.h"
#include "cli/lab/runner.h"
#include "core/generate/generator.h"
#include "games/games.h"

/* A thousand games confirm a result to about three points either way. */
enum { FAIR_GAMES = 1000, FEWEST_FAIR_GAMES = 100 };

/* Replaces the header with the lab's evened one, and tells on standard error what changed. */
static bool make_fair(Text *header, uint64_t seed, int64_t games, Error *error)
{
    text_add(header, "credit Then played and evened out by the lab.\n");
    if (header->failed)
        return refuse(error, NO_MEMORY);
    Plan plan = {.file = text_string(header), .agents = {"veteran", "veteran"}, .seed = seed};
    Balance *balance = balance_open(&plan, games, error);
    bool done = balance && run_balance(balance, core_count(), error);
    if (done) {
        Text summary = {0};
        balance_summary(balance, &summary);
        fputs(text_string(&summary), stderr);
        text_free(&summary);
        text_cut(header, 0);
        text_add(header, balance_file(balance));
    }
    balance_close(balance);
    return done;
}

static int run(const Command *command, int argc, const char **argv)
{
    const char *seed = NULL, *size = NULL, *kind = NULL, *grid = NULL, *games = NULL, *rules = NULL;
    int fair = 0, surprises = 0;
    struct poptOption options[] = {
        {"seed", 0, POPT_ARG_STRING, &seed, 0, "the same seed gives the same scenario (a new one)", "N"},
        {"size", 0, POPT_ARG_STRING, &size, 0, "small, medium or large (the seed chooses)", "SIZE"},
        {"kind", 0, POPT_ARG_STRING, &kind, 0, "meeting, assault, crossing or raid (the seed chooses)",
         "KIND"},
        GRID_OPTION(&grid),
        RULES_OPTION(&rules),
        {"surprises", 0, POPT_ARG_NONE, &surprises, 0,
         "add blinds, diced arrivals, events and the like to a battle", NULL},
        {"fair", 0, POPT_ARG_NONE, &fair, 0, "have the lab play it, and adjust it until it is even", NULL},
        {"games", 0, POPT_ARG_STRING, &games, 0, "how many games --fair checks its result with (1000)", "N"},
        POPT_TABLEEND,
    };
    Arguments arguments = parse_arguments(command, argc, argv, options, 1, 1);
    const Game *game = game_named(command, arguments.words[0]);
    Recipe recipe = {.seed = seed_option(command, seed),
                     .hexes = grid_option(command, game, grid),
                     .surprises = surprises};
    Error error;
    if (!recipe_read(&recipe, size, kind, &error) || (surprises && !generator_has_surprises(game, &error)))
        usage_error(command, "%s", error.message);
    if (games && !fair)
        usage_error(command, "--games is only for --fair");
    int64_t effort =
        (int64_t)number_option(command, "--games", games, FEWEST_FAIR_GAMES, MOST_GAMES, FAIR_GAMES);

    Text header = {0};
    generate_scenario(game, recipe, &header);
    if (!put_under_rules(game->name, &header, rules)) {
        text_free(&header);
        return EXIT_BAD_INPUT;
    }
    if (fair && !make_fair(&header, recipe.seed, effort, &error)) {
        text_free(&header);
        return complain("%s", error.message);
    }
    return print_text(&header);
}

const Command generate_command = {
    .name = "generate",
    .usage = "frontier|marnon|campaign [--seed N] [--size SIZE] [--kind KIND] [--fair]",
    .summary = "make up a scenario: ground, armies, a mission and a briefing",
    .details = "The scenario goes to standard output. Its credit gives the command that makes it again.",
    .example = "sandtable generate frontier --seed 7 --kind crossing > crossing.sand\n"
               "sandtable generate marnon --size small | sandtable show -",
    .run = run,
};
