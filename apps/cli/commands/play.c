/* sandtable play: play a game in the terminal. */
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "cli/play/console.h"
#include "cli/play/seating.h"
#include "cli/play/signals.h"

static void seat_players(const Command *command, Console *console, const char *const specs[2])
{
    const char *seats[2] = {specs[RED] ? specs[RED] : "human", specs[BLUE]};
    if (!seats[BLUE])
        seats[BLUE] = strcmp(seats[RED], "human") == 0 ? "recruit" : "human";
    for (int side = RED; side <= BLUE; side++) {
        Error error;
        console->human[side] = strcmp(seats[side], "human") == 0;
        if (!console->human[side] && !player_open_alone(&console->computer[side], seats[side],
                                                        agent_seed_of(console->seed, side), &error))
            usage_error(command, "--%s: %s", side_word(side), error.message);
    }
}

static void choose_dice(const Command *command, Console *console, const char *whose)
{
    static const char *const choices[] = {"none", "red", "blue", "both"};
    int sides = 0; /* a bit for each */
    Error error;
    if (whose &&
        !read_choice(&(Words){.at = whose}, "--real-dice", choices, COUNT_OF(choices), &sides, &error))
        usage_error(command, "%s", error.message);
    for (int side = RED; side <= BLUE; side++)
        console->real_dice[side] = sides >> side & 1;
    console->dice = dice_of(console->seed);
}

/* For when the command line names no player. */
static void seat_as_saved(const Command *command, Console *console, bool dice_given)
{
    Seating seating;
    if (!seating_of(session_stack(console->session)->outer.scenario, &seating))
        return;
    player_close(&console->computer[BLUE]);
    console->computer[BLUE] = (Player){0};
    seat_players(command, console, seating.players);
    if (seating.real_dice && !dice_given) {
        console->figures = true;
        choose_dice(command, console, seating.real_dice);
    }
}

/* With the terminal gone, or the program told to end, nobody can be asked whether to save. */
static void save_unasked(const Session *session)
{
    Text path = {0}, file = {0};
    text_add(&path, "unsaved");
    end_unused_name(&path);
    session_write(session, &file);
    Error error = {0, NO_MEMORY};
    if (!path.failed && !file.failed && write_file(path.data, file.data, file.length, &error))
        complain("the game is saved in %s", path.data);
    else
        complain("%s", error.message);
    text_free(&path);
    text_free(&file);
}

static int run(const Command *command, int argc, const char **argv)
{
    const char *specs[2] = {NULL, NULL}, *seed = NULL, *real_dice = NULL;
    int umpire = 0;
    const char *rules = NULL;
    struct poptOption options[] = {
        RULES_OPTION(&rules),
        {"red", 0, POPT_ARG_STRING, &specs[RED], 0, "who plays red: human, or an agent (human)", "PLAYER"},
        {"blue", 0, POPT_ARG_STRING, &specs[BLUE], 0, "who plays blue (recruit, or human if red is an agent)",
         "PLAYER"},
        {"seed", 0, POPT_ARG_STRING, &seed, 0, "the seed of the dice and the agents (a new one)", "N"},
        {"real-dice", 0, POPT_ARG_STRING, &real_dice, 0, "type in the dice of red, blue, both or none",
         "WHOSE"},
        {"umpire", 0, POPT_ARG_NONE, &umpire, 0,
         "for real figures: the computer's orders wait until they are done, and all dice are real", NULL},
        POPT_TABLEEND,
    };
    Arguments arguments = parse_arguments(command, argc, argv, options, 1, 1);
    if (strcmp(arguments.words[0], "-") == 0)
        usage_error(command, "standard input is needed for your moves, so GAME cannot be -");
    if (rules && strcmp(rules, "-") == 0)
        usage_error(command, "standard input is needed for your moves, so --rules cannot be -");
    Console console = {.seed = seed_option(command, seed), .figures = umpire, .board_stale = true};
    choose_dice(command, &console, real_dice || !umpire ? real_dice : "both");
    seat_players(command, &console, specs);

    console.session = open_game_under(arguments.words[0], rules);
    int status = EXIT_BAD_INPUT;
    if (console.session) {
        const Scenario *scenario = session_stack(console.session)->outer.scenario;
        if (!specs[RED] && !specs[BLUE])
            seat_as_saved(command, &console, real_dice || umpire);
        /* A saved game is saved again in its place. A scenario is not written over. */
        if (session_step_count(console.session))
            text_add(&console.saved_as, arguments.words[0]);
        else if (scenario->briefing.length)
            console_run_command(&console, "briefing");
        puts("Type 'help' for the actions and the other words.");
        signal(SIGHUP, SIG_IGN); /* a closed terminal then shows as a failed write */
        status = console_run(&console);
        bool cut_off = signals_stop() || status != EXIT_OK || fflush(stdout) != 0 || ferror(stdout);
        if (cut_off && console.unsaved && (console.human[RED] || console.human[BLUE]))
            save_unasked(console.session);
    }
    session_close(console.session);
    player_close(&console.computer[RED]);
    player_close(&console.computer[BLUE]);
    text_free(&console.saved_as);
    text_free(&console.warned_file);
    signals_end_if_stopped();
    return status;
}

const Command play_command = {
    .name = "play",
    .usage = "GAME [OPTION...]",
    .summary = "play a game in the terminal",
    .details = "You play red against the recruit unless you, or a game that the page saved, say otherwise.\n"
               "The stronger agents are veteran and marshal; 'marshal:time=5' thinks for five seconds a\n"
               "turn. NO_COLOR turns colour off.",
    .example = "sandtable play first-contact --blue veteran\n"
               "sandtable play gates-of-ilvar --rules rifle-and-nerve\n"
               "sandtable play marnon-1869 --red marshal --umpire\n"
               "sandtable play first-contact --red human --blue human",
    .run = run,
};
