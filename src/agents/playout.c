#include "agents/playout.h"

#include <string.h>

#include "agents/table.h"

/* The veteran settles its ties in one way for so many play-outs, and then in another. */
enum { ALIKE = 4 * SET_SIZE };

Playout playout_from(const Frame *from, State *memory, uint64_t seed, int number)
{
    const State *state = from->state;
    memcpy(memory, state, from->scenario->state_size);
    return (Playout){
        from->scenario, memory, seed, number, state->round + 1, {state->round, state->mover}, 0, 0, NULL};
}

Action usual_action(const Scenario *scenario, const State *state, uint64_t seed)
{
    const Tactics *tactics = scenario->game->tactics;
    Rng rng = {seed};
    return (tactics->playout ? tactics->playout : tactics->veteran)(scenario, state, &rng);
}

static void count_turn(Playout *playout)
{
    if (playout->state->round != playout->turn.round) {
        playout->turn = (Turn){playout->state->round, NOBODY};
        playout->turns = playout->rolls = 0;
    }
    if (turn_begins(&playout->turn, playout->state)) {
        playout->turns++;
        playout->rolls = 0;
    }
}

void playout_apply(Playout *playout, Action action)
{
    playout->scenario->game->apply(playout->scenario, playout->state, action, NULL);
    count_turn(playout);
}

void playout_roll(Playout *playout, const uint8_t *faces)
{
    playout->scenario->game->roll(playout->scenario, playout->state, faces, NULL);
    playout->rolls++;
    count_turn(playout);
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

static Action next_action(const Playout *playout)
{
    uint64_t seed = playout->seed + (uint64_t)(playout->number / ALIKE);
    if (!playout->memo)
        return usual_action(playout->scenario, playout->state, seed);
    uint64_t key = position_hash(playout->scenario, playout->state) ^ scramble(seed);
    size_t place = key % MEMO_SIZE;
    if (playout->memo->entries[place].key != key) {
        playout->memo->entries[place].key = key;
        playout->memo->entries[place].action = usual_action(playout->scenario, playout->state, seed);
    }
    return playout->memo->entries[place].action;
}

void playout_step(Playout *playout)
{
    const State *state = playout->state;
    if (state->actor != DICE) {
        playout_apply(playout, next_action(playout));
        return;
    }
    /* Counting rolls from the turn's start brings two play-outs back into step after one has fought more. */
    uint64_t roll = (uint64_t)(playout->number / SET_SIZE) << 40 | (uint64_t)playout->turns << 32 |
                    (uint64_t)state->round << 20 | (uint64_t)playout->rolls;
    Rng rng = rng_stream(playout->seed, roll);
    uint8_t faces[MOST_DICE];
    for (int i = 0; i < state->dice; i++)
        faces[i] = shuffled_face(&rng, playout->number % SET_SIZE);
    playout_roll(playout, faces);
}
