/* The list of actions is exactly what the rules allow, and random play is uniform over it. */
#include <math.h>

#include "games/marnon/rules/turn.h"
#include "wars.h"

#define CROWD                                                                                                \
    "place red near I II 3inf 3cav 1art 1eng\nplace red home 1inf 1cav 2eng\nplace blue field I 2inf 1cav\n" \
    "place blue peak 1art\nplace blue city II 1cav 1eng\nlimit 3\n"

static int compare_actions(const void *a, const void *b)
{
    return (*(const Action *)a > *(const Action *)b) - (*(const Action *)a < *(const Action *)b);
}

/* Sorted. The caller frees them. */
static Action *listed(const Scenario *scenario, const Position *position, size_t *count)
{
    Action *actions = malloc(scenario->most_actions * sizeof *actions);
    *count = marnon_list(scenario, &position->state, actions);
    qsort(actions, *count, sizeof *actions, compare_actions);
    return actions;
}

static size_t count_forces_allowed(const Setup *setup, const Position *position, Decision decision)
{
    Troops there = position->troops[decision.from];
    size_t count = 0;
    for (decision.force.leaders = 0; decision.force.leaders < 4; decision.force.leaders++) {
        for (int mix = 0; mix < 6 * 6 * 4 * 3; mix++) {
            decision.force.troops = TROOPS(mix % 6, mix / 6 % 6, mix / 36 % 4, mix / 144);
            if (troops_include(there, decision.force.troops) && !force_empty(decision.force))
                count += !marnon_bar(setup, position, decision);
        }
    }
    return count;
}

/* Tries every activation that could be written for the figures on the map. */
static size_t count_activations_allowed(const Setup *setup, const Position *position)
{
    size_t count = !marnon_bar(setup, position, (Decision){.verb = DO_END});
    for (int to = 0; to < setup->area_count; to++) {
        count += !marnon_bar(setup, position, (Decision){.verb = DO_ONWARD, .to = to});
        count += !marnon_bar(setup, position, (Decision){.verb = DO_FORTIFY, .to = to});
        for (int from = 0; from < setup->area_count; from++) {
            count += !marnon_bar(setup, position, (Decision){.verb = DO_BRIDGE, .from = from, .to = to});
            for (Verb verb = DO_MARCH; verb <= DO_ATTACK && position->side[from] != NOBODY; verb++)
                count +=
                    count_forces_allowed(setup, position, (Decision){.verb = verb, .from = from, .to = to});
        }
    }
    return count;
}

static void the_list_is_all_that_the_rules_allow(void **unused)
{
    (void)unused;
    static const char *const headers[] = {CROWD, CROWD "option mountains toll",
                                          CROWD "option mountains plain"};
    for (int i = 0; i < COUNT_OF(headers); i++) {
        Session *session = open_war(headers[i], "");
        const Scenario *scenario = top_frame(session)->scenario;
        Rng rng = {(uint64_t)i};
        for (Position position = *position_in(session); position.state.actor != NOBODY;
             step_war(scenario, &position, marnon_pick, &rng)) {
            if (position.phase != PHASE_ACTIVATIONS)
                continue;
            size_t count;
            Action *actions = listed(scenario, &position, &count);
            for (size_t n = 0; n < count; n++)
                assert_true(marnon_game.check(scenario, &position.state, actions[n], NULL) &&
                            (!n || actions[n - 1] != actions[n]));
            assert_int_equal(count, count_activations_allowed(setup_of(scenario), &position));
            free(actions);
        }
        session_close(session);
    }
}

/* Every action is drawn, and chi-squared is within five deviations of its mean. Closes the session. */
static void assert_uniform(Session *session, int draws_each)
{
    const Frame *frame = top_frame(session);
    size_t count;
    Action *actions = listed(frame->scenario, position_in(session), &count);
    int *drawn = calloc(count, sizeof *drawn);
    Rng rng = {7};
    for (size_t i = 0; i < count * (size_t)draws_each; i++) {
        Action action = marnon_pick(frame->scenario, frame->state, &rng);
        const Action *found = bsearch(&action, actions, count, sizeof action, compare_actions);
        assert_non_null(found);
        drawn[found - actions]++;
    }
    double chi_squared = 0;
    for (size_t i = 0; i < count; i++) {
        assert_true(drawn[i] > 0);
        chi_squared += (double)(drawn[i] - draws_each) * (drawn[i] - draws_each) / draws_each;
    }
    assert_true(count > 1 && chi_squared < (double)(count - 1) + 5 * sqrt(2.0 * (double)(count - 1)));
    free(drawn);
    free(actions);
    session_close(session);
}

static void picks_are_uniform_in_every_phase(void **unused)
{
    (void)unused;
    assert_uniform(open_war(CROWD, "roll 6 1\n"), 2000);
    assert_uniform(open_war(CROWD, RED_MOVES "march home near 1cav\n"), 400);
    assert_uniform(open_war(CROWD, "roll 6 1\nfirst\nroll 1\nmarch home near 1cav\n"), 2000);
    assert_uniform(open_war(CROWD, RED_MOVES "attack near field I 2inf\nroll 6 6 1\nroll 1 2 3 4 5\n"), 2000);
    assert_uniform(open_war(CROWD "area mill town red", RED_RAISES "umpire remove near II\n"), 2000);
}

static void picks_are_uniform_on_the_largest_map(void **unused)
{
    (void)unused;
    Session *session = open_largest_war();
    Text line = {0};
    for (int area = 0; area < MOST_AREAS; area += 5) {
        text_cut(&line, 0);
        text_printf(&line, "umpire place red a%d 1inf", area);
        play_lines(session, text_string(&line));
    }
    text_free(&line);
    play_lines(session, RED_MOVES);
    assert_uniform(session, 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_list_is_all_that_the_rules_allow),
        cmocka_unit_test(picks_are_uniform_in_every_phase),
        cmocka_unit_test(picks_are_uniform_on_the_largest_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
