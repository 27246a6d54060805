#include "play/step.h"

#include <string.h>

#include "core/journal.h"
#include "core/text/phrase.h"

enum { DIGEST_DIGITS = 64 };

static bool still_playing(const Stack *stack, Error *error)
{
    return !stack_over(stack) || refuse(error, "the game is over, so nothing more can be played");
}

/* ---- Decisions and rolls ---- */

bool step_read_decision(const Stack *stack, Words *words, Action *action, Error *error)
{
    const Frame *top = stack_top(stack);
    const Game *game = top->scenario->game;
    int dice = top->state->dice;
    if (!still_playing(stack, error))
        return false;
    if (top->state->actor == DICE)
        return refuse(error, "the game is waiting for %d %s, so the only action is 'roll' with %d number%s",
                      dice, dice_word(dice), dice, plural(dice));
    if (word_is(words_peek(words), "roll"))
        return refuse(error, "no dice are awaited: it is %s's decision",
                      top->scenario->side_name[top->state->actor]);
    return game->parse(top->scenario, top->state, words, action, error) && read_end(words, error) &&
           game->check(top->scenario, top->state, *action, error);
}

static bool take_decision(Stack *stack, Words *words, Events *events, Taken *taken, Error *error)
{
    const Frame *top = stack_top(stack);
    Words unechoed = {.at = words->at, .line = words->line};
    Action action = 0;
    if (!step_read_decision(stack, &unechoed, &action, error))
        return false;
    words->at = unechoed.at;
    if (words->echo)
        top->scenario->game->format(top->scenario, top->state, action, words->echo);
    *taken = (Taken){STEP_DECISION, top->state->actor, false};
    stack_apply(stack, action, events);
    return true;
}

static bool take_roll(Stack *stack, DiceTally *tally, Words *words, Events *events, Error *error)
{
    const Frame *top = stack_top(stack);
    uint8_t faces[MOST_DICE];
    int count = 0, awaited = top->state->dice;
    for (int face = 0; words_left(words); count++) {
        if (!read_number(words, "each die", 1, 6, &face, error))
            return false;
        if (count < awaited)
            faces[count] = (uint8_t)face;
    }
    if (count != awaited)
        return refuse(error, "the game is waiting for %d %s, but this roll has %d", awaited,
                      dice_word(awaited), count);
    for (int die = 0; die < count; die++)
        tally->faces[top->scenario->game->thrower(top->scenario, top->state, die)][faces[die] - 1]++;
    stack_roll(stack, faces, events);
    return true;
}

/* ---- The directives of every game ---- */

static bool take_note(const Stack *stack, Words *words, Events *events, Taken *taken, Error *error)
{
    Word text;
    if (!read_side(words, &taken->side, error) || !read_text(words, "the note", &text, error))
        return false;
    const char *writer = stack->outer.scenario->side_name[taken->side];
    Json *json = event_begin(events, "note", taken->side, "%s wrote: %.*s", writer, text.length, text.text);
    put_format(json, "note", "%.*s", text.length, text.text);
    event_end(events);
    return true;
}

static bool take_resignation(Stack *stack, Words *words, Events *events, Taken *taken, Error *error)
{
    if (!still_playing(stack, error) || !read_side(words, &taken->side, error) || !read_end(words, error))
        return false;
    stack_drop_battle(stack);
    state_finish(stack->outer.state, enemy_of(taken->side), ENDING_RESIGNED);
    event_begin(events, "resignation", taken->side, "%s resigned.",
                stack->outer.scenario->side_name[taken->side]);
    event_end(events);
    taken->final = true;
    return true;
}

/* `commitment` and `secret` change nothing here: they are for checking a server's dice. */
static bool take_digest(Words *words, Taken *taken, Error *error)
{
    Word digits;
    if (!read_word(words, "the code", &digits, error))
        return false;
    if (digits.length != DIGEST_DIGITS || strspn(digits.text, "0123456789abcdefABCDEF") != DIGEST_DIGITS)
        return refuse(error, "the code must be %d hexadecimal digits", DIGEST_DIGITS);
    taken->final = true;
    return read_end(words, error);
}

bool is_listed(const char *const *keywords, Word keyword)
{
    for (; keywords && *keywords; keywords++)
        if (word_is(keyword, *keywords))
            return true;
    return false;
}

bool is_directive_of(const Game *game, Word keyword)
{
    return is_listed(game->directives, keyword);
}

bool is_for_journal(const Stack *stack, Word keyword)
{
    return stack->journal && is_listed(stack->outer.scenario->game->journal->directives, keyword);
}

static bool take_game_directive(Stack *stack, Words *words, Events *events, Error *error)
{
    const Frame *top = stack_top(stack);
    if (!still_playing(stack, error) ||
        !top->scenario->game->direct(top->scenario, top->state, words, events, error))
        return false;
    stack_settle(stack, events);
    return true;
}

static bool take_line(Stack *stack, DiceTally *tally, Words *words, Events *events, Taken *taken,
                      Error *error)
{
    const Frame *top = stack_top(stack);
    if (top->state->actor == DICE && words_accept(words, "roll")) {
        *taken = (Taken){STEP_ROLL, NOBODY, true};
        return take_roll(stack, tally, words, events, error);
    }
    *taken = (Taken){STEP_DIRECTIVE, NOBODY, false};
    if (words_accept(words, "note"))
        return take_note(stack, words, events, taken, error);
    if (words_accept(words, "resign"))
        return take_resignation(stack, words, events, taken, error);
    if (words_accept(words, "commitment") || words_accept(words, "secret"))
        return take_digest(words, taken, error);
    if (is_for_journal(stack, words_peek(words)))
        return still_playing(stack, error) && stack->outer.scenario->game->journal->direct(
                                                  stack->outer.scenario, words, events, &taken->side, error);
    if (is_directive_of(top->scenario->game, words_peek(words)))
        return take_game_directive(stack, words, events, error);
    return take_decision(stack, words, events, taken, error);
}

bool step_take(Stack *stack, DiceTally *tally, Words *words, Events *events, Taken *taken, Error *error)
{
    if (!stack->journal)
        return take_line(stack, tally, words, events, taken, error);
    Events followed = events ? *events : (Events){0};
    followed.journal = stack->journal;
    if (!take_line(stack, tally, words, &followed, taken, error))
        return false;
    stack->outer.scenario->game->journal->keep_up(stack->outer.scenario, stack->outer.state, stack->journal);
    return true;
}
