/* sandtable check: check a file's header and every action. */
#include "cli/command.h"
#include "core/text/phrase.h"
#include "play/view.h"

static int check_as_json(const char *game)
{
    Text bytes = {0}, out = {0};
    if (!read_game_file(game, &bytes))
        return EXIT_BAD_INPUT;
    Problems problems;
    session_close(session_open(text_string(&bytes), bytes.length, &problems));
    text_free(&bytes);
    Json json = {.out = &out};
    put_object(&json, NULL);
    put_bool(&json, "valid", !problems.count);
    view_messages(&json, "problems", problems.kept, problems.count);
    view_messages(&json, "warnings", problems.warnings.kept, problems.warnings.count);
    put_close(&json);
    text_add_char(&out, '\n');
    return print_text(&out) == EXIT_OK && !problems.count ? EXIT_OK : EXIT_BAD_INPUT;
}

static int run(const Command *command, int argc, const char **argv)
{
    int as_json = 0;
    struct poptOption options[] = {
        {"json", 0, POPT_ARG_NONE, &as_json, 0, "print the faults and warnings as JSON", NULL},
        POPT_TABLEEND,
    };
    Arguments arguments = parse_arguments(command, argc, argv, options, 1, 1);
    if (as_json)
        return check_as_json(arguments.words[0]);
    Session *session = open_game(arguments.words[0]);
    if (!session)
        return EXIT_BAD_INPUT;
    const char *title = session_stack(session)->outer.scenario->game->title;
    size_t actions = session_action_count(session);
    Text out = {0};
    if (actions)
        text_printf(&out, "%s: a valid %s game of %zu action%s. ", arguments.words[0], title, actions,
                    plural(actions));
    else
        text_printf(&out, "%s: a valid %s scenario. ", arguments.words[0], title);
    view_prompt(session, &out);
    text_add_char(&out, '\n');
    session_close(session);
    return print_text(&out);
}

const Command check_command = {
    .name = "check",
    .usage = "GAME [--json]",
    .summary = "check a file's header and every action",
    .details = "Each fault is told as FILE:LINE: what is wrong, and the exit status is then 1. A warning\n"
               "marks what was read, but perhaps not as you meant it; the file is still valid.",
    .example = "sandtable check first-contact",
    .run = run,
};
