/* The agents in a game that gives no tactics, or only some. */
#include "agents/agent.h"
#include "core/ai/estimate.h"
#include "support/check.h"

/* Red is to move, and the scores are level. */
static const char LEVEL_GAME[] =
    "sandtable 1\ngame frontier\nboard 7 7\nlimit 1\nties blue\nobjective a2 3\n"
    "piece red infantry a1 north\npiece blue infantry g7 south\nplay\nroll 6 1\n";

static float even_importance(const State *state)
{
    (void)state;
    return 0.5F;
}

static void play_with(const Tactics *tactics)
{
    static const char *const specs[] = {"recruit", "sentry", "mcts:nodes=500", "marshal:nodes=300",
                                        "veteran"};
    Session *session = open_text(LEVEL_GAME);
    Frame frame = *stack_top(session_stack(session));
    const Game *real = frame.scenario->game;
    Game game = *real;
    game.tactics = tactics;
    ((Scenario *)frame.scenario)->game = &game;
    assert_true(evaluate(frame.scenario, frame.state, NULL) == 0.5);
    for (int i = 0; i < COUNT_OF(specs); i++) {
        Agent *agent = agent_new(specs[i], 1, NULL);
        Action action;
        Text reason = {0};
        assert_true(agent_decide(agent, &frame, NULL, &action));
        assert_true(game.check(frame.scenario, frame.state, action, NULL));
        agent_reason(agent, &reason);
        assert_true(reason.length > 0);
        text_free(&reason);
        agent_free(agent);
    }
    ((Scenario *)frame.scenario)->game = real;
    session_close(session);
}

static void every_agent_plays_and_gives_a_reason(void **unused)
{
    (void)unused;
    play_with(NULL);
    play_with(&(Tactics){.importance = even_importance});
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_agent_plays_and_gives_a_reason)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
