/* sandtable show: show the position after the last action. */
#include "cli/command.h"
#include "play/view.h"

static int run(const Command *command, int argc, const char **argv)
{
    int json = 0;
    const char *rules = NULL;
    struct poptOption options[] = {
        RULES_OPTION(&rules),
        {"json", 0, POPT_ARG_NONE, &json, 0, "print a view, with every legal action", NULL},
        POPT_TABLEEND,
    };
    Arguments arguments = parse_arguments(command, argc, argv, options, 1, 1);
    Session *session = open_game_under(arguments.words[0], rules);
    if (!session)
        return EXIT_BAD_INPUT;
    Text out = {0};
    if (json) {
        view_position(session, &(Json){.out = &out});
        text_add_char(&out, '\n');
    } else {
        view_draw(session, colour_wanted(), &out);
    }
    session_close(session);
    return print_text(&out);
}

const Command show_command = {
    .name = "show",
    .usage = "GAME [--json]",
    .summary = "show the position after the last action",
    .example = "sandtable show first-contact",
    .run = run,
};
