/* What a player can type beside the game's own actions. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "cli/play/table.h"
#include "play/calculator.h"
#include "play/view.h"

enum { MOST_ACTIONS_LISTED = 60 };

typedef struct TableWord {
    const char *name, *usage, *summary;
    /* `rest` is what follows the word. What it writes to `out` is printed; on false, the error is. */
    bool (*obey)(Table *table, const char *rest, Text *out, Error *error);
} TableWord;

static bool obey_help(Table *table, const char *rest, Text *out, Error *error);

static bool obey_board(Table *table, const char *rest, Text *out, Error *error)
{
    (void)rest, (void)out, (void)error;
    table_draw(table);
    return true;
}

static bool obey_briefing(Table *table, const char *rest, Text *out, Error *error)
{
    (void)rest;
    const Scenario *scenario = table_top(table)->scenario;
    text_add(out, text_string(&scenario->briefing));
    for (int side = RED; side <= BLUE; side++)
        if (scenario->orders[side].length)
            text_printf(out, "%s: %s", scenario->side_name[side], scenario->orders[side].data);
    return out->length || refuse(error, "this scenario has no briefing");
}

static bool obey_sheet(Table *table, const char *rest, Text *out, Error *error)
{
    (void)rest;
    return view_sheet(table->session, out, error);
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

static bool obey_actions(Table *table, const char *rest, Text *out, Error *error)
{
    Listing listing = {rest, 0, out};
    if (!view_actions(table_top(table), list_action, &listing))
        return refuse(error, NO_MEMORY);
    if (listing.count > MOST_ACTIONS_LISTED)
        text_printf(out, "  and %d more: add the first words of the ones you want\n",
                    listing.count - MOST_ACTIONS_LISTED);
    return listing.count || refuse(error, "no legal action begins '%s'", rest);
}

static bool obey_odds(Table *table, const char *rest, Text *out, Error *error)
{
    const Frame *top = table_top(table);
    Action action = 0;
    return session_read_action(table->session, rest, &action, error) &&
           top->scenario->game->odds(top->scenario, top->state, action, NULL, out, error);
}

static bool obey_calculate(Table *table, const char *rest, Text *out, Error *error)
{
    (void)table;
    if (*rest)
        return calculator_run(rest, NULL, out, error);
    calculator_describe(NULL, out);
    return true;
}

static bool obey_hint(Table *table, const char *rest, Text *out, Error *error)
{
    const Frame *top = table_top(table);
    if (!side_to_act(top->state))
        return refuse(error, "there is nothing to decide now");
    Agent *agent = agent_new(*rest ? rest : "marshal", table->seed, error);
    Action action = 0;
    bool decided = agent && (table_think(agent, top, &action) || refuse(error, NO_MEMORY));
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
static int own_side(const Table *table)
{
    return table->human[RED] == table->human[BLUE] ? NOBODY : table->human[RED] ? RED : BLUE;
}

static bool obey_undo(Table *table, const char *rest, Text *out, Error *error)
{
    (void)rest;
    size_t steps = session_step_count(table->session);
    if (steps)
        text_printf(out, "Took back '%s'.\n", session_step(table->session, steps - 1).line);
    if (!session_undo(table->session, own_side(table), error)) {
        if (steps)
            error_append(error, "; 'rewind' goes further back");
        return false;
    }
    table->unsaved = table->board_stale = true;
    return true;
}

/* A typed roll counts as the player's own step, so that a mistyped one can be put right. */
static bool is_own_step(const Table *table, Step step)
{
    if (step.kind == STEP_ROLL)
        return table->real_dice[RED] || table->real_dice[BLUE];
    return step.side == NOBODY || table->human[step.side];
}

static bool obey_rewind(Table *table, const char *rest, Text *out, Error *error)
{
    (void)rest;
    size_t place = session_step_count(table->session);
    while (place && !is_own_step(table, session_step(table->session, place - 1)))
        place--;
    if (!place)
        return refuse(error, "you have made no decision to go back to");
    text_printf(out, "Went back to before '%s'.\n", session_step(table->session, place - 1).line);
    if (!session_seek(table->session, place - 1))
        return refuse(error, NO_MEMORY);
    session_rewind(table->session);
    table->unsaved = table->board_stale = true;
    return true;
}

/* A file other than the game's own is replaced only at the second asking. */
static bool may_save_as(Table *table, const char *path, Error *error)
{
    if (!*path || strcmp(path, "-") == 0)
        return refuse(error, "name the file, as in 'save battle.sand'");
    if (access(path, F_OK) != 0 || strcmp(path, text_string(&table->saved_as)) == 0 ||
        strcmp(path, text_string(&table->warned_file)) == 0)
        return true;
    text_cut(&table->warned_file, 0);
    text_add(&table->warned_file, path);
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

static bool obey_save(Table *table, const char *rest, Text *out, Error *error)
{
    Text path = {0}, file = {0};
    if (*rest)
        add_path(&path, rest);
    else
        text_add(&path, text_string(&table->saved_as));
    bool own = strcmp(text_string(&path), text_string(&table->saved_as)) == 0;
    bool saved = (!path.failed || refuse(error, NO_MEMORY)) && session_save(table->session, &file, error) &&
                 may_save_as(table, text_string(&path), error) &&
                 (own ? replace_file : write_file)(path.data, file.data, file.length, error);
    if (saved) {
        text_printf(out, "Saved. 'sandtable play %s' goes on from here.\n", path.data);
        text_cut(&table->saved_as, 0);
        text_add(&table->saved_as, path.data);
        table->unsaved = false;
    }
    text_free(&path);
    text_free(&file);
    return saved;
}

static bool obey_resign(Table *table, const char *rest, Text *out, Error *error)
{
    (void)out, (void)error;
    const State *state = table_top(table)->state;
    int side = own_side(table) != NOBODY ? own_side(table) : side_to_act(state) ? state->actor : NOBODY;
    Text line = {0};
    text_printf(&line, "resign %s", *rest || side == NOBODY ? rest : side_word(side));
    table_play(table, text_string(&line));
    text_free(&line);
    return true;
}

static bool obey_quit(Table *table, const char *rest, Text *out, Error *error)
{
    (void)rest, (void)error;
    table->leaving = !table->unsaved || table->warned_unsaved || !isatty(STDIN_FILENO);
    table->warned_unsaved = true;
    if (!table->leaving)
        text_add(out, "The game is not saved. Type 'save FILE', or 'quit' again to leave it.\n");
    return true;
}

static const TableWord table_words[] = {
    {"board", "board", "draw the position again", obey_board},
    {"briefing", "briefing", "read the scenario's briefing and orders", obey_briefing},
    {"actions", "actions [WORDS]", "list the legal actions, or those that begin so", obey_actions},
    {"odds", "odds ACTION", "see the exact odds of a shot or an attack", obey_odds},
    {"calculate", "calculate [...]", "see the odds of a combat that is not on the board", obey_calculate},
    {"hint", "hint [AGENT]", "ask what the computer would do, and why", obey_hint},
    {"sheet", "sheet", "in a campaign, see how to set up the battle on offer", obey_sheet},
    {"undo", "undo", "take back your last action, if no dice have fallen since", obey_undo},
    {"rewind", "rewind", "go back to your last decision, past any dice", obey_rewind},
    {"save", "save [FILE]", "save the game", obey_save},
    {"resign", "resign", "give up the game", obey_resign},
    {"help", "help", "show this", obey_help},
    {"quit", "quit", "leave", obey_quit},
};

static bool obey_help(Table *table, const char *rest, Text *out, Error *error)
{
    (void)rest, (void)error;
    const Game *game = table_top(table)->scenario->game;
    text_add(out, "At any time:\n");
    for (int i = 0; i < COUNT_OF(table_words); i++)
        text_printf(out, "  %-18s %s\n", table_words[i].usage, table_words[i].summary);
    text_add(out, "Tab completes a word, and the arrow keys recall earlier lines.\n");
    /* Last, so that a short screen keeps what a newcomer needs. */
    text_printf(out, "\nThe actions of %s:\n%s%s", game->title, game->base ? game->base->help : "",
                game->help);
    return true;
}

const char *table_word(int index)
{
    return index < COUNT_OF(table_words) ? table_words[index].name : NULL;
}

bool table_obey(Table *table, const char *line)
{
    for (int i = 0; i < COUNT_OF(table_words); i++) {
        Words words = {.at = line};
        if (!words_accept(&words, table_words[i].name))
            continue;
        /* Completion leaves a space after the last word, which is no part of a file's name. */
        Text rest = {0}, out = {0};
        text_add(&rest, words.at + strspn(words.at, " \t"));
        while (rest.length && rest.data[rest.length - 1] == ' ')
            text_cut(&rest, rest.length - 1);
        Error error;
        if (!table_words[i].obey(table, text_string(&rest), &out, &error)) {
            text_cut(&out, 0);
            text_printf(&out, "Refused: %s.\n", error.message);
        }
        text_free(&rest);
        table_say(table, &out);
        return true;
    }
    return false;
}
