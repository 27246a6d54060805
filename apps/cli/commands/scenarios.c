/* sandtable scenarios: list the shipped scenarios, or print one. */
#include "cli/command.h"
#include "play/shipped.h"

static void write_table(Text *out)
{
    for (const Shipped *shipped = shipped_scenarios; shipped->name; shipped++) {
        Scenario *scenario = shipped_read(shipped);
        if (scenario)
            text_printf(out, "%-24s %-9s %s\n", shipped->name, scenario->game->name, scenario->title);
        out->failed |= !scenario;
        scenario_free(scenario);
    }
}

static int run(const Command *command, int argc, const char **argv)
{
    int json = 0;
    struct poptOption options[] = {
        {"json", 0, POPT_ARG_NONE, &json, 0, "print an array of objects with name, game and title", NULL},
        POPT_TABLEEND,
    };
    Arguments arguments = parse_arguments(command, argc, argv, options, 0, 1);
    Text out = {0};
    if (arguments.count) {
        const Shipped *shipped = shipped_find(arguments.words[0]);
        if (json)
            usage_error(command, "--json is for the list, so it takes no NAME");
        if (!shipped)
            return complain("no shipped scenario is called '%s'; 'sandtable scenarios' lists them",
                            arguments.words[0]);
        text_add(&out, shipped->text);
    } else if (json) {
        shipped_list(&(Json){.out = &out}, false);
        text_add_char(&out, '\n');
    } else {
        write_table(&out);
    }
    return print_text(&out);
}

const Command scenarios_command = {
    .name = "scenarios",
    .usage = "[--json | NAME]",
    .summary = "list the shipped scenarios, or print one",
    .details = "With a NAME it prints that scenario's file, as a start for one of your own.",
    .example = "sandtable scenarios\nsandtable scenarios first-contact > mine.sand",
    .run = run,
};
