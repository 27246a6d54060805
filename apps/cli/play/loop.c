/* The round of a game at the terminal: dice, the computer's decisions, and the player's. */
#include <stdio.h>
#include <unistd.h>

#include "cli/play/signals.h"
#include "cli/play/table.h"
#include "play/view.h"

/* A shorter thought needs no sign. */
static const double PAUSE_WORTH_A_SIGN = 0.2;

bool table_think(Agent *agent, const Frame *frame, Action *action)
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

void table_draw(Table *table)
{
    Text out = {0};
    text_add_char(&out, '\n');
    view_draw(table->session, colour_wanted(), &out);
    table->status |= print_text(&out);
    table->board_stale = false;
}

bool table_play(Table *table, const char *line)
{
    Text story = {0};
    Error error;
    bool played = session_play(table->session, line, &(Events){.prose = &story}, &error);
    if (played) {
        table->unsaved = table->board_stale = true;
        table->warned_unsaved = false;
    } else {
        text_printf(&story, "Refused: %s.\n", error.message);
    }
    table_say(table, &story);
    return played;
}

/* Gives the order, and waits for a hand to move the figures. False if the player did something else. */
static bool order_carried_out(Table *table, Action action)
{
    const Frame *top = table_top(table);
    Text order = {0};
    text_printf(&order, "Order for %s: ", top->scenario->side_name[top->state->actor]);
    top->scenario->game->order(top->scenario, top->state, action, &order);
    text_add_char(&order, '\n');
    table_say(table, &order);
    size_t steps = session_step_count(table->session);
    while (!table->leaving && steps == session_step_count(table->session)) {
        const char *line = table_ask(table, "Enter when done> ");
        if (line && (!words_left(&(Words){.at = line}) || word_is(word_of(line), "done")))
            return true;
        if (line && !table_obey(table, line))
            table_play(table, line);
    }
    return false;
}

static void computer_decides(Table *table)
{
    const Frame *top = table_top(table);
    int side = top->state->actor;
    Player *player = &table->computer[side];
    Action action = 0;
    Error error = {0, NO_MEMORY};
    if (!(player->timed.agent ? table_think(player->timed.agent, top, &action)
                              : player_decide(player, table->session, &action, &error))) {
        if (!player_forfeited(player)) {
            table->status = complain("%s", error.message);
            return;
        }
        complain("%s forfeits: %s", side_word(side), error.message);
        table_play(table, side == RED ? "resign red" : "resign blue");
        return;
    }
    if (signals_stop() || (table->figures && !order_carried_out(table, action)))
        return;
    Text line = {0};
    top->scenario->game->format(top->scenario, top->state, action, &line);
    if (!table_play(table, text_string(&line)))
        table->status = EXIT_BAD_INPUT;
    text_free(&line);
}

static void player_decides(Table *table)
{
    if (table->board_stale)
        table_draw(table);
    const State *state = table_top(table)->state;
    const char *line = table_ask(table, state->actor == RED    ? "red> "
                                        : state->actor == BLUE ? "blue> "
                                                               : "> ");
    if (line && words_left(&(Words){.at = line}) && !table_obey(table, line))
        table_play(table, line);
}

int table_run(Table *table)
{
    bool watched = !table->human[RED] && !table->human[BLUE] && !table->figures;
    bool ending_told = false;
    /* Ctrl-C must not end a player's game. It does end one that is only being watched. */
    if (!watched)
        signals_catch();
    while (!table->leaving && !signals_stop() && table->status == EXIT_OK) {
        const State *state = table_top(table)->state;
        if (state->actor == NOBODY && !ending_told) {
            table_draw(table);
            table->leaving = watched && !isatty(STDIN_FILENO);
            if (!table->leaving)
                puts("The game is over. You can still 'save' it, 'rewind' or 'quit'.");
        } else if (state->actor == DICE) {
            table_roll(table);
        } else if (state->actor == NOBODY || table->human[state->actor]) {
            player_decides(table);
        } else {
            computer_decides(table);
        }
        ending_told = stack_over(session_stack(table->session)) && !table->board_stale;
    }
    return table->status;
}
