/* The public header's computer players. */
#include <stdlib.h>

#include "agents/agent.h"
#include "api/handles.h"

struct sandtable_agent {
    Agent *agent;
    const Frame *frame; /* of the decision in hand, or NULL */
};

sandtable_agent *sandtable_agent_open(const char *spec, uint64_t seed, sandtable_error *error)
{
    Error cause = {0, NO_MEMORY};
    sandtable_agent *handle = calloc(1, sizeof *handle);
    if (handle)
        handle->agent = agent_new(spec, seed, &cause);
    if (handle && handle->agent)
        return handle;
    free(handle);
    api_refuse(error, &cause);
    return NULL;
}

void sandtable_agent_close(sandtable_agent *agent)
{
    if (agent)
        agent_free(agent->agent);
    free(agent);
}

bool sandtable_agent_begin(sandtable_agent *agent, const sandtable_game *game, sandtable_error *error)
{
    const Frame *top = stack_top(session_stack(session_of(game)));
    agent->frame = NULL;
    if (top->state->actor == DICE)
        return api_refuse(error, &(Error){0, "there is nothing to decide: the game is waiting for dice"});
    if (!side_to_act(top->state))
        return api_refuse(error, &(Error){0, "there is nothing to decide: the game is over"});
    if (!agent_begin(agent->agent, top))
        return api_no_memory(error);
    agent->frame = top;
    return true;
}

bool sandtable_agent_think(sandtable_agent *agent, double seconds)
{
    return !agent->frame || agent_think(agent->agent, seconds);
}

char *sandtable_agent_lend(sandtable_agent *agent, int parts, sandtable_error *error)
{
    Text loan = {0};
    if (parts < 1)
        return api_failure(&loan, &(Error){0, "work is shared in one part or more"}, error);
    if (agent->frame)
        agent_lend(agent->agent, parts, &loan);
    return api_result(&loan, error);
}

char *sandtable_agent_assist(sandtable_agent *agent, const char *loan, sandtable_error *error)
{
    Text results = {0};
    Error cause = {0, "the agent has not begun a decision"};
    if (!agent->frame || !agent_assist(agent->agent, loan, &results, &cause))
        return api_failure(&results, &cause, error);
    return api_result(&results, error);
}

bool sandtable_agent_collect(sandtable_agent *agent, const char *results, sandtable_error *error)
{
    Error cause;
    return !agent->frame || agent_collect(agent->agent, results, &cause) || api_refuse(error, &cause);
}

char *sandtable_agent_choice(sandtable_agent *agent, sandtable_error *error)
{
    Text text = {0}, reason = {0};
    if (!agent->frame)
        return api_failure(&text, &(Error){0, "the agent has not begun a decision"}, error);
    Json json = {.out = &text};
    put_object(&json, NULL);
    api_put_action(agent->frame, agent_choice(agent->agent), &json);
    agent_reason(agent->agent, &reason);
    put_text(&json, "reason", &reason);
    put_close(&json);
    agent->frame = NULL;
    return api_result(&text, error);
}
