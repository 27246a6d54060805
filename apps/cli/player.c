#include "cli/player.h"

bool player_open(Player *player, const char *spec, uint64_t seed, Error *error)
{
    *player = (Player){.agent = agent_new(spec, seed, error)};
    return player->agent;
}

void player_close(Player *player)
{
    agent_free(player->agent);
    *player = (Player){0};
}

bool player_decide(const Player *player, const Session *session, Clock *clock, Action *action, Error *error)
{
    const Frame *frame = stack_top(session_stack(session));
    return agent_decide(player->agent, frame, clock, action) || refuse(error, NO_MEMORY);
}
