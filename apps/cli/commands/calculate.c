/* sandtable calculate: give the modifiers and exact odds of one combat, with no game file. */
#include <limits.h>

#include "cli/command.h"
#include "play/calculator.h"

static int run(const Command *command, int argc, const char **argv)
{
    int json = 0;
    struct poptOption options[] = {
        {"json", 0, POPT_ARG_NONE, &json, 0, "print the position, the action and its odds", NULL},
        POPT_TABLEEND,
    };
    Arguments arguments = parse_arguments(command, argc, argv, options, 0, INT_MAX);
    Text request = join_arguments(arguments, 0), out = {0};
    Json writer = {.out = &out};
    Error error;
    bool done = true;
    if (arguments.count)
        done = calculator_run(text_string(&request), json ? &writer : NULL, json ? NULL : &out, &error);
    else
        calculator_describe(json ? &writer : NULL, json ? NULL : &out);
    text_add(&out, json ? "\n" : "");
    int status = done ? print_text(&out) : complain("%s", error.message);
    text_free(&request);
    text_free(&out);
    return status;
}

const Command calculate_command = {
    .name = "calculate",
    .usage = "[battle|shot|attack [SETTING=VALUE...]] [--json]",
    .summary = "give the modifiers and exact odds of one combat, with no game file",
    .details = "With no arguments it lists the settings, with their usual values in brackets.",
    .example = "sandtable calculate battle attacker=cavalry defender-height=1 supporters=1\n"
               "sandtable calculate attack inf=1 cav=2 defending-art=1 terrain=town",
    .run = run,
};
