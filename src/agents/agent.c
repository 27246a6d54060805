/* Runs an agent: a policy at once, or a search in slices. */
#include "agents/agent.h"

#include <stdlib.h>
#include <string.h>

#include "agents/search.h"
#include "agents/search/history.h"
#include "agents/search/lending.h"
#include "agents/spec.h"

struct Agent {
    Spec spec;
    const SearchKind *kind; /* NULL for a level that follows a policy, which uses only the frame and rng */
    Search *search;
    History history;
    Buffer known; /* the state that a search is given */
    Action choice;
    bool searching, decided;
    bool new_turn; /* has begun since the last search */
};

static size_t search_size(const Agent *agent)
{
    return agent->kind ? agent->kind->size : sizeof(Search);
}

Agent *agent_new(const char *spec, uint64_t seed, Error *error)
{
    Agent made = {0};
    if (!spec_read(spec, &made.spec, error))
        return NULL;
    if (made.spec.level == LEVEL_MARSHAL)
        made.kind = &marshal_search;
    if (made.spec.level == LEVEL_MCTS)
        made.kind = &mcts_search;
    Agent *agent = malloc(sizeof *agent);
    if (!agent || !(made.search = calloc(1, search_size(&made)))) {
        free(agent);
        error_set(error, NO_MEMORY);
        return NULL;
    }
    *agent = made;
    agent_reset(agent, seed);
    return agent;
}

void agent_free(Agent *agent)
{
    if (!agent)
        return;
    if (agent->kind)
        agent->kind->release(agent->search);
    buffer_free(&agent->history.buffer);
    buffer_free(&agent->known);
    if (agent->search->threads.pool)
        agent->search->threads.stop(agent->search->threads.pool);
    free(agent->search);
    free(agent);
}

void agent_reset(Agent *agent, uint64_t seed)
{
    if (agent->kind)
        agent->kind->release(agent->search);
    Threads threads = agent->search->threads;
    memset(agent->search, 0, search_size(agent));
    agent->search->threads = threads;
    agent->searching = false;
    agent->history.chosen = false;
    agent->search->budget = agent->spec.budget;
    agent->search->rng = (Rng){seed};
}

bool agent_is_timed(const Agent *agent)
{
    return agent->kind && agent->spec.budget.timed;
}

int agent_threads_wanted(const Agent *agent, int usual)
{
    int count = agent->spec.threads ? agent->spec.threads : usual;
    return agent->spec.level != LEVEL_MARSHAL ? 1 : count < MOST_SEARCH_THREADS ? count : MOST_SEARCH_THREADS;
}

void agent_take_threads(Agent *agent, Threads threads)
{
    agent->search->threads = threads;
}

static Policy *policy_of(Level level, const Game *game)
{
    switch (level) {
    case LEVEL_RECRUIT:
        return tactics_of(game).recruit;
    case LEVEL_VETERAN:
        return tactics_of(game).veteran;
    case LEVEL_SENTRY:
        return tactics_of(game).stand_still;
    default:
        return game->pick;
    }
}

bool agent_begin(Agent *agent, const Frame *frame)
{
    Search *search = agent->search;
    search->frame = *frame;
    agent->searching = false;
    agent->decided = true;
    bool goes_on = false;
    if (agent->kind && !history_extend(&agent->history, frame, &goes_on))
        return false;
    agent->new_turn |= !goes_on;
    if (agent->spec.level != LEVEL_RANDOM && is_customary(frame->scenario, frame->state, &agent->choice))
        return true;
    if (agent->kind) {
        if (!buffer_reserve(&agent->known, frame->scenario->state_size))
            return false;
        search->frame.state = memcpy(agent->known.memory, frame->state, frame->scenario->state_size);
        conceal_orders_from(search->frame.state, frame->state->actor);
        agent->searching = true;
        agent->decided = false;
        bool new_turn = agent->new_turn;
        agent->new_turn = false;
        budget_begin(&search->budget, new_turn);
        return agent->kind->begin(search, new_turn);
    }
    Policy *policy = policy_of(agent->spec.level, frame->scenario->game);
    agent->choice = policy(frame->scenario, frame->state, &search->rng);
    return true;
}

bool agent_think(Agent *agent, double seconds)
{
    if (agent->decided)
        return true;
    Budget *budget = &agent->search->budget;
    budget_spend(budget, seconds, 0);
    int nodes = budget_exhausted(budget) ? SEARCH_OVER : agent->kind->think(agent->search);
    agent->decided = nodes == SEARCH_OVER;
    budget_spend(budget, seconds, agent->decided ? 0 : nodes);
    return agent->decided;
}

Action agent_choice(Agent *agent)
{
    Action choice = agent->searching ? agent->kind->choice(agent->search) : agent->choice;
    history_choose(&agent->history, choice);
    return choice;
}

void agent_reason(const Agent *agent, Text *out)
{
    const Frame *frame = &agent->search->frame;
    if (agent->searching)
        agent->kind->reason(agent->search, out);
    else if (agent->spec.level == LEVEL_RANDOM)
        text_add(out, "It was picked at random.");
    else
        tactics_of(frame->scenario->game).explain(frame->scenario, frame->state, agent->choice, out);
}

static JobQueue *queue_of(Agent *agent)
{
    return agent->searching && agent->kind->queue ? agent->kind->queue(agent->search) : NULL;
}

void agent_lend(Agent *agent, int parts, Text *loan)
{
    if (queue_of(agent) && !agent->decided)
        queue_lend(queue_of(agent), parts, loan);
}

bool agent_assist(Agent *agent, const char *loan, Text *results, Error *error)
{
    if (!queue_of(agent))
        return refuse(error, "this agent has no search to share");
    agent->decided = true;
    return queue_assist(queue_of(agent), loan, results, error);
}

bool agent_collect(Agent *agent, const char *results, Error *error)
{
    return !queue_of(agent) || queue_collect(queue_of(agent), results, error);
}

bool agent_decide(Agent *agent, const Frame *frame, Clock *clock, Action *action)
{
    bool timed = agent_is_timed(agent);
    double start = timed ? clock() : 0;
    if (!agent_begin(agent, frame))
        return false;
    while (!agent_think(agent, timed ? clock() - start : 0))
        continue;
    *action = agent_choice(agent);
    return true;
}
