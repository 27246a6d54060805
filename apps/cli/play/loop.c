/* The round of a game at the terminal: dice, the computer's decisions, and the player's. */
#include <stdio.h>
#include <unistd.h>

#include "cli/play/console.h"
#include "cli/play/signals.h"
#include "core/army/army.h"
#include "core/text/phrase.h"
#include "play/view.h"

/* A shorter thought needs no sign. */
static const double PAUSE_WORTH_A_SIGN = 0.2;

bool console_think(Agent *agent, const Frame *frame, Action *action)
{
    if (!agent_begin(agent, frame))
        return false;
    bool sign_shown = false;
    double start = wall_seconds();
    while (!signals_hurry() && !agent_think(agent, wall_seconds() - start)) {
        if (!sign_shown && wall_seconds() - start > PAUSE_WORTH_A_SIGN && isatty(STDERR_FILENO)) {
            fputs("Thinking... (Ctrl-C: move now)", stderr);
            sign_shown = true;
        }
    }
    if (sign_shown)
        fprintf(stderr, "\r%40s\r", "");
    *action = agent_choice(agent);
    return true;
}

void console_draw(Console *console)
{
    Text out = {0};
    text_add_char(&out, '\n');
    view_draw(console->session, colour_wanted(), &out);
    console->status |= print_text(&out);
    console->board_stale = false;
}

bool console_play(Console *console, const char *line)
{
    Text story = {0};
    Error error;
    bool played = session_play(console->session, line, &(Events){.prose = &story}, &error);
    if (played) {
        console->unsaved = console->board_stale = true;
        console->warned_unsaved = false;
    } else {
        text_printf(&story, "Refused: %s.\n", error.message);
    }
    console_say(console, &story);
    return played;
}

/* Gives the order, and waits for a hand to move the figures. False if the player did something else. */
static bool order_carried_out(Console *console, Action action)
{
    const Frame *top = console_top(console);
    Text order = {0};
    text_printf(&order, "Order for %s: ", top->scenario->side_name[top->state->actor]);
    top->scenario->game->order(top->scenario, top->state, action, &order);
    text_add_char(&order, '\n');
    console_say(console, &order);
    size_t steps = session_step_count(console->session);
    while (!console->leaving && steps == session_step_count(console->session)) {
        const char *line = console_ask(console, "Enter when done> ");
        if (line && (!words_left(&(Words){.at = line}) || word_is(word_of(line), "done")))
            return true;
        if (line && !console_run_command(console, line))
            console_play(console, line);
    }
    return false;
}

static void computer_decides(Console *console)
{
    const Frame *top = console_top(console);
    int side = top->state->actor;
    Player *player = &console->computer[side];
    Action action = 0;
    Error error = {0, NO_MEMORY};
    if (!(player->timed.agent ? console_think(player->timed.agent, top, &action)
                              : player_decide(player, console->session, &action, &error))) {
        if (!player_forfeited(player)) {
            console->status = complain("%s", error.message);
            return;
        }
        complain("%s forfeits: %s", army_label(top->scenario, side), error.message);
        console_play(console, side == RED ? "resign red" : "resign blue");
        return;
    }
    if (signals_stop() || (console->figures && !order_carried_out(console, action)))
        return;
    Text line = {0};
    top->scenario->game->format(top->scenario, top->state, action, &line);
    if (!console_play(console, text_string(&line)))
        console->status = EXIT_BAD_INPUT;
    text_free(&line);
}

static void player_decides(Console *console)
{
    if (console->board_stale)
        console_draw(console);
    const Frame *top = console_top(console);
    int side = top->state->actor;
    Phrase prompt = phrase_of("%s> ", side == RED || side == BLUE ? army_label(top->scenario, side) : "");
    const char *line = console_ask(console, prompt.text);
    if (line && words_left(&(Words){.at = line}) && !console_run_command(console, line))
        console_play(console, line);
}

/* An event may happen before the first step. */
static void tell_opening(Console *console)
{
    Text prose = {0};
    if (!session_step_count(console->session) && !view_opening(console->session, &(Events){.prose = &prose}))
        prose.failed = true;
    console_say(console, &prose);
}

int console_run(Console *console)
{
    bool watched = !console->human[RED] && !console->human[BLUE] && !console->figures;
    bool ending_told = false;
    /* Ctrl-C must not end a player's game. It does end one that is only being watched. */
    if (!watched)
        signals_catch();
    tell_opening(console);
    while (!console->leaving && !signals_stop() && console->status == EXIT_OK) {
        const State *state = console_top(console)->state;
        if (state->actor == NOBODY && !ending_told) {
            console_draw(console);
            console->leaving = watched && !isatty(STDIN_FILENO);
            if (!console->leaving)
                puts("The game is over. You can still 'save' it, 'rewind' or 'quit'.");
        } else if (state->actor == DICE) {
            console_roll(console);
        } else if (state->actor == NOBODY || console->human[state->actor]) {
            player_decides(console);
        } else {
            computer_decides(console);
        }
        ending_told = stack_over(session_stack(console->session)) && !console->board_stale;
    }
    return console->status;
}
