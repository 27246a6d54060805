/* sandtable replay: tell a saved game from its start. */
#include "cli/command.h"
#include "play/view.h"

static bool at_end(const Session *session)
{
    return session_place(session) == session_step_count(session);
}

/* A directive is no action, so it has no view of its own: it shows in that of the action before it. */
static int print_views(Session *session)
{
    int status = EXIT_OK;
    for (;;) {
        if (at_end(session) || session_step(session, session_place(session)).kind != STEP_DIRECTIVE) {
            Text out = {0};
            view_position(session, &(Json){.out = &out});
            text_add_char(&out, '\n');
            status = print_text(&out);
        }
        if (status != EXIT_OK || at_end(session))
            return status;
        if (!session_advance(session, NULL))
            return complain(NO_MEMORY);
    }
}

static int print_story(Session *session)
{
    Text out = {0};
    view_draw(session, colour_wanted(), &out);
    text_add_char(&out, '\n');
    while (!at_end(session) && !out.failed)
        out.failed |= !session_advance(session, &(Events){.prose = &out});
    if (session_step_count(session)) {
        text_add_char(&out, '\n');
        view_draw(session, colour_wanted(), &out);
    }
    return print_text(&out);
}

static int run(const Command *command, int argc, const char **argv)
{
    int json = 0;
    struct poptOption options[] = {
        {"json", 0, POPT_ARG_NONE, &json, 0, "print one view a line: the start, then after every action",
         NULL},
        POPT_TABLEEND,
    };
    Arguments arguments = parse_arguments(command, argc, argv, options, 1, 1);
    Session *session = open_game(arguments.words[0]);
    if (!session)
        return EXIT_BAD_INPUT;
    int status = !session_seek(session, 0) ? complain(NO_MEMORY)
                 : json                    ? print_views(session)
                                           : print_story(session);
    session_close(session);
    return status;
}

const Command replay_command = {
    .name = "replay",
    .usage = "GAME [--json]",
    .summary = "tell a saved game from its start",
    .example = "sandtable selfplay first-contact --seed 1 | sandtable replay -",
    .run = run,
};
