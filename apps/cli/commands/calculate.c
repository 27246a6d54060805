/* sandtable calculate: give the modifiers and exact odds of one combat, with no game file. */
#include <limits.h>

#include "cli/command.h"
#include "core/notation/rule_set.h"
#include "play/calculator.h"

static int run(const Command *command, int argc, const char **argv)
{
    int json = 0;
    const char *rules = NULL;
    struct poptOption options[] = {
        RULES_OPTION(&rules),
        {"json", 0, POPT_ARG_NONE, &json, 0, "print the position, the action and its odds", NULL},
        POPT_TABLEEND,
    };
    Arguments arguments = parse_arguments(command, argc, argv, options, 0, INT_MAX);
    Text set = {0};
    if (rules && !read_rules_file(rules, &set))
        return EXIT_BAD_INPUT;
    Word text = file_bytes(text_string(&set), set.length);
    const Word *under = rules ? &text : NULL;
    Text request = join_arguments(arguments, 0), out = {0};
    Json writer = {.out = &out};
    Error error = {0};
    bool done = true;
    if (arguments.count)
        done =
            calculator_run(under, text_string(&request), json ? &writer : NULL, json ? NULL : &out, &error);
    else
        done = calculator_describe(under, json ? &writer : NULL, json ? NULL : &out, &error);
    text_add(&out, json ? "\n" : "");
    int status = done         ? print_text(&out)
                 : error.line ? complain("%s:%d: %s", rules, error.line, error.message)
                              : complain("%s", error.message);
    text_free(&set);
    text_free(&request);
    text_free(&out);
    return status;
}

const Command calculate_command = {
    .name = "calculate",
    .usage = "[battle|shooting|shot|attack [SETTING=VALUE...]] [OPTION...]",
    .summary = "give the modifiers and exact odds of one combat, with no game file",
    .details = "With no arguments it lists the settings, with their usual values in brackets.",
    .example = "sandtable calculate battle attacker=cavalry defender-height=1 supporters=1\n"
               "sandtable calculate shooting range=3 ground=wood --rules rifle-and-nerve\n"
               "sandtable calculate attack inf=1 cav=2 defending-art=1 terrain=town",
    .run = run,
};
