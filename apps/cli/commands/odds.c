/* sandtable odds: give the exact odds of one shot or attack. */
#include <limits.h>

#include "cli/command.h"

static bool write_odds(const Session *session, const char *line, bool json, Text *out, Error *error)
{
    const Frame *top = stack_top(session_stack(session));
    Json writer = {.out = out};
    Json *keys = json ? &writer : NULL;
    Action action = 0;
    put_object(keys, NULL);
    if (!session_read_action(session, line, &action, error) ||
        !top->scenario->game->odds(top->scenario, top->state, action, keys, json ? NULL : out, error))
        return false;
    put_close(keys);
    text_add(out, json ? "\n" : "");
    return true;
}

static int run(const Command *command, int argc, const char **argv)
{
    int json = 0;
    const char *rules = NULL;
    struct poptOption options[] = {
        RULES_OPTION(&rules),
        {"json", 0, POPT_ARG_NONE, &json, 0, "print an object of probabilities", NULL},
        POPT_TABLEEND,
    };
    Arguments arguments = parse_arguments(command, argc, argv, options, 2, INT_MAX);
    Session *session = open_game_under(arguments.words[0], rules);
    if (!session)
        return EXIT_BAD_INPUT;
    Text line = join_arguments(arguments, 1), out = {0};
    Error error;
    int status = write_odds(session, text_string(&line), json, &out, &error)
                     ? print_text(&out)
                     : complain("%s: %s", text_string(&line), error.message);
    text_free(&line);
    text_free(&out);
    session_close(session);
    return status;
}

const Command odds_command = {
    .name = "odds",
    .usage = "GAME ACTION... [--json]",
    .summary = "give the exact odds of one shot or attack",
    .details = "The action must be legal after the file's last one. The odds are counted, never sampled.",
    .example =
        "sandtable odds battle.sand fire c2 c6\nsandtable odds war.sand attack downs monoton I 1inf 2cav",
    .run = run,
};
