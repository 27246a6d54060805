/* sandtable honours: give the roll of honour of a war or a campaign. */
#include "cli/command.h"
#include "play/view.h"

static bool write_json(const Session *session, Text *out, Error *error)
{
    Json json = {.out = out};
    put_object(&json, NULL);
    bool answered = view_answer(session, "honours", &json, error);
    put_close(&json);
    text_add_char(out, '\n');
    return answered;
}

static int run(const Command *command, int argc, const char **argv)
{
    int json = 0;
    struct poptOption options[] = {
        {"json", 0, POPT_ARG_NONE, &json, 0, "print it as JSON", NULL},
        POPT_TABLEEND,
    };
    Arguments arguments = parse_arguments(command, argc, argv, options, 1, 1);
    Session *session = open_game(arguments.words[0]);
    if (!session)
        return EXIT_BAD_INPUT;
    Text roll = {0};
    Error error;
    bool written =
        view_journal(session, json ? NULL : &roll, &error) && (!json || write_json(session, &roll, &error));
    int status = written ? print_text(&roll) : complain("%s", error.message);
    text_free(&roll);
    session_close(session);
    return status;
}

const Command honours_command = {
    .name = "honours",
    .usage = "GAME [--json]",
    .summary = "give a war's roll of honour: each division's battles, honours and fate",
    .example = "sandtable selfplay border-war --seed 1 | sandtable honours -",
    .run = run,
};
