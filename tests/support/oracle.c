#include "support/oracle.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "agents/agent.h"

struct Oracle {
    const Scenario *scenario;
    size_t count, most;
    size_t *places; /* a hash table of 2 * most places, each 0 or a position's number plus 1 */
    char *states;
    double *values;
};

static void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (!memory)
        abort();
    return memory;
}

static State *copy_of(const Scenario *scenario, const State *state)
{
    return memcpy(allocate(1, scenario->state_size), state, scenario->state_size);
}

Oracle *oracle_new(const Scenario *scenario, size_t most_positions)
{
    Oracle *oracle = allocate(1, sizeof *oracle);
    *oracle = (Oracle){scenario,
                       0,
                       most_positions,
                       allocate(2 * most_positions, sizeof(size_t)),
                       allocate(most_positions, scenario->state_size),
                       allocate(most_positions, sizeof(double))};
    return oracle;
}

void oracle_free(Oracle *oracle)
{
    free(oracle->places);
    free(oracle->states);
    free(oracle->values);
    free(oracle);
}

static size_t *place_of(const Oracle *oracle, const State *state)
{
    size_t size = oracle->scenario->state_size;
    uint64_t hash = 0;
    for (size_t at = 0; at + 8 <= size; at += 8) {
        uint64_t word;
        memcpy(&word, (const char *)state + at, 8);
        hash = hash * 1000003 + word;
    }
    size_t place = scramble(hash) % (2 * oracle->most);
    while (oracle->places[place] &&
           memcmp(oracle->states + (oracle->places[place] - 1) * size, state, size) != 0)
        place = (place + 1) % (2 * oracle->most);
    return &oracle->places[place];
}

static double value_after(Oracle *oracle, const State *state, Action action)
{
    State *next = copy_of(oracle->scenario, state);
    oracle->scenario->game->apply(oracle->scenario, next, action, NULL);
    double value = oracle_value(oracle, next);
    free(next);
    return value;
}

/* The least and the greatest value of any action. */
static void value_range(Oracle *oracle, const State *state, double range[2])
{
    Action *actions = malloc(oracle->scenario->most_actions * sizeof *actions);
    if (!actions)
        abort();
    size_t count = oracle->scenario->game->list(oracle->scenario, state, actions);
    range[0] = 1;
    range[1] = 0;
    for (size_t i = 0; i < count && oracle->count < oracle->most; i++) {
        double value = value_after(oracle, state, actions[i]);
        range[0] = fmin(range[0], value);
        range[1] = fmax(range[1], value);
    }
    free(actions);
}

typedef struct Mean {
    Oracle *oracle;
    const State *state;
    double sum;
} Mean;

static bool add_roll(void *context, const uint8_t *faces, double chance)
{
    Mean *mean = context;
    const Scenario *scenario = mean->oracle->scenario;
    State *next = copy_of(scenario, mean->state);
    scenario->game->roll(scenario, next, faces, NULL);
    mean->sum += chance * oracle_value(mean->oracle, next);
    free(next);
    return mean->oracle->count < mean->oracle->most;
}

double oracle_value(Oracle *oracle, const State *state)
{
    if (state->actor == NOBODY)
        return state->result == DRAW ? 0.5 : state->result == RED;
    size_t known = *place_of(oracle, state);
    if (known)
        return oracle->values[known - 1];
    Mean mean = {oracle, state, 0};
    double range[2];
    if (state->actor == DICE)
        oracle->scenario->game->chances(oracle->scenario, state, add_roll, &mean);
    else
        value_range(oracle, state, range);
    if (oracle->count == oracle->most)
        return -1;
    memcpy(oracle->states + oracle->count * oracle->scenario->state_size, state,
           oracle->scenario->state_size);
    oracle->values[oracle->count] = state->actor == DICE ? mean.sum : range[state->actor == RED];
    *place_of(oracle, state) = ++oracle->count;
    return oracle->values[oracle->count - 1];
}

static double processor_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static void add_loss(Oracle *oracle, const Frame *frame, const char *spec, uint64_t seed, EndgameLoss *loss)
{
    Agent *agent = agent_new(spec, seed, NULL);
    Action action;
    if (!agent || !agent_decide(agent, frame, processor_seconds, &action))
        abort();
    agent_free(agent);
    double lost = fabs(oracle_value(oracle, frame->state) - value_after(oracle, frame->state, action));
    loss->positions++;
    loss->total += lost;
    loss->worst = fmax(loss->worst, lost);
}

static void step_at_random(const Frame *frame, Rng *rng)
{
    const Game *game = frame->scenario->game;
    uint8_t faces[MOST_DICE];
    rng_roll(rng, faces, frame->state->dice);
    if (frame->state->actor == DICE)
        game->roll(frame->scenario, frame->state, faces, NULL);
    else
        game->apply(frame->scenario, frame->state, game->pick(frame->scenario, frame->state, rng), NULL);
}

void endgame_trial(const Scenario *scenario, uint64_t seed, size_t most_positions, const char *const *agents,
                   EndgameLoss *losses, int agent_count)
{
    Frame frame = {scenario, allocate(1, scenario->state_size)};
    Rng rng = rng_stream(seed, 0);
    scenario->game->start(scenario, frame.state, NULL);
    for (bool found = false; !found && frame.state->actor != NOBODY; step_at_random(&frame, &rng)) {
        if (frame.state->round < scenario->limit || !side_to_act(frame.state))
            continue;
        Oracle *oracle = oracle_new(scenario, most_positions);
        double range[2];
        value_range(oracle, frame.state, range);
        found = oracle_value(oracle, frame.state) >= 0 && range[1] - range[0] > 0.01;
        for (int i = 0; found && i < agent_count; i++)
            add_loss(oracle, &frame, agents[i], seed, &losses[i]);
        oracle_free(oracle);
    }
    free(frame.state);
}
