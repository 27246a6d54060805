#include "support/oracle.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "agents/agent.h"

enum { MOST_DECISIONS = 64 };

/* A position is known by two hashes, as its bytes would take too much memory. */
typedef struct Known {
    uint64_t hashes[2];
    double value;
} Known;

struct Oracle {
    const Scenario *scenario;
    size_t count, most;
    Known *table; /* of 2 * most places */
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
    *oracle = (Oracle){scenario, 0, most_positions, allocate(2 * most_positions, sizeof(Known))};
    return oracle;
}

void oracle_free(Oracle *oracle)
{
    free(oracle->table);
    free(oracle);
}

static Known key_of(const Scenario *scenario, const State *state)
{
    Known key = {{1, 2}, 0};
    for (size_t at = 0; at < scenario->state_size; at += 8) {
        uint64_t word;
        memcpy(&word, (const char *)state + at, 8);
        if (word) {
            key.hashes[0] += scramble(word + scramble(at + 1));
            key.hashes[1] += scramble(word ^ scramble(~at));
        }
    }
    return key;
}

static Known *place_of(const Oracle *oracle, Known key)
{
    size_t place = key.hashes[0] % (2 * oracle->most);
    while (oracle->table[place].hashes[0] &&
           memcmp(oracle->table[place].hashes, key.hashes, sizeof key.hashes) != 0)
        place = (place + 1) % (2 * oracle->most);
    return &oracle->table[place];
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
    Known key = key_of(oracle->scenario, state);
    if (place_of(oracle, key)->hashes[0])
        return place_of(oracle, key)->value;
    Mean mean = {oracle, state, 0};
    double range[2] = {0, 0};
    if (state->actor == DICE)
        oracle->scenario->game->chances(oracle->scenario, state, add_roll, &mean);
    else
        value_range(oracle, state, range);
    if (oracle->count == oracle->most)
        return -1;
    key.value = state->actor == DICE ? mean.sum : range[state->actor == RED];
    *place_of(oracle, key) = key;
    oracle->count++;
    return key.value;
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

/* Gives how many of the last round's decisions it kept, in order. */
static int play_at_random(const Scenario *scenario, uint64_t seed, State **decisions)
{
    Frame frame = {scenario, allocate(1, scenario->state_size)};
    Rng rng = rng_stream(seed, 0);
    int count = 0;
    for (scenario->game->start(scenario, frame.state, NULL); frame.state->actor != NOBODY;
         step_at_random(&frame, &rng))
        if (frame.state->round == scenario->limit && side_to_act(frame.state) && count < MOST_DECISIONS)
            decisions[count++] = copy_of(scenario, frame.state);
    free(frame.state);
    return count;
}

void endgame_trial(const Scenario *scenario, uint64_t seed, size_t most_positions, const char *const *agents,
                   EndgameLoss *losses, int agent_count)
{
    State *decisions[MOST_DECISIONS], *chosen = NULL;
    int count = play_at_random(scenario, seed, decisions);
    Oracle *oracle = oracle_new(scenario, most_positions);
    for (int i = count - 1; i >= 0 && oracle_value(oracle, decisions[i]) >= 0; i--) {
        double range[2];
        value_range(oracle, decisions[i], range);
        if (range[1] - range[0] > 0.01)
            chosen = decisions[i];
    }
    for (int i = 0; chosen && i < agent_count; i++)
        add_loss(oracle, &(Frame){scenario, chosen}, agents[i], seed, &losses[i]);
    oracle_free(oracle);
    while (count > 0)
        free(decisions[--count]);
}
