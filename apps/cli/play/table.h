/* A game at the terminal: who sits where, and whose dice are real. */
#ifndef CLI_PLAY_TABLE_H
#define CLI_PLAY_TABLE_H

#include "cli/command.h"
#include "cli/player.h"

typedef struct Table {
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
} Table;

static inline const Frame *table_top(const Table *table)
{
    return stack_top(session_stack(table->session));
}

/* Plays until the game is over or the player leaves. Gives the exit status. */
int table_run(Table *table);

/* Takes a step and tells what happened, or tells why it is refused. */
bool table_play(Table *table, const char *line);
void table_draw(Table *table);
/* Prints sentences to fit the terminal, and frees them. */
void table_say(Table *table, Text *prose);
/* Lets the agent think, with a sign of life, until it decides or Ctrl-C tells it to move now. */
bool table_think(Agent *agent, const Frame *frame, Action *action);

/* The words that a player can type beside the game's own actions. */
/* Carries out the line if it begins with one of them, and says whether it did. */
bool table_obey(Table *table, const char *line);
/* NULL past the last. */
const char *table_word(int index);

/* Throws the awaited dice, asking for any that are real. */
void table_roll(Table *table);

/* Reads a line, with editing, history and completion on a terminal. NULL at the end of the input, when the
   table is marked as leaving. The line lasts until the next call. */
const char *table_ask(Table *table, const char *prompt);

#endif
