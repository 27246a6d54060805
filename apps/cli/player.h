/* A player named on the command line: an agent, or another program as `exec:COMMAND`. */
#ifndef CLI_PLAYER_H
#define CLI_PLAYER_H

#include "agents/duel.h"
#include "play/session.h"

/* A program is not started until its first decision. Each thread needs players of its own. */
bool player_open(Player *player, const char *spec, uint64_t seed, Error *error);
/* Takes a zeroed player too. */
void player_close(Player *player);

/* The decision that the session awaits. False, with the reason, if a program forfeits or memory runs out. */
bool player_decide(const Player *player, const Session *session, Clock *clock, Action *action, Error *error);

#endif
