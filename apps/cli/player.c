/* A side played by an agent or by another program. */
#include "cli/player.h"

#include <string.h>
#include <strings.h>

#include "cli/bot/bot.h"
#include "system/clocks.h"
#include "system/pool.h"

static const char EXEC[] = "exec:";

static void run_loop(void *pool, PoolWork *work, void *context, size_t count)
{
    pool_run(pool, work, context, count);
}

static void stop_pool(void *pool)
{
    pool_stop(pool);
}

Agent *threaded_agent(const char *spec, uint64_t seed, int threads, Error *error)
{
    Agent *agent = agent_new(spec, seed, error);
    int count = agent ? agent_threads_wanted(agent, threads) : 1;
    ThreadPool *pool = count > 1 ? pool_start(count - 1) : NULL;
    if (pool)
        agent_take_threads(agent, (Threads){pool_size(pool) + 1, pool, run_loop, stop_pool});
    return agent;
}

static bool open_with(Player *player, const char *spec, uint64_t seed, Clock *clock, int threads,
                      Error *error)
{
    *player = (Player){.timed.clock = clock};
    if (strncasecmp(spec, EXEC, strlen(EXEC)) == 0)
        player->bot = bot_new(spec + strlen(EXEC), error);
    else
        player->timed.agent = threaded_agent(spec, seed, threads, error);
    return player->bot || player->timed.agent;
}

bool player_open(Player *player, const char *spec, uint64_t seed, Clock *clock, Error *error)
{
    return open_with(player, spec, seed, clock, 1, error);
}

bool player_open_alone(Player *player, const char *spec, uint64_t seed, Error *error)
{
    return open_with(player, spec, seed, wall_seconds, core_count(), error);
}

void player_close(Player *player)
{
    agent_free(player->timed.agent);
    bot_free(player->bot);
    session_close(player->copy);
    *player = (Player){0};
}

bool player_decide(Player *player, const Session *session, Action *action, Error *error)
{
    Contestant contestant = player_contestant(player, session);
    return contestant.decide(contestant.self, session_stack(session), action, error);
}

bool player_forfeited(const Player *player)
{
    return player->bot && bot_forfeited(player->bot);
}

static void restart_bot(void *self, uint64_t seed)
{
    Player *player = self;
    (void)seed;
    bot_restart(player->bot);
    session_close(player->copy);
    player->copy = NULL;
}

static bool ask_bot(void *self, const Stack *stack, Action *action, Error *error)
{
    const Player *player = self;
    (void)stack;
    return bot_decide(player->bot, player->copy ? player->copy : player->session, action, error);
}

Contestant player_contestant(Player *player, const Session *session)
{
    player->session = session;
    return player->bot ? (Contestant){player, restart_bot, ask_bot} : contestant_of(&player->timed);
}

static bool follow(Player *player, const Action *action, const uint8_t *faces, Error *error)
{
    if (!player->copy && !(player->copy = session_copy(player->session)))
        return refuse(error, NO_MEMORY);
    return action ? session_apply(player->copy, *action, NULL, error)
                  : session_play_faces(player->copy, faces, NULL, error);
}

bool players_watch(void *players, const Stack *stack, const Action *action, const uint8_t *faces,
                   Error *error)
{
    (void)stack;
    for (Player *player = players; player < (Player *)players + 2; player++)
        if (player->bot && !follow(player, action, faces, error))
            return false;
    return true;
}
