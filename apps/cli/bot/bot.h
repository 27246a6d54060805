/* Asks another program for its decisions, in the protocol of docs/bots.md. */
#ifndef CLI_BOT_BOT_H
#define CLI_BOT_BOT_H

#include "play/session.h"

typedef struct Bot Bot;

/* NULL, with the reason, if the command is empty or the time limit in the environment is no number. */
Bot *bot_new(const char *command, Error *error);
void bot_free(Bot *bot);
/* The next position is of a new game. */
void bot_restart(Bot *bot);

/* A legal action, or false and why not. A program that fails is ended, and is started anew for the next. */
bool bot_decide(Bot *bot, const Session *session, Action *action, Error *error);
/* Whether the last failure was the program's fault. */
bool bot_forfeited(const Bot *bot);

/* The `load` request for a game: a count of lines, and then its file. */
void bot_write_load(const Session *session, Text *out);

#endif
