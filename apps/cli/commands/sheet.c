/* sandtable sheet: give a campaign battle's ground and forces, to set up with real figures. */
#include "cli/command.h"
#include "cli/game_page.h"
#include "play/view.h"

static int run(const Command *command, int argc, const char **argv)
{
    const char *path = NULL;
    struct poptOption options[] = {
        {"output", 'o', POPT_ARG_STRING, &path, 0, "write it as a page to print, with a drawn map",
         "FILE.html"},
        POPT_TABLEEND,
    };
    Arguments arguments = parse_arguments(command, argc, argv, options, 1, 1);
    Session *session = open_game(arguments.words[0]);
    if (!session)
        return EXIT_BAD_INPUT;
    Text sheet = {0};
    Error error;
    int status = EXIT_OK;
    if (!view_sheet(session, &sheet, &error) ||
        (path && !write_game_page(session, arguments.words[0], "sheet", path, &error)))
        status = complain("%s", error.message);
    else if (!path)
        status = print_text(&sheet);
    text_free(&sheet);
    session_close(session);
    return status;
}

const Command sheet_command = {
    .name = "sheet",
    .usage = "GAME [-o FILE.html]",
    .summary = "give a campaign battle's ground and forces, to set up with real figures",
    .details = "GAME is a campaign saved just after an attack that offers a battle.",
    .example = "sandtable sheet campaign.sand -o battle.html",
    .run = run,
};
