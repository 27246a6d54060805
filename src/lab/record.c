#include "lab/record.h"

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

bool record_bout(Session *session, const Contestant sides[2], uint64_t seed, Error *error)
{
    Rng dice = bout_begin(sides, seed);
    while (!stack_over(session_stack(session)))
        if (!record_step(session, sides, &dice, error))
            return false;
    return true;
}
