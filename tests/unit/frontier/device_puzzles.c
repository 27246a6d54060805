/* The opponents plan for blinds, diced arrivals, larger objectives and events. */
#include "turns.h"

#include "agents/agent.h"
#include "core/ai/estimate.h"

/* Blue leads by what it holds at a12, which nothing can reach. Its horse cannot get out, but is a threat on
 * paper. */
#define FIELD                                                                                                \
    HEAD "board 9 12\nties blue\nblocked a11:b11 b12\npiece blue cavalry a12 north\n"                        \
         "troop engineers infantry move 2 power 3\n"

static const char *const puzzles[] = {
    /* The engineers must go, and the foot that is nearer must keep out of their place. */
    FIELD "limit 7\nobjective a12 3 blue\npiece red infantry e5 north\npiece red engineers e1 north\n"
          "event blown when red holds e7 with engineers for 4\nthen blown score red 5\n",
    /* Every sequence on the ridge counts, and only its near end can be reached in time. */
    FIELD "limit 8\nobjective a12 7 blue\npiece red infantry h1 north\nobjective c9 1\nextent c9 c5:h9\nearn "
          "c9 1\n",
    /* There is time to spare, but the bridge will not wait. */
    FIELD
    "limit 20\nobjective a12 3 blue\nblocked a6:d6 f6:i6\nobjective e10 4\npiece red infantry e2 north\n"
    "event blown when sequence 4\nthen blown tell It is gone.\nif blown blocked e6\n",
    /* Red is ahead, and loses unless it gets to the sappers. */
    FIELD
    "limit 12\nobjective a1 9 red\ntroop sappers train move 0 power 1 worth 0\npiece blue sappers h7 south\n"
    "piece red maxim g1 north\npiece red maxim h1 north\npiece red maxim i1 north\n"
    "event blown when blue holds h7 for 4\nthen blown end blue wins\n",
    /* Only a real piece holds an objective. */
    FIELD "limit 4\nobjective a12 3 blue\nobjective h5 4\nblind dust as infantry 1-3 infantry 4-6 cavalry\n"
          "piece red dust h1 north\n",
    /* The exit gives no points. */
    FIELD "limit 9\nobjective a12 3 blue\nexit red wagon 0 i6\npiece red wagon i1 north\n"
          "event through when red leaves wagon\nthen through end red wins\n",
    /* Night falls long before the limit. */
    FIELD "limit 40\nobjective a12 3 blue\nobjective i9 4\npiece red infantry i1 north\n"
          "event night when sequence 6\nthen night end\n",
};

static int result_of(const char *file, const char *red, uint64_t seed)
{
    Session *session = open_text(file);
    Agent *agents[] = {agent_new(red, seed, NULL), agent_new("sentry", seed, NULL)};
    Rng dice = {seed};
    const Frame *frame = NULL;
    while ((frame = top_frame(session))->state->actor != NOBODY) {
        Action action = 0;
        if (frame->state->actor == DICE)
            assert_true(session_roll(session, &dice, NULL, NULL));
        else
            assert_true(agent_decide(agents[frame->state->actor], frame, NULL, &action) &&
                        session_apply(session, action, NULL, NULL));
    }
    int result = frame->state->result;
    agent_free(agents[RED]);
    agent_free(agents[BLUE]);
    session_close(session);
    return result;
}

static void the_veteran_and_the_marshal_solve_each_puzzle(void **unused)
{
    (void)unused;
    static const char *const players[] = {"veteran", "marshal:nodes=100", "marshal:nodes=1000"};
    for (int n = 0; n < 6 * COUNT_OF(puzzles); n++) {
        Text file = {0};
        text_printf(&file, "%s%s", puzzles[n / 6], n % 2 ? "grid hexes\n" : "");
        if (result_of(text_string(&file), players[n % 3], (uint64_t)n) != RED)
            fail_msg("the %s loses\n%s", players[n % 3], text_string(&file));
        text_free(&file);
    }
}

static double red_odds_in(const char *file)
{
    Session *session = open_text(file);
    double chance = evaluate(top_frame(session)->scenario, top_frame(session)->state, NULL);
    session_close(session);
    return chance / (1 - chance);
}

#define MEETING                                                                                              \
    HEAD "limit 8\nobjective f6 3\npiece red infantry e1 north\npiece red infantry f1 north\n"               \
         "piece red infantry g1 north\npiece blue infantry f12 south\n"
#define DUST(table) "blind dust as infantry " table "\npiece blue dust e12 south\npiece blue dust g12 south\n"
#define RELIEF "column relief blue infantry infantry\nenter relief e12 g12 south\n"

/* In each pair the first is better for Red. */
static void the_evaluation_goes_by_the_odds(void **unused)
{
    (void)unused;
    static const char *const pairs[][2] = {
        {MEETING DUST("1-5 nothing 6 infantry"), MEETING DUST("1 nothing 2-6 infantry")},
        {MEETING DUST("1-6 wagon"), MEETING DUST("1-6 infantry")},
        {MEETING RELIEF "due relief 2 on 6\n", MEETING RELIEF "due relief 2 on 2\n"},
        {MEETING RELIEF, MEETING RELIEF "waves relief 4 after 1\n"},
        {MEETING "event gift when from sequence 8 on 6+\nthen gift score blue 4\n",
         MEETING "event gift when from sequence 2 on 2+\nthen gift score blue 4\n"},
        {MEETING "objective a1 1 red\nearn a1 1\n", MEETING "objective a1 1 red\n"},
    };
    for (int i = 0; i < COUNT_OF(pairs); i++)
        if (red_odds_in(pairs[i][0]) < 1.1 * red_odds_in(pairs[i][1]))
            fail_msg("pair %d: %.3f against %.3f", i, red_odds_in(pairs[i][0]), red_odds_in(pairs[i][1]));
}

#define COPSE                                                                                                \
    HEAD "limit 9\nwood h7\nblind dust as position-gun 1-3 nothing 4-6 infantry\npiece blue dust h7 south\n" \
         "objective a1 3 red\npiece red cavalry f5 north\n" FAR_BLUE RED_MOVES

static void it_scouts_a_blind_and_hides_its_own(void **unused)
{
    (void)unused;
    Session *session = open_text(COPSE);
    const Frame *frame = top_frame(session);
    assert_true(
        session_apply(session, frontier_veteran(frame->scenario, frame->state, &(Rng){1}), NULL, NULL));
    assert_int_equal(position_of(top_frame(session)->state)->phase, PHASE_REVEAL);
    session_close(session);
    assert_reason(COPSE, "move f5 g6 north", "It scouts the blind at h7");
    assert_avoids(
        frontier_veteran,
        HEAD "blind dust as infantry 1-2 nothing 3-6 infantry\npiece red dust a1 north\n" FAR_BLUE RED_MOVES,
        "reveal");
    /* Hidden in its wood, a gun would never fire. */
    assert_plays(
        frontier_veteran,
        HEAD
        "wood l7\nblind copse as field-gun 1-2 nothing 3-6 field-gun\npiece red copse l7 north\n" FAR_BLUE
            RED_MOVES,
        "reveal l7");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_veteran_and_the_marshal_solve_each_puzzle),
        cmocka_unit_test(the_evaluation_goes_by_the_odds),
        cmocka_unit_test(it_scouts_a_blind_and_hides_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
