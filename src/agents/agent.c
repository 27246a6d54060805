#include "agents/agent.h"

#include <stdlib.h>

#include "core/tactics.h"

typedef enum Level { RANDOM, RECRUIT, VETERAN, STAND_STILL } Level;

static const char *const level_names[] = {"random", "recruit", "veteran", "sentry"};

struct Agent {
    Level level;
    Rng rng;
    Frame frame;
    Action choice;
};

Agent *agent_new(const char *spec, uint64_t seed, Error *error)
{
    int level = word_find(word_of(spec), level_names, COUNT_OF(level_names));
    if (level < 0) {
        Suggestion suggestion = {.word = word_of(spec)};
        for (int i = 0; i < COUNT_OF(level_names); i++)
            suggestion_offer(&suggestion, level_names[i]);
        error_set(error, "there is no agent '%.*s'", WORD(suggestion.word));
        if (!suggestion_append(&suggestion, error))
            error_append(error, "; choose random, recruit or veteran");
        return NULL;
    }
    Agent *agent = calloc(1, sizeof *agent);
    if (!agent) {
        error_set(error, NO_MEMORY);
        return NULL;
    }
    agent->level = (Level)level;
    agent_reset(agent, seed);
    return agent;
}

void agent_free(Agent *agent)
{
    free(agent);
}

void agent_reset(Agent *agent, uint64_t seed)
{
    agent->rng = (Rng){seed};
}

static Policy *policy_of(Level level, const Game *game)
{
    const Tactics *tactics = game->tactics;
    if (level == RANDOM)
        return game->pick;
    return level == RECRUIT ? tactics->recruit : level == VETERAN ? tactics->veteran : tactics->stand_still;
}

bool agent_begin(Agent *agent, const Frame *frame)
{
    agent->frame = *frame;
    agent->choice =
        policy_of(agent->level, frame->scenario->game)(frame->scenario, frame->state, &agent->rng);
    return true;
}

bool agent_think(Agent *agent, double seconds)
{
    (void)agent;
    (void)seconds;
    return true;
}

Action agent_choice(Agent *agent)
{
    return agent->choice;
}

void agent_reason(const Agent *agent, Text *out)
{
    const Frame *frame = &agent->frame;
    if (agent->level == RANDOM)
        text_add(out, "It was picked at random.");
    else
        frame->scenario->game->tactics->explain(frame->scenario, frame->state, agent->choice, out);
}

bool agent_decide(Agent *agent, const Frame *frame, Clock *clock, Action *action)
{
    (void)clock;
    if (!agent_begin(agent, frame))
        return false;
    *action = agent_choice(agent);
    return true;
}

bool agent_is_timed(const Agent *agent)
{
    (void)agent;
    return false;
}
