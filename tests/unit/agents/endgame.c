/* The marshal in last turns, against the plain solver. `make bench` does the same on larger ones. */
#include <glob.h>
#include <math.h>

#include "agents/search/solver.h"
#include "cli/command.h"
#include "support/check.h"
#include "support/oracle.h"

enum { MOST_POSITIONS = 2500, TRIALS = 5 };

static void for_each_scenario(void (*test)(Session *session, void *context), void *context)
{
    glob_t paths;
    assert_int_equal(glob("bench/endgames/*.sand", 0, NULL, &paths), 0);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        Session *session = open_game(paths.gl_pathv[i]);
        assert_non_null(session);
        test(session, context);
        session_close(session);
    }
    globfree(&paths);
}

static void try_first_moves(Session *session, void *losses)
{
    static const char *const agents[] = {"marshal:nodes=200000", "random"};
    for (uint64_t seed = 0; seed < TRIALS; seed++)
        endgame_trial(top_frame(session)->scenario, seed, MOST_POSITIONS, agents, losses, COUNT_OF(agents));
}

static void the_first_move_gives_nothing_away(void **unused)
{
    (void)unused;
    EndgameLoss losses[2] = {0};
    for_each_scenario(try_first_moves, losses);
    assert_true(losses[0].positions >= 12);
    assert_true(losses[0].worst < 0.001);
    /* The positions are no walk-overs. */
    assert_true(losses[1].total / losses[1].positions > 0.02);
}

/* Goes back from the end of a random game for as long as the oracle can, with one table for each solver. */
static void compare_values(Session *session, void *compared)
{
    const Scenario *scenario = top_frame(session)->scenario;
    Rng rng = {5};
    while (!stack_over(session_stack(session))) {
        const State *state = top_frame(session)->state;
        assert_true(state->actor == DICE
                        ? session_roll(session, &rng, NULL, NULL)
                        : session_apply(session, scenario->game->pick(scenario, state, &rng), NULL, NULL));
    }
    Oracle *oracle = oracle_new(scenario, 4 * MOST_POSITIONS);
    Solver solver = {0};
    for (size_t place = session_place(session); place-- > 0 && session_seek(session, place);) {
        double value = oracle_value(oracle, top_frame(session)->state);
        if (value < 0)
            break;
        assert_true(solver_begin(&solver, top_frame(session), 0));
        while (solver.status == SOLVER_WORKING)
            solver_step(&solver);
        assert_int_equal(solver.status, SOLVER_SOLVED);
        assert_true(fabs(solver.chance - value) < 1e-4);
        ++*(int *)compared;
    }
    solver_free(&solver);
    oracle_free(oracle);
}

static void pruning_changes_no_value(void **unused)
{
    (void)unused;
    int compared = 0;
    for_each_scenario(compare_values, &compared);
    assert_true(compared >= 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_move_gives_nothing_away),
        cmocka_unit_test(pruning_changes_no_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
