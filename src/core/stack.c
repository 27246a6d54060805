/* Starts, copies and steps a game, and opens and closes its battles. */
#include "core/stack.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "core/alternatives.h"

static void check_invariants(const Frame *frame)
{
#ifdef SANDTABLE_CHECKED
    assert(frame->scenario->game->invariants(frame->scenario, frame->state, NULL));
#else
    (void)frame;
#endif
}

static bool start_frame(Frame *frame, const Scenario *scenario, Events *events)
{
    State *state = calloc(1, scenario->state_size);
    if (!state)
        return false;
    *frame = (Frame){scenario, state};
    scenario->game->start(scenario_first(scenario), state, events);
    frame_follow(frame);
    check_invariants(frame);
    return true;
}

static bool copy_frame(Frame *to, const Frame *from)
{
    if (!to->state)
        to->state = malloc(from->scenario->state_size);
    if (!to->state)
        return false;
    to->scenario = from->scenario;
    memcpy(to->state, from->state, from->scenario->state_size);
    return true;
}

void stack_drop_battle(Stack *stack)
{
    if (stack->owns_battle_scenario)
        scenario_free(scenario_first(stack->battle.scenario));
    free(stack->battle.state);
    stack->battle = (Frame){0};
    stack->owns_battle_scenario = false;
}

bool stack_start(Stack *stack, const Scenario *scenario, Events *events)
{
    *stack = (Stack){0};
    return start_frame(&stack->outer, scenario, events);
}

bool stack_copy(Stack *to, const Stack *from)
{
    stack_drop_battle(to);
    return copy_frame(&to->outer, &from->outer) &&
           (!from->battle.scenario || copy_frame(&to->battle, &from->battle));
}

void stack_free(Stack *stack)
{
    stack_drop_battle(stack);
    free(stack->outer.state);
    *stack = (Stack){0};
}

void stack_settle(Stack *stack, Events *events)
{
    Frame *outer = &stack->outer, *battle = &stack->battle;
    frame_follow(battle->scenario ? battle : outer);
    check_invariants(stack_top(stack));
    if (!battle->scenario || battle->state->actor != NOBODY)
        return;
    outer->scenario->game->conclude(outer->scenario, outer->state, battle->scenario, battle->state, events);
    stack_drop_battle(stack);
    frame_follow(outer);
    check_invariants(outer);
}

/* A battle's events are told, but its marks are not counted: their kinds and places are not the war's. */
static Events *without_marks(const Events *events, Events *copy)
{
    if (!events_told(events))
        return NULL;
    *copy = (Events){.json = events->json, .prose = events->prose};
    return copy;
}

void stack_apply(Stack *stack, Action action, Events *events)
{
    const Frame *top = stack_top(stack);
    Events *sink = top == &stack->outer ? events : without_marks(events, &(Events){0});
    top->scenario->game->apply(top->scenario, top->state, action, sink);
    stack_settle(stack, events);
}

void stack_roll(Stack *stack, const uint8_t *faces, Events *events)
{
    const Frame *top = stack_top(stack);
    Events *sink = top == &stack->outer ? events : without_marks(events, &(Events){0});
    top->scenario->game->roll(top->scenario, top->state, faces, sink);
    stack_settle(stack, events);
}

static Scenario *read_battle(const Stack *stack, const char *header, Error *error)
{
    const Frame *outer = &stack->outer;
    const Game *game = outer->scenario->game;
    const Game *const games[] = {game->battle_game, NULL};
    Problems problems = {0};
    Scenario *battle = scenario_parse(header, games, &problems);
    if (problems.count && error)
        *error = problems.kept[0];
    if (!problems.count && game->admit(outer->scenario, outer->state, stack->journal, battle, error)) {
        battle->liveries = outer->scenario->liveries ? outer->scenario->liveries : battle->liveries;
        return battle;
    }
    scenario_free(battle);
    return NULL;
}

static Scenario *lay_out_battle(const Stack *stack, Error *error)
{
    const Frame *outer = &stack->outer;
    Text header = {0};
    outer->scenario->game->lay_out(outer->scenario, outer->state, stack->journal, &header);
    Scenario *battle = header.failed ? NULL : read_battle(stack, text_string(&header), error);
    if (header.failed)
        error_set(error, NO_MEMORY);
    text_free(&header);
    return battle;
}

bool stack_open_battle(Stack *stack, const char *header, Events *events, Error *error)
{
    Scenario *battle = header ? read_battle(stack, header, error) : lay_out_battle(stack, error);
    if (!battle)
        return false;
    if (!start_frame(&stack->battle, battle, without_marks(events, &(Events){0}))) {
        scenario_free(battle);
        return refuse(error, NO_MEMORY);
    }
    stack->owns_battle_scenario = true;
    stack_settle(stack, events);
    return true;
}
