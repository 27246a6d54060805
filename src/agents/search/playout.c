/* A play-out's decisions, dice and cache. */
#include "agents/search/playout.h"

#include <string.h>

#include "agents/search/transposition.h"

Playout playout_from(const Frame *from, State *memory, uint64_t seed, int number)
{
    const State *state = from->state;
    memcpy(memory, state, from->scenario->state_size);
    return (Playout){.scenario = from->scenario,
                     .state = memory,
                     .seed = seed,
                     .number = number,
                     .turn = turn_of(from->scenario, state)};
}

Action playout_action(const Scenario *scenario, const State *state, uint64_t seed)
{
    return tactics_of(scenario->game).playout(scenario, state, &(Rng){seed});
}

void playout_apply(Playout *playout, Action action)
{
    playout->scenario->game->apply(playout->scenario, playout->state, action, NULL);
}

/* Counts the awaited roll, and gives a number that is its alone in this play-out. */
static uint64_t roll_key(Playout *playout)
{
    const Tactics tactics = tactics_of(playout->scenario->game);
    if (playout->round != playout->state->round)
        memset(playout->rolls, 0, sizeof playout->rolls);
    playout->round = playout->state->round;
    uint32_t occasion = tactics.occasion ? tactics.occasion(playout->scenario, playout->state) : 0;
    return (uint64_t)occasion << 32 | (uint64_t)playout->round << 8 | playout->rolls[occasion % OCCASIONS]++;
}

void playout_roll(Playout *playout, const uint8_t *faces)
{
    roll_key(playout);
    playout->scenario->game->roll(playout->scenario, playout->state, faces, NULL);
}

/* The face at one place of a shuffle of all six. */
static uint8_t shuffled_face(Rng *rng, int place)
{
    uint8_t faces[SET_SIZE] = {1, 2, 3, 4, 5, 6};
    uint32_t shuffle = rng_below(rng, 720);
    for (int i = 0; i < place; i++) {
        uint32_t left = (uint32_t)(SET_SIZE - i);
        faces[i + shuffle % left] = faces[i];
        shuffle /= left;
    }
    return faces[place + shuffle % (uint32_t)(SET_SIZE - place)];
}

/* Finds the outcome that lies so far along the chances, laid end to end. */
typedef struct OutcomeSampler {
    double left;
    size_t dice;
    uint8_t *faces;
} OutcomeSampler;

static bool pass_outcome(void *context, const uint8_t *faces, double chance)
{
    OutcomeSampler *draw = context;
    memcpy(draw->faces, faces, draw->dice);
    draw->left -= chance;
    return draw->left >= 0;
}

static void throw_dice(Playout *playout)
{
    const Scenario *scenario = playout->scenario;
    State *state = playout->state;
    int place = playout->number % SET_SIZE;
    Rng rng = rng_stream(playout->seed + (uint64_t)(playout->number / SET_SIZE), roll_key(playout));
    uint8_t faces[MOST_DICE];
    /* A roll in nobody's turn settles who moves first. That matters most, so it is shared out by its effects.
     */
    if (state->mover == NOBODY) {
        int sixth = shuffled_face(&rng, place) - 1;
        OutcomeSampler draw = {(sixth + rng_unit(&rng)) / SET_SIZE, state->dice, faces};
        scenario->game->chances(scenario, state, pass_outcome, &draw);
    } else {
        for (int i = 0; i < state->dice; i++)
            faces[i] = shuffled_face(&rng, place);
    }
    scenario->game->roll(scenario, state, faces, NULL);
}

static Action next_action(const Playout *playout)
{
    uint64_t seed = playout->seed;
    if (!playout->cache)
        return playout_action(playout->scenario, playout->state, seed);
    uint64_t key = position_hash(playout->scenario, playout->state) ^ scramble(seed);
    size_t place = key % CACHE_SIZE;
    if (playout->cache->entries[place].key != key) {
        playout->cache->entries[place].key = key;
        playout->cache->entries[place].action = playout_action(playout->scenario, playout->state, seed);
    }
    return playout->cache->entries[place].action;
}

double playout_chance(const Playout *playout)
{
    if (!playout->cache)
        return evaluate(playout->scenario, playout->state, NULL);
    uint64_t key = position_hash(playout->scenario, playout->state) ^ scramble(playout->seed);
    size_t place = key % CACHE_SIZE;
    if (playout->cache->chances[place].key != key) {
        playout->cache->chances[place].key = key;
        playout->cache->chances[place].chance = evaluate(playout->scenario, playout->state, NULL);
    }
    return playout->cache->chances[place].chance;
}

void playout_step(Playout *playout)
{
    if (playout->state->actor == DICE)
        throw_dice(playout);
    else
        playout_apply(playout, next_action(playout));
}
