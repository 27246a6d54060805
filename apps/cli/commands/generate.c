#include "cli/command.h"
#include "core/generator.h"
#include "games/games.h"

static const Game *choose_game(const Command *command, const char *name)
{
    Error error;
    const Game *game = generator_find(all_games, name, &error);
    if (!game)
        usage_error(command, "%s", error.message);
    return game;
}

static int run(const Command *command, int argc, const char **argv)
{
    const char *seed = NULL, *size = NULL, *kind = NULL;
    struct poptOption options[] = {
        {"seed", 0, POPT_ARG_STRING, &seed, 0, "the same seed gives the same scenario (a new one)", "N"},
        {"size", 0, POPT_ARG_STRING, &size, 0, "small, medium or large (the seed chooses)", "SIZE"},
        {"kind", 0, POPT_ARG_STRING, &kind, 0, "meeting, assault, crossing or raid (the seed chooses)",
         "KIND"},
        POPT_TABLEEND,
    };
    Arguments arguments = parse_arguments(command, argc, argv, options, 1, 1);
    const Game *game = choose_game(command, arguments.words[0]);
    Recipe recipe = {.seed = seed_option(command, seed)};
    Error error;
    if (!recipe_read(&recipe, size, kind, &error))
        usage_error(command, "%s", error.message);

    Text header = {0};
    generate_scenario(game, recipe, &header);
    return print_text(&header);
}

const Command generate_command = {
    .name = "generate",
    .usage = "frontier|marnon|campaign [--seed N] [--size SIZE] [--kind KIND]",
    .summary = "make up a scenario: ground, armies, a mission and a briefing",
    .details = "The scenario goes to standard output. Its last line gives the command that makes it again.",
    .example = "sandtable generate frontier --seed 7 --kind crossing > crossing.sand\n"
               "sandtable generate marnon --size small | sandtable show -",
    .run = run,
};
