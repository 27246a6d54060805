/* sandtable print: write a scenario as sheets to print and play. */
#include <stdio.h>
#include <string.h>

#include "cli/command.h"
#include "cli/game_page.h"

enum { LONGEST_SIZE = 12 };

/* Such as 3in, 1.5in or 40mm. The page knows which sizes suit each game. */
static bool is_size(const char *text)
{
    const char *digits = "0123456789";
    const char *unit = text + strspn(text, digits);
    if (unit == text || strlen(text) > LONGEST_SIZE)
        return false;
    if (unit[0] == '.' && strspn(unit + 1, digits) > 0)
        unit += 1 + strspn(unit + 1, digits);
    return strcmp(unit, "in") == 0 || strcmp(unit, "mm") == 0;
}

static int run(const Command *command, int argc, const char **argv)
{
    const char *path = NULL, *size = NULL, *rules = NULL;
    struct poptOption options[] = {
        {"output", 'o', POPT_ARG_STRING, &path, 0, "the page to write", "FILE.html"},
        {"size", 0, POPT_ARG_STRING, &size, 0,
         "a square's side, a hex across the flats, or a war map's width", "3in|40mm"},
        RULES_OPTION(&rules),
        POPT_TABLEEND,
    };
    Arguments arguments = parse_arguments(command, argc, argv, options, 1, 1);
    if (size && !is_size(size))
        usage_error(command, "--size takes inches or millimetres, such as 3in or 40mm");
    char route[sizeof "print/" + LONGEST_SIZE];
    snprintf(route, sizeof route, "print/%s", size ? size : "");
    return publish_game(command, arguments.words[0], rules, route, path);
}

const Command print_command = {
    .name = "print",
    .usage = "GAME -o FILE.html [--size SIZE]",
    .summary = "write a scenario as sheets to print and play",
    .details = "The page opens offline, with the set-up map, the orders of battle, a rules sheet, counters "
               "and the board in tiles. The same sheets fit A4 and Letter. The size can be changed on the "
               "page too.",
    .example = "sandtable print gates-of-ilvar -o ilvar.html --size 40mm",
    .run = run,
};
