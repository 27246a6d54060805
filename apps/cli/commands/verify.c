#include "cli/command.h"
#include "play/fair_dice.h"

static int report_audit(const Session *session, const char *expected)
{
    Text report = {0};
    Audit audit = fair_dice_audit(session, &report);
    int status;
    if (audit.commitment && expected && !word_is(word_of(expected), audit.commitment)) {
        status = complain("this is not the game that was promised: its commitment is %s", audit.commitment);
    } else if (audit.fairness != DICE_FAIR) {
        status = complain("%s", report.failed ? NO_MEMORY : text_string(&report));
    } else {
        text_printf(&report, "\nThe commitment, which you should have seen from the start, is\n%s\n",
                    audit.commitment);
        status = print_text(&report);
    }
    text_free(&report);
    return status;
}

static int run(const Command *command, int argc, const char **argv)
{
    char *expected = NULL;
    struct poptOption options[] = {{"commitment", 0, POPT_ARG_STRING, &expected, 0,
                                    "the commitment that you saw when the game began", "HEX"},
                                   POPT_TABLEEND};
    Arguments arguments = parse_arguments(command, argc, argv, options, 1, 1);
    Session *session = open_game(arguments.words[0]);
    if (!session)
        return EXIT_BAD_INPUT;
    int status = report_audit(session, expected);
    session_close(session);
    return status;
}

const Command verify_command = {
    .name = "verify",
    .usage = "GAME [OPTION...]",
    .summary = "check every roll of a game that was played on a server",
    .details =
        "A server commits to a secret when a game begins, derives each roll from it, and reveals it at the "
        "end. The status is 0 only if the secret matches the commitment and every roll since follows from "
        "it.",
    .example = "sandtable verify finished.sand",
    .run = run,
};
