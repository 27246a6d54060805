/* A player named on the command line: an agent, or another program as `exec:COMMAND`. */
#ifndef CLI_PLAYER_H
#define CLI_PLAYER_H

#include "lab/matchup.h"
#include "play/session.h"

typedef struct Player {
    TimedAgent timed; /* its agent is NULL for a program */
    struct Bot *bot;
    const Session *session;
    Session *copy; /* of the session, in which players_watch follows a game for a program */
} Player;

/* As agent_new, with as many threads as the spec names, or else `threads`. */
Agent *threaded_agent(const char *spec, uint64_t seed, int threads, Error *error);

/* A program is not started until its first decision. Each thread needs players of its own. */
bool player_open(Player *player, const char *spec, uint64_t seed, Clock *clock, Error *error);
/* The same, but a marshal whose spec names no threads has one for each processor, and thinks by the wall
 * clock.
 */
bool player_open_alone(Player *player, const char *spec, uint64_t seed, Error *error);
/* Takes a zeroed player too. */
void player_close(Player *player);

/* The decision that the session awaits. False, with the reason, if a program forfeits or memory runs out. */
bool player_decide(Player *player, const Session *session, Action *action, Error *error);
/* Whether the last decision failed because the program hung, died or answered with no legal action. */
bool player_forfeited(const Player *player);

/* A program is sent the game file, so it needs the session, which it only reads. Either the game is
   recorded in that session, or the session is the opening and the matchup's watch is players_watch. */
Contestant player_contestant(Player *player, const Session *session);
/* For Matchup.watch, where the watcher is an array of both players. It does nothing for agents. */
bool players_watch(void *players, const Stack *stack, const Action *action, const uint8_t *faces,
                   Error *error);

#endif
