/* sandtable verify: check every roll of a game that was played on a server. */
#include "cli/command.h"
#include "play/fair_dice.h"

static int print_audit(const Audit *audit, Text *report)
{
    Text out = {0};
    put_audit(&(Json){.out = &out}, audit, report);
    text_add_char(&out, '\n');
    int status = print_text(&out);
    return audit->fairness == DICE_FAIR ? status : EXIT_BAD_INPUT;
}

static int report_audit(const Session *session, const char *expected, bool as_json)
{
    Text report = {0};
    Audit audit = fair_dice_audit(session, &report);
    if (expected && !(audit.commitment && word_is(word_of(expected), audit.commitment))) {
        audit.fairness = DICE_FALSE;
        text_cut(&report, 0);
        text_printf(&report, "This is not the game that was promised: its commitment is %s.",
                    audit.commitment ? audit.commitment : "missing");
    }
    if (as_json)
        return print_audit(&audit, &report);
    if (audit.fairness != DICE_FAIR) {
        complain("%s", report.failed ? NO_MEMORY : text_string(&report));
        text_free(&report);
        return EXIT_BAD_INPUT;
    }
    text_printf(&report, "\nThe commitment, which you should have seen from the start, is\n%s\n",
                audit.commitment);
    return print_text(&report);
}

static int run(const Command *command, int argc, const char **argv)
{
    char *expected = NULL;
    int as_json = 0;
    struct poptOption options[] = {
        {"commitment", 0, POPT_ARG_STRING, &expected, 0, "the commitment that you saw when the game began",
         "HEX"},
        {"json", 0, POPT_ARG_NONE, &as_json, 0, "print the finding as JSON", NULL},
        POPT_TABLEEND,
    };
    Arguments arguments = parse_arguments(command, argc, argv, options, 1, 1);
    Session *session = open_game(arguments.words[0]);
    if (!session)
        return EXIT_BAD_INPUT;
    int status = report_audit(session, expected, as_json);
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
