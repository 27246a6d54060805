/* sandtable engine: referee and play for another program, a line at a time. */
#include "cli/bot/engine.h"
#include "cli/command.h"
#include "cli/player.h"

static int run(const Command *command, int argc, const char **argv)
{
    const char *agent = NULL, *seed = NULL;
    struct poptOption options[] = {
        {"agent", 0, POPT_ARG_STRING, &agent, 0, "who answers 'go' (default: marshal)", "AGENT"},
        {"seed", 0, POPT_ARG_STRING, &seed, 0, "for the agent and for 'roll'", "N"},
        POPT_TABLEEND,
    };
    parse_arguments(command, argc, argv, options, 0, 0);
    uint64_t game = seed_option(command, seed);
    Error error;
    Agent *first = threaded_agent(agent ? agent : "marshal", agent_seed_of(game, RED), 1, &error);
    if (!first)
        usage_error(command, "%s", error.message);
    int fault = engine_serve(stdin, stdout, first, game, wall_seconds);
    return fault ? complain("%s", output_fault(fault).message) : EXIT_OK;
}

const Command engine_command = {
    .name = "engine",
    .usage = "[OPTION...]",
    .summary = "referee and play for another program, a line at a time",
    .details = "Reads requests from standard input: new NAME, load LINES, play ACTION, roll, undo, go, view, "
               "describe, save, agent AGENT, ready and quit. docs/bots.md describes them.",
    .example = "printf 'new first-contact\\nview\\n' | sandtable engine",
    .run = run,
};
