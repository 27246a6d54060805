/* A game at the terminal: who plays which side, and whose dice are real. */
#ifndef CLI_PLAY_CONSOLE_H
#define CLI_PLAY_CONSOLE_H

#include "cli/command.h"
#include "cli/player.h"

typedef struct Console {
    Session *session;
    bool human[2];
    Player computer[2]; /* for the sides that are not human */
    bool real_dice[2];  /* a person throws that side's dice and types them in */
    bool figures;       /* the computer's orders wait until they have been carried out on a real table */
    Rng dice;
    uint64_t seed;

    Text saved_as, warned_file;
    bool unsaved, warned_unsaved;
    bool board_stale; /* the position has changed since it was last drawn */
    bool leaving;
    int status;
} Console;

static inline const Frame *console_top(const Console *console)
{
    return stack_top(session_stack(console->session));
}

/* Plays until the game is over or the player leaves. Gives the exit status. */
int console_run(Console *console);

/* Takes a step and tells what happened, or tells why it is refused. */
bool console_play(Console *console, const char *line);
void console_draw(Console *console);
/* Prints sentences to fit the terminal, and frees them. */
void console_say(Console *console, Text *prose);
/* Lets the agent think, with a sign of life, until it decides or Ctrl-C tells it to move now. */
bool console_think(Agent *agent, const Frame *frame, Action *action);

/* The words that a player can type beside the game's own actions. */
/* Carries out the line if it begins with one of them, and says whether it did. */
bool console_run_command(Console *console, const char *line);
/* NULL past the last. */
const char *console_command_name(int index);

/* Throws the awaited dice, asking for any that are real. */
void console_roll(Console *console);

/* Reads a line, with editing, history and completion on a terminal. NULL at the end of the input, when the
   console is marked as leaving. The line lasts until the next call. */
const char *console_ask(Console *console, const char *prompt);

#endif
