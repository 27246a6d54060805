/* What the tests of Frontier's opponents share. */
#ifndef TESTS_FRONTIER_TURNS_H
#define TESTS_FRONTIER_TURNS_H

#include "table.h"

#include <math.h>

#include "core/generate/generator.h"
#include "games/frontier/ai/tactics.h"
#include "games/frontier/notation/notation.h"
#include "games/frontier/rules/outcome.h"

/* Lets the policy play the side's decisions until a roll or the other side's turn, and gives them as text. */
static inline Text orders_of(Policy *policy, const char *file)
{
    Session *session = open_text(file);
    const Frame *frame = top_frame(session);
    int side = frame->state->actor;
    Text lines = {0};
    Rng rng = {7};
    while (frame->state->actor == side) {
        Action action = policy(frame->scenario, frame->state, &rng);
        assert_true(frontier_game.check(frame->scenario, frame->state, action, NULL));
        frontier_write_action(setup_of(frame->scenario), action, &lines);
        text_add_char(&lines, '\n');
        assert_true(session_apply(session, action, NULL, NULL));
    }
    session_close(session);
    return lines;
}

static inline void assert_plays(Policy *policy, const char *file, const char *fragment)
{
    Text lines = orders_of(policy, file);
    assert_contains(text_string(&lines), fragment);
    text_free(&lines);
}

static inline void assert_avoids(Policy *policy, const char *file, const char *fragment)
{
    Text lines = orders_of(policy, file);
    if (strstr(text_string(&lines), fragment))
        fail_msg("it played %s", text_string(&lines));
    text_free(&lines);
}

static inline void assert_tactics_sound(const Frame *frame, Rng *rng)
{
    Action actions[12];
    float values[MOST_FEATURES];
    size_t count = frontier_candidates(frame->scenario, frame->state, actions, COUNT_OF(actions));
    assert_in_range(count, 1, COUNT_OF(actions));
    for (size_t i = 0; i < count; i++) {
        assert_true(frontier_game.check(frame->scenario, frame->state, actions[i], NULL));
        for (size_t j = 0; j < i; j++)
            assert_true(actions[i] != actions[j]);
    }
    Text reason = {0};
    frontier_explain(frame->scenario, frame->state, actions[count - 1], &reason);
    assert_true(reason.length > 20 && reason.data[reason.length - 1] == '.');
    text_free(&reason);
    frontier_measure(frame->scenario, frame->state, values);
    for (int i = 0; i < FEATURES; i++)
        assert_true(fabsf(values[i]) < 10);
    assert_true(frontier_game.check(frame->scenario, frame->state,
                                    frontier_stand_still(frame->scenario, frame->state, rng), NULL));
}

/* Makes one roll, or checks all the tactics and then lets the policy decide. */
static inline void play_soundly(Session *session, Policy *policy, Rng *rng)
{
    const Frame *frame = top_frame(session);
    if (frame->state->actor == DICE) {
        assert_true(session_roll(session, rng, NULL, NULL));
        return;
    }
    assert_tactics_sound(frame, rng);
    Action action = policy(frame->scenario, frame->state, rng);
    assert_true(frontier_game.check(frame->scenario, frame->state, action, NULL));
    assert_true(session_apply(session, action, NULL, NULL));
}

static inline void assert_reason(const char *file, const char *line, const char *fragment)
{
    Session *session = open_text(file);
    Action action = 0;
    Text reason = {0};
    assert_true(session_read_action(session, line, &action, NULL));
    frontier_explain(top_frame(session)->scenario, top_frame(session)->state, action, &reason);
    assert_contains(text_string(&reason), fragment);
    text_free(&reason);
    session_close(session);
}

#endif
