#include "lab/bout.h"

static void reset_agent(void *self, uint64_t seed)
{
    const TimedAgent *timed = self;
    agent_reset(timed->agent, seed);
}

static bool ask_agent(void *self, const Stack *stack, Action *action, Error *error)
{
    const TimedAgent *timed = self;
    return agent_decide(timed->agent, stack_top(stack), timed->clock, action) || refuse(error, NO_MEMORY);
}

Contestant contestant_of(TimedAgent *timed)
{
    return (Contestant){timed, reset_agent, ask_agent};
}

static bool take_roll(const Bout *bout, Stack *stack, Rng *dice, Error *error)
{
    uint8_t faces[MOST_DICE];
    rng_roll(dice, faces, stack_top(stack)->state->dice);
    if (bout->watch && !bout->watch(bout->watcher, stack, NULL, faces, error))
        return false;
    stack_roll(stack, faces, bout->events);
    return true;
}

static bool take_decision(const Bout *bout, Stack *stack, Error *error)
{
    const Contestant *side = &bout->sides[stack_top(stack)->state->actor];
    Action action = 0;
    if (!side->decide(side->self, stack, &action, error))
        return false;
    if (bout->watch && !bout->watch(bout->watcher, stack, &action, NULL, error))
        return false;
    stack_apply(stack, action, bout->events);
    return true;
}

static bool take_step(const Bout *bout, Stack *stack, Rng *dice, Error *error)
{
    if (stack_awaits_header(stack))
        return stack_open_battle(stack, NULL, bout->events, error);
    if (stack_top(stack)->state->actor == DICE)
        return take_roll(bout, stack, dice, error);
    return take_decision(bout, stack, error);
}

Rng bout_begin(const Contestant sides[2], uint64_t seed)
{
    for (int side = RED; side <= BLUE; side++)
        if (sides[side].reset)
            sides[side].reset(sides[side].self, agent_seed_of(seed, side));
    return dice_of(seed);
}

bool bout_play(const Bout *bout, Stack *stack, uint64_t seed, Error *error)
{
    Rng dice = bout_begin(bout->sides, seed);
    while (!stack_over(stack))
        if (!take_step(bout, stack, &dice, error))
            return false;
    return true;
}
