#include "cli/command.h"
#include "play/view.h"

static int run(const Command *command, int argc, const char **argv)
{
    Arguments arguments = parse_arguments(command, argc, argv, NULL, 1, 1);
    Session *session = open_game(arguments.words[0]);
    if (!session)
        return EXIT_BAD_INPUT;
    const char *title = session_stack(session)->outer.scenario->game->title;
    size_t actions = session_action_count(session);
    Text out = {0};
    if (actions)
        text_printf(&out, "%s: a valid %s game of %zu action%s. ", arguments.words[0], title, actions,
                    actions == 1 ? "" : "s");
    else
        text_printf(&out, "%s: a valid %s scenario. ", arguments.words[0], title);
    view_prompt(session, &out);
    text_add_char(&out, '\n');
    session_close(session);
    return print_text(&out);
}

const Command check_command = {
    .name = "check",
    .usage = "GAME",
    .summary = "check a file's header and every action",
    .details = "Each fault is told as FILE:LINE: what is wrong, and the exit status is then 1.",
    .example = "sandtable check first-contact",
    .run = run,
};
