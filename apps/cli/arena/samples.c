#include "cli/arena/samples.h"

#include <stdlib.h>

#include "agents/evaluation.h"
#include "lab/bout.h"

/* Reading a scenario costs about as much as playing it. */
enum { GAMES_A_SCENARIO = 4, SLIP_ONE_IN = 4, SLIP_CHOICES = 24 };

typedef struct Sampler {
    Samples *samples;
    TimedAgent agent;
    Turn turn;
    int careless_rounds;
    Rng rng;
} Sampler;

static bool make_room(Samples *samples)
{
    if (samples->count < samples->capacity)
        return true;
    size_t capacity = 1024 + 2 * samples->capacity;
    Sample *list = realloc(samples->list, capacity * sizeof *list);
    if (!list)
        return false;
    samples->list = list;
    float *values =
        realloc(samples->values, capacity * (size_t)samples->tactics->feature_count * sizeof *values);
    if (!values)
        return false;
    samples->values = values;
    samples->capacity = capacity;
    return true;
}

static bool watch(void *watcher, const Stack *stack, const Action *action, const uint8_t *faces, Error *error)
{
    (void)action;
    (void)faces;
    Sampler *sampler = watcher;
    Samples *samples = sampler->samples;
    const Frame *frame = &stack->outer;
    if (!turn_begins(&sampler->turn, frame->state) || frame->state->round <= sampler->careless_rounds)
        return true;
    if (!make_room(samples))
        return refuse(error, NO_MEMORY);
    samples->tactics->measure(frame->scenario, frame->state, (float *)sample_values(samples, samples->count));
    samples->list[samples->count++] = (Sample){.lateness = (float)lateness(frame->scenario, frame->state)};
    return true;
}

static bool decide(void *self, const Stack *stack, Action *action, Error *error)
{
    Sampler *sampler = self;
    const Frame *frame = stack_top(stack);
    if (stack->outer.state->round > sampler->careless_rounds || rng_below(&sampler->rng, SLIP_ONE_IN))
        return agent_decide(sampler->agent.agent, frame, sampler->agent.clock, action) ||
               refuse(error, NO_MEMORY);
    Action choices[SLIP_CHOICES];
    size_t count =
        frame->scenario->game->tactics->candidates(frame->scenario, frame->state, choices, SLIP_CHOICES);
    *action = choices[rng_below(&sampler->rng, (uint32_t)count)];
    return true;
}

static bool play_game(Samples *samples, Agent *agents[2], const Stack *opening, uint64_t seed, bool careless,
                      Error *error)
{
    Rng rng = rng_stream(seed, BATTLE);
    int rounds = careless ? (int)rng_below(&rng, (uint32_t)opening->outer.scenario->limit) : 0;
    Sampler samplers[2];
    Bout bout = {.watch = watch, .watcher = &samplers[RED]};
    for (int side = RED; side <= BLUE; side++) {
        agent_reset(agents[side], agent_seed_of(seed, side));
        samplers[side] = (Sampler){samples, {agents[side], thread_seconds}, {0}, rounds, {rng_next(&rng)}};
        bout.sides[side] = (Contestant){&samplers[side], NULL, decide};
    }
    Stack stack = {0};
    size_t first = samples->count;
    bool played =
        stack_copy(&stack, opening) ? bout_play(&bout, &stack, seed, error) : refuse(error, NO_MEMORY);
    for (size_t i = first; played && i < samples->count; i++) {
        samples->list[i].result = (float)red_share_of(stack.outer.state->result);
        samples->list[i].last = i + 1 == samples->count;
    }
    stack_free(&stack);
    return played;
}

bool samples_gather(Samples *samples, const Drill *drill, Error *error)
{
    Agent *agents[2] = {agent_new(drill->agent, 0, error), agent_new(drill->agent, 0, error)};
    Session *opening = NULL;
    bool sound = agents[RED] && agents[BLUE];
    for (uint64_t game = 0; sound && game < drill->games; game++) {
        if (game % GAMES_A_SCENARIO == 0) {
            session_close(opening);
            opening = roster_open(drill->roster, game / GAMES_A_SCENARIO, error);
        }
        sound = opening && play_game(samples, agents, session_stack(opening),
                                     game_seed(~drill->roster->seed, game), drill->varied && game % 2, error);
    }
    session_close(opening);
    agent_free(agents[RED]);
    agent_free(agents[BLUE]);
    return sound;
}

void samples_free(Samples *samples)
{
    free(samples->list);
    free(samples->values);
}
