/* The one driver. It steps a game, and the battle inside it when there is one. */
#ifndef CORE_STACK_H
#define CORE_STACK_H

#include "core/notation/header.h"

typedef struct Stack {
    Frame outer;
    Frame battle; /* its scenario is NULL unless a battle is being fought */
    bool owns_battle_scenario;
    Journal *journal; /* borrowed from a session, and never copied; else NULL */
} Stack;

/* The scenario is borrowed. These two return false if memory runs out. */
bool stack_start(Stack *stack, const Scenario *scenario, Events *events);
/* `to` is zeroed or is a stack of the same scenario. It borrows the battle's scenario from `from`, which must
   stay in that battle for as long as the copy does. Outside a battle it allocates only the first time. */
bool stack_copy(Stack *to, const Stack *from);
void stack_free(Stack *stack);

/* Where the next decision or roll belongs. This is all that an agent sees. */
static inline const Frame *stack_top(const Stack *stack)
{
    return stack->battle.scenario ? &stack->battle : &stack->outer;
}

static inline bool stack_over(const Stack *stack)
{
    return stack->outer.state->actor == NOBODY;
}

/* A battle has been chosen, and has no header yet. */
static inline bool stack_awaits_header(const Stack *stack)
{
    return stack->outer.state->actor == BATTLE && !stack->battle.scenario;
}

/* Takes a legal action or the awaited roll in the top frame, and closes a battle that it ends. */
void stack_apply(Stack *stack, Action action, Events *events);
void stack_roll(Stack *stack, const uint8_t *faces, Events *events);
/* Closes a battle that was ended in some other way, such as by a directive. */
void stack_settle(Stack *stack, Events *events);

/* Leaves the battle, if there is one, with no outcome. */
void stack_drop_battle(Stack *stack);

/* Opens the awaited battle from its header, or from a new lay-out if that is NULL. */
bool stack_open_battle(Stack *stack, const char *header, Events *events, Error *error);

#endif
