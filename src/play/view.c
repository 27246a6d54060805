#include "play/view.h"

#include <stdlib.h>

#include "core/journal.h"

bool view_actions(const Frame *frame, ActionVisitor *visit, void *context)
{
    if (!side_to_act(frame->state))
        return true;
    const Game *game = frame->scenario->game;
    Action *actions = malloc(frame->scenario->most_actions * sizeof *actions);
    if (!actions)
        return false;
    size_t count = game->list(frame->scenario, frame->state, actions);
    Text line = {0};
    for (size_t i = 0; i < count; i++) {
        text_cut(&line, 0);
        game->format(frame->scenario, frame->state, actions[i], &line);
        visit(context, text_string(&line));
    }
    bool whole = !line.failed;
    text_free(&line);
    free(actions);
    return whole;
}

static void put_action(void *json, const char *action)
{
    put_string(json, NULL, action);
}

static void put_awaited(const Frame *top, Json *json)
{
    const State *state = top->state;
    put_string(json, "toAct", side_word(state->actor));
    put_int(json, "dice", state->dice);
    put_array(json, "throwers");
    for (int die = 0; die < state->dice; die++)
        put_string(json, NULL, side_word(top->scenario->game->thrower(top->scenario, state, die)));
    put_close(json);
    put_array(json, "actions");
    if (!view_actions(top, put_action, json))
        json->out->failed = true;
    put_close(json);
}

static void put_standing(const Frame *top, Json *json)
{
    const State *state = top->state;
    put_outcome(json, top->scenario, state);
    put_string(json, "ending", ending_word(state->ending));
    put_string(json, "mover", side_word(state->mover));
    put_bool(json, "interrupts", side_interrupts(state));
    put_int(json, "round", state->round);
    put_int(json, "limit", top->scenario->limit);
    put_int(json, "alternative", state->alternative);
}

void view_thrown(const Session *session, Json *json)
{
    put_object(json, "thrown");
    for (int side = RED; side <= BLUE; side++) {
        put_array(json, side_word(side));
        for (int face = 0; face < 6; face++)
            put_int(json, NULL, session_dice_tally(session)->faces[side][face]);
        put_close(json);
    }
    put_close(json);
}

static void put_history(const Session *session, Json *json)
{
    put_int(json, "step", (int64_t)session_place(session));
    put_int(json, "steps", (int64_t)session_step_count(session));
    put_int(json, "actionCount", (int64_t)session_action_count(session));
    put_object(json, "canUndo");
    for (int side = RED; side <= BLUE; side++)
        put_bool(json, side_word(side), session_can_undo(session, side, NULL));
    put_close(json);
    view_thrown(session, json);
}

void view_position(const Session *session, Json *json)
{
    const Stack *stack = session_stack(session);
    const Frame *top = stack_top(stack), *outer = &stack->outer;
    put_object(json, NULL);
    put_string(json, "game", top->scenario->game->name);
    put_bool(json, "inBattle", top != outer);
    put_awaited(top, json);
    put_standing(top, json);
    Text prompt = {0};
    view_prompt(session, &prompt);
    put_text(json, "prompt", &prompt);
    put_history(session, json);
    top->scenario->game->view(top->scenario, top->state, json);
    if (top != outer)
        outer->scenario->game->view(outer->scenario, outer->state, json);
    else if (stack->journal)
        outer->scenario->game->journal->view(outer->scenario, stack->journal, json);
    put_close(json);
}

bool view_opening(const Session *session, Events *events)
{
    Stack stack = {0};
    const Scenario *scenario = scenario_first(session_stack(session)->outer.scenario);
    bool started = !scenario->incidents || stack_start(&stack, scenario, events);
    stack_free(&stack);
    return started;
}

void view_scenario(const Session *session, Json *json)
{
    const Stack *stack = session_stack(session);
    put_object(json, NULL);
    scenario_describe(stack->outer.scenario, json);
    put_array(json, "opening");
    if (!view_opening(session, &(Events){.json = json}))
        json->out->failed = true;
    put_close(json);
    if (stack->battle.scenario) {
        put_object(json, "battle");
        scenario_describe(stack->battle.scenario, json);
        put_close(json);
    }
    put_close(json);
}

void view_messages(Json *json, const char *key, const Error *messages, int count)
{
    put_array(json, key);
    for (int i = 0; i < count; i++) {
        put_object(json, NULL);
        put_int(json, "line", messages[i].line);
        put_string(json, "message", messages[i].message);
        put_close(json);
    }
    put_close(json);
}

void view_prompt(const Session *session, Text *out)
{
    const Frame *top = stack_top(session_stack(session));
    const char *const *names = top->scenario->side_name;
    int winner = top->state->result;
    if (top->state->ending == ENDING_RESIGNED)
        text_printf(out, "Victory to %s: %s resigned.", names[winner], names[enemy_of(winner)]);
    else
        top->scenario->game->prompt(top->scenario, top->state, out);
}

void view_draw(const Session *session, bool colour, Text *out)
{
    const Frame *top = stack_top(session_stack(session));
    if (*top->scenario->title)
        text_printf(out, colour ? "\033[1m%s\033[0m\n" : "%s\n", top->scenario->title);
    top->scenario->game->draw(top->scenario, top->state, colour, out);
    view_prompt(session, out);
    text_add_char(out, '\n');
}

bool view_sheet(const Session *session, Text *out, Error *error)
{
    const Frame *outer = &session_stack(session)->outer;
    const Game *game = outer->scenario->game;
    if (!game->sheet)
        return refuse(error, "a game of %s has no battles to take to a table", game->title);
    return game->sheet(outer->scenario, outer->state, session_stack(session)->journal, out, error);
}

bool view_journal(const Session *session, Text *out, Error *error)
{
    const Stack *stack = session_stack(session);
    const Game *game = stack->outer.scenario->game;
    if (!stack->journal)
        return refuse(error, "a game of %s keeps no roll of honour", game->title);
    if (out)
        game->journal->write(stack->outer.scenario, stack->journal, out);
    return true;
}

bool view_answer(const Session *session, const char *question, Json *json, Error *error)
{
    const Stack *stack = session_stack(session);
    const Frame *top = stack_top(stack), *outer = &stack->outer;
    const JournalRules *rules = outer->scenario->game->journal;
    Words words = {.at = question};
    /* A battle's `scenario` is the battle's own. */
    bool battles_own = top != outer && word_is(words_peek(&words), "scenario");
    if (stack->journal && !battles_own && is_listed(rules->questions, words_peek(&words)))
        return rules->ask(outer->scenario, outer->state, stack->journal, &words, json, error);
    return top->scenario->game->ask(top->scenario, top->state, &words, json, error);
}
