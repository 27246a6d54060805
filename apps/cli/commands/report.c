/* sandtable report: write an illustrated account of a game. */
#include "cli/command.h"
#include "cli/game_page.h"

static int run(const Command *command, int argc, const char **argv)
{
    const char *path = NULL;
    struct poptOption options[] = {
        {"output", 'o', POPT_ARG_STRING, &path, 0, "the page to write", "FILE.html"},
        POPT_TABLEEND,
    };
    Arguments arguments = parse_arguments(command, argc, argv, options, 1, 1);
    return publish_game(command, arguments.words[0], NULL, "report", path);
}

const Command report_command = {
    .name = "report",
    .usage = "GAME -o FILE.html",
    .summary = "write an illustrated account of a game",
    .details = "The page opens offline, with the orders of battle, a map and a story for each turn, the "
               "turning points and the luck. From it you can save plain HTML for a blog, and each map as PNG "
               "or SVG.",
    .example = "sandtable selfplay first-contact --seed 1 | sandtable report - -o report.html",
    .run = run,
};
