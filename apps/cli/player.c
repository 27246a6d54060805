#include "cli/player.h"

bool player_open(Player *player, const char *spec, uint64_t seed, Clock *clock, Error *error)
{
    *player = (Player){.timed = {agent_new(spec, seed, error), clock}};
    return player->timed.agent;
}

void player_close(Player *player)
{
    agent_free(player->timed.agent);
    *player = (Player){0};
}

bool player_decide(Player *player, const Session *session, Action *action, Error *error)
{
    Contestant contestant = player_contestant(player, session);
    return contestant.decide(contestant.self, session_stack(session), action, error);
}

bool player_forfeited(const Player *player)
{
    return player->bot;
}

Contestant player_contestant(Player *player, const Session *session)
{
    (void)session;
    return contestant_of(&player->timed);
}

bool players_watch(void *players, const Stack *stack, const Action *action, const uint8_t *faces,
                   Error *error)
{
    (void)players, (void)stack, (void)action, (void)faces, (void)error;
    return true;
}
