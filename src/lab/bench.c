/* Plays random games, and hashes them into a signature. */
#include "lab/bench.h"

#include <inttypes.h>

/* Plays until the frame's game is over or waits for a battle. */
static void play_frame(const Frame *frame, Rng *rng, Bench *bench)
{
    const Scenario *scenario = frame->scenario;
    const Game *game = scenario->game;
    State *state = frame->state;
    uint64_t actions = 0, signature = bench->signature;
    uint8_t faces[MOST_DICE];
    for (;; actions++) {
        if (side_to_act(state)) {
            Action action = game->pick(scenario, state, rng);
            signature = 33 * signature + action;
            game->apply(scenario, state, action, NULL);
        } else if (state->actor == DICE) {
            rng_roll(rng, faces, state->dice);
            game->roll(scenario, state, faces, NULL);
        } else {
            break;
        }
    }
    bench->actions += actions;
    bench->signature = scramble(signature + (uint64_t)(state->result + 1));
}

static bool play_game(Stack *stack, Rng *rng, Bench *bench, Error *error)
{
    while (!stack_over(stack)) {
        if (stack_awaits_header(stack) && !stack_open_battle(stack, NULL, NULL, error))
            return false;
        play_frame(stack_top(stack), rng, bench);
        stack_settle(stack, NULL);
    }
    return true;
}

bool bench_run(const Stack *start, uint64_t games, uint64_t seed, Bench *bench, Error *error)
{
    *bench = (Bench){0};
    Stack stack = {0};
    bool played = true;
    for (; played && bench->games < games; bench->games++) {
        Rng rng = rng_stream(seed, bench->games);
        played =
            (stack_copy(&stack, start) || refuse(error, NO_MEMORY)) && play_game(&stack, &rng, bench, error);
    }
    stack_free(&stack);
    return played;
}

void bench_put(const Bench *bench, Json *json)
{
    put_int(json, "games", (int64_t)bench->games);
    put_int(json, "actions", (int64_t)bench->actions);
    put_format(json, "signature", "%016" PRIx64, bench->signature);
}
