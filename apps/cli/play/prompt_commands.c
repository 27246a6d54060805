/* What a player can type beside the game's own actions. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "cli/play/console.h"
#include "core/incidents/show.h"
#include "core/notation/rule_set.h"
#include "play/calculator.h"
#include "play/view.h"
#include "system/pool.h"

enum { MOST_ACTIONS_LISTED = 60 };

typedef struct PromptCommand {
    const char *name, *usage, *summary;
    /* `rest` is what follows the word. What it writes to `out` is printed; on false, the error is. */
    bool (*run)(Console *console, const char *rest, Text *out, Error *error);
} PromptCommand;

static bool run_help(Console *console, const char *rest, Text *out, Error *error);

static bool run_board(Console *console, const char *rest, Text *out, Error *error)
{
    (void)rest, (void)out, (void)error;
    console_draw(console);
    return true;
}

/* The computer's orders are kept from its opponent until the game ends, but not from an umpire. */
static bool may_read_orders(const Console *console, int side)
{
    return console->human[side] || !console->human[enemy_of(side)] || console->figures ||
           stack_over(session_stack(console->session));
}

static bool run_briefing(Console *console, const char *rest, Text *out, Error *error)
{
    (void)rest;
    const Scenario *scenario = console_top(console)->scenario;
    text_add(out, text_string(&scenario->briefing));
    for (int side = RED; side <= BLUE; side++)
        if (scenario->orders[side].length && may_read_orders(console, side))
            text_printf(out, "%s: %s", scenario->side_name[side], scenario->orders[side].data);
    incidents_brief(scenario, console_top(console)->state, out);
    return out->length || refuse(error, "this scenario has no briefing");
}

static bool run_sheet(Console *console, const char *rest, Text *out, Error *error)
{
    (void)rest;
    return view_sheet(console->session, out, error);
}

static bool run_honours(Console *console, const char *rest, Text *out, Error *error)
{
    (void)rest;
    return view_journal(console->session, out, error);
}

typedef struct Listing {
    const char *start;
    int count;
    Text *out;
} Listing;

static void list_action(void *context, const char *action)
{
    Listing *listing = context;
    if (strncasecmp(action, listing->start, strlen(listing->start)) == 0 &&
        listing->count++ < MOST_ACTIONS_LISTED)
        text_printf(listing->out, "  %s\n", action);
}

static bool run_actions(Console *console, const char *rest, Text *out, Error *error)
{
    Listing listing = {rest, 0, out};
    if (!view_actions(console_top(console), list_action, &listing))
        return refuse(error, NO_MEMORY);
    if (listing.count > MOST_ACTIONS_LISTED)
        text_printf(out, "  and %d more: add the first words of the ones you want\n",
                    listing.count - MOST_ACTIONS_LISTED);
    return listing.count || refuse(error, "no legal action begins '%s'", rest);
}

static bool run_odds(Console *console, const char *rest, Text *out, Error *error)
{
    const Frame *top = console_top(console);
    Action action = 0;
    return session_read_action(console->session, rest, &action, error) &&
           top->scenario->game->odds(top->scenario, top->state, action, NULL, out, error);
}

static bool run_calculate(Console *console, const char *rest, Text *out, Error *error)
{
    const Scenario *scenario = console_top(console)->scenario;
    Text set = {0};
    rule_set_extract(scenario, &set);
    Word text = word_of(text_string(&set));
    const Word *rules = rule_set_in_force(scenario) ? &text : NULL;
    bool done =
        *rest ? calculator_run(rules, rest, NULL, out, error) : calculator_describe(rules, NULL, out, error);
    text_free(&set);
    return done;
}

static bool run_hint(Console *console, const char *rest, Text *out, Error *error)
{
    const Frame *top = console_top(console);
    if (!side_to_act(top->state))
        return refuse(error, "there is nothing to decide now");
    Agent *agent = threaded_agent(*rest ? rest : "marshal", console->seed, core_count(), error);
    Action action = 0;
    bool decided = agent && (console_think(agent, top, &action) || refuse(error, NO_MEMORY));
    if (decided) {
        text_add(out, "Try '");
        top->scenario->game->format(top->scenario, top->state, action, out);
        text_add(out, "'. ");
        agent_reason(agent, out);
        text_add_char(out, '\n');
    }
    agent_free(agent);
    return decided;
}

/* The one side that a person plays, or NOBODY if they play both or neither. */
static int own_side(const Console *console)
{
    return console->human[RED] == console->human[BLUE] ? NOBODY : console->human[RED] ? RED : BLUE;
}

static bool run_undo(Console *console, const char *rest, Text *out, Error *error)
{
    (void)rest;
    size_t steps = session_step_count(console->session);
    if (steps)
        text_printf(out, "Took back '%s'.\n", session_step(console->session, steps - 1).line);
    if (!session_undo(console->session, own_side(console), error)) {
        if (steps)
            error_append(error, "; 'rewind' goes further back");
        return false;
    }
    console->unsaved = console->board_stale = true;
    return true;
}

/* A typed roll counts as the player's own step, so that a mistyped one can be put right. */
static bool is_own_step(const Console *console, Step step)
{
    if (step.kind == STEP_ROLL)
        return console->real_dice[RED] || console->real_dice[BLUE];
    return step.side == NOBODY || console->human[step.side];
}

static bool run_rewind(Console *console, const char *rest, Text *out, Error *error)
{
    (void)rest;
    size_t place = session_step_count(console->session);
    while (place && !is_own_step(console, session_step(console->session, place - 1)))
        place--;
    if (!place)
        return refuse(error, "you have made no decision to go back to");
    text_printf(out, "Went back to before '%s'.\n", session_step(console->session, place - 1).line);
    if (!session_seek(console->session, place - 1))
        return refuse(error, NO_MEMORY);
    session_rewind(console->session);
    console->unsaved = console->board_stale = true;
    return true;
}

/* A file other than the game's own is replaced only at the second asking. */
static bool may_save_as(Console *console, const char *path, Error *error)
{
    if (!*path || strcmp(path, "-") == 0)
        return refuse(error, "name the file, as in 'save battle.sand'");
    if (access(path, F_OK) != 0 || strcmp(path, text_string(&console->saved_as)) == 0 ||
        strcmp(path, text_string(&console->warned_file)) == 0)
        return true;
    text_cut(&console->warned_file, 0);
    text_add(&console->warned_file, path);
    return refuse(error, "%s is there already; say the same again to replace it", path);
}

/* Reads a file's name as a shell would: without its quotes, and with ~ for the home folder. */
static void add_path(Text *path, const char *typed)
{
    size_t length = strlen(typed);
    bool quoted = length > 2 && strchr("\"'", *typed) && typed[length - 1] == *typed;
    Word name = {typed + quoted, (int)length - 2 * quoted};
    const char *home = getenv("HOME");
    bool at_home = home && strncmp(name.text, "~/", 2) == 0;
    text_printf(path, "%s%.*s", at_home ? home : "", name.length - at_home, name.text + at_home);
}

static bool run_save(Console *console, const char *rest, Text *out, Error *error)
{
    Text path = {0}, file = {0};
    if (*rest)
        add_path(&path, rest);
    else
        text_add(&path, text_string(&console->saved_as));
    bool own = strcmp(text_string(&path), text_string(&console->saved_as)) == 0;
    bool saved = (!path.failed || refuse(error, NO_MEMORY)) && session_save(console->session, &file, error) &&
                 may_save_as(console, text_string(&path), error) &&
                 (own ? replace_file : write_file)(path.data, file.data, file.length, error);
    if (saved) {
        text_printf(out, "Saved. 'sandtable play %s' goes on from here.\n", path.data);
        text_cut(&console->saved_as, 0);
        text_add(&console->saved_as, path.data);
        console->unsaved = false;
    }
    text_free(&path);
    text_free(&file);
    return saved;
}

static bool run_resign(Console *console, const char *rest, Text *out, Error *error)
{
    (void)out, (void)error;
    const State *state = console_top(console)->state;
    int side = own_side(console) != NOBODY ? own_side(console) : side_to_act(state) ? state->actor : NOBODY;
    Text line = {0};
    text_printf(&line, "resign %s", *rest || side == NOBODY ? rest : side_word(side));
    console_play(console, text_string(&line));
    text_free(&line);
    return true;
}

static bool run_quit(Console *console, const char *rest, Text *out, Error *error)
{
    (void)rest, (void)error;
    console->leaving = !console->unsaved || console->warned_unsaved || !isatty(STDIN_FILENO);
    console->warned_unsaved = true;
    if (!console->leaving)
        text_add(out, "The game is not saved. Type 'save FILE', or 'quit' again to leave it.\n");
    return true;
}

static const PromptCommand prompt_commands[] = {
    {"board", "board", "draw the position again", run_board},
    {"briefing", "briefing", "read the scenario's briefing and orders", run_briefing},
    {"actions", "actions [WORDS]", "list the legal actions, or those that begin so", run_actions},
    {"odds", "odds ACTION", "see the exact odds of a shot or an attack", run_odds},
    {"calculate", "calculate [...]", "see the odds of a combat that is not on the board", run_calculate},
    {"hint", "hint [AGENT]", "ask what the computer would do, and why", run_hint},
    {"sheet", "sheet", "in a campaign, see how to set up the battle on offer", run_sheet},
    {"honours", "honours", "in a war, read each division's history", run_honours},
    {"undo", "undo", "take back your last action, if no dice have fallen since", run_undo},
    {"rewind", "rewind", "go back to your last decision, past any dice", run_rewind},
    {"save", "save [FILE]", "save the game", run_save},
    {"resign", "resign", "give up the game", run_resign},
    {"help", "help", "show this", run_help},
    {"quit", "quit", "leave", run_quit},
};

static bool run_help(Console *console, const char *rest, Text *out, Error *error)
{
    (void)rest, (void)error;
    const Game *game = console_top(console)->scenario->game;
    text_add(out, "At any time:\n");
    for (int i = 0; i < COUNT_OF(prompt_commands); i++)
        text_printf(out, "  %-18s %s\n", prompt_commands[i].usage, prompt_commands[i].summary);
    text_add(out, "Tab completes a word, and the arrow keys recall earlier lines.\n");
    /* Last, so that a short screen keeps what a newcomer needs. */
    text_printf(out, "\nThe actions of %s:\n%s%s", game->title, game->base ? game->base->help : "",
                game->help);
    return true;
}

const char *console_command_name(int index)
{
    return index < COUNT_OF(prompt_commands) ? prompt_commands[index].name : NULL;
}

bool console_run_command(Console *console, const char *line)
{
    for (int i = 0; i < COUNT_OF(prompt_commands); i++) {
        Words words = {.at = line};
        if (!words_accept(&words, prompt_commands[i].name))
            continue;
        /* Completion leaves a space after the last word, which is no part of a file's name. */
        Text rest = {0}, out = {0};
        text_add(&rest, words.at + strspn(words.at, " \t"));
        while (rest.length && rest.data[rest.length - 1] == ' ')
            text_cut(&rest, rest.length - 1);
        Error error;
        if (!prompt_commands[i].run(console, text_string(&rest), &out, &error)) {
            text_cut(&out, 0);
            text_printf(&out, "Refused: %s.\n", error.message);
        }
        text_free(&rest);
        console_say(console, &out);
        return true;
    }
    return false;
}
