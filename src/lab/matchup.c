/* Steps a seeded game to its end, on a stack or in a session. */
#include "lab/matchup.h"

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

static bool take_roll(const Matchup *matchup, Stack *stack, Rng *dice, Error *error)
{
    uint8_t faces[MOST_DICE];
    rng_roll(dice, faces, stack_top(stack)->state->dice);
    if (matchup->watch && !matchup->watch(matchup->watcher, stack, NULL, faces, error))
        return false;
    stack_roll(stack, faces, matchup->events);
    return true;
}

static bool take_decision(const Matchup *matchup, Stack *stack, Error *error)
{
    const Contestant *side = &matchup->sides[stack_top(stack)->state->actor];
    Action action = 0;
    if (!side->decide(side->self, stack, &action, error))
        return false;
    if (matchup->watch && !matchup->watch(matchup->watcher, stack, &action, NULL, error))
        return false;
    stack_apply(stack, action, matchup->events);
    return true;
}

static bool take_step(const Matchup *matchup, Stack *stack, Rng *dice, Error *error)
{
    if (stack_awaits_header(stack))
        return stack_open_battle(stack, NULL, matchup->events, error);
    if (stack_top(stack)->state->actor == DICE)
        return take_roll(matchup, stack, dice, error);
    return take_decision(matchup, stack, error);
}

Rng matchup_begin(const Contestant sides[2], uint64_t seed)
{
    for (int side = RED; side <= BLUE; side++)
        if (sides[side].reset)
            sides[side].reset(sides[side].self, agent_seed_of(seed, side));
    return dice_of(seed);
}

bool matchup_play(const Matchup *matchup, Stack *stack, uint64_t seed, Error *error)
{
    Rng dice = matchup_begin(matchup->sides, seed);
    while (!stack_over(stack))
        if (!take_step(matchup, stack, &dice, error))
            return false;
    return true;
}

static bool record_step(Session *session, const Contestant sides[2], Rng *dice, Error *error)
{
    const Stack *stack = session_stack(session);
    int actor = stack_top(stack)->state->actor;
    if (actor == DICE)
        return session_roll(session, dice, NULL, error);
    Action action = 0;
    return sides[actor].decide(sides[actor].self, stack, &action, error) &&
           session_apply(session, action, NULL, error);
}

bool matchup_record(Session *session, const Contestant sides[2], uint64_t seed, Error *error)
{
    Rng dice = matchup_begin(sides, seed);
    while (!stack_over(session_stack(session)))
        if (!record_step(session, sides, &dice, error))
            return false;
    return true;
}
