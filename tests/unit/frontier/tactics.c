/* Positions in which any wargamer would know what to do, and what the search and the hints rely on. */
#include "turns.h"

static void both_players_see_the_obvious(void **unused)
{
    (void)unused;
    static const char *const cases[][2] = {
        /* The middle of a line is the best mark. */
        {HEAD "piece red field-gun e1 north\npiece blue infantry d5 south\npiece blue infantry e5 south\n"
              "piece blue infantry f5 south\n",
         "fire e1 e5"},
        /* A gun is easy prey. */
        {HEAD
         "piece red cavalry c3 north\npiece red infantry a1 north\npiece blue field-gun c6 north\n" FAR_BLUE
         "play\nend\nroll 6 1\n",
         "move c3 c5 north\n"},
        /* The last turn's objective wins the game. */
        {HEAD "limit 1\nobjective d4 3\npiece red infantry c3 north\n" FAR_BLUE RED_MOVES, "move c3 d4"},
        {HEAD
         "exit red wagon 3 a1\npiece red wagon a1 north\npiece red infantry c3 north\n" FAR_BLUE RED_MOVES,
         "leave a1"},
        {HEAD
         "exit red wagon 3 l1\npiece red wagon c1 north\npiece red infantry c9 north\n" FAR_BLUE RED_MOVES,
         "move c1 d1"},
        /* A gun that faces a wall turns to the enemy. */
        {HEAD
         "wall e1/f1\npiece red position-gun e1 east\npiece blue infantry e7 south\nplay\nend\nroll 6 1\n",
         "move e1 e1 north"},
        /* A side that is behind does not stand still. */
        {HEAD "limit 6\nobjective c9 3 blue\npiece red infantry c1 north\n" FAR_BLUE RED_MOVES, "move c1 c3"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_plays(frontier_recruit, cases[i][0], cases[i][1]);
        assert_plays(frontier_veteran, cases[i][0], cases[i][1]);
    }
}

static void the_veteran_does_nothing_foolish(void **unused)
{
    (void)unused;
    assert_avoids(frontier_veteran,
                  HEAD
                  "piece red field-gun e1 north\npiece blue infantry e5 south\npiece red infantry e4 north\n"
                  "piece red infantry d5 east\n",
                  "fire e1 e5");
    assert_avoids(frontier_veteran,
                  HEAD "hill 2 c6\npiece red native-infantry c3 north\npiece red infantry a1 north\n"
                       "piece blue maxim c6 south\n" FAR_BLUE RED_MOVES,
                  "attack");
    /* It has won, unless it throws its last piece away. */
    assert_avoids(
        frontier_veteran,
        HEAD
        "limit 1\nobjective a1 3 red\npiece red infantry c3 north\npiece blue infantry c6 south\n" FAR_BLUE
        "play\nroll 1 6\nend\n",
        "attack");
}

static void the_veteran_attacks_with_support(void **unused)
{
    (void)unused;
    static const char three_on_one[] =
        HEAD "piece red infantry e4 north\npiece red infantry c5 north\n"
             "piece red infantry g5 north\npiece blue infantry e6 south\n" FAR_BLUE RED_MOVES;
    assert_plays(frontier_veteran, three_on_one, "e5 north");
    assert_plays(frontier_veteran, three_on_one, "d6 east");
    assert_plays(frontier_veteran, three_on_one, "f6 west");
    assert_avoids(frontier_stand_still, three_on_one, "attack");
}

static void a_reason_names_what_the_move_does(void **unused)
{
    (void)unused;
    static const char *const cases[][2] = {
        {"move c3 c5 north", "It attacks the enemy at c6 (83% to destroy it, 67% to be lost)"},
        {"move h3 h5 north", "takes h5 (the Mill), worth 3 points"},
        {"leave a1", "It scores 2 points by leaving"},
    };
    static const char file[] =
        HEAD "limit 2\nobjective h5 3\nlabel h5 the Mill\nexit red wagon 2 a1\n"
             "piece red wagon a1 north\npiece red infantry c3 north\n"
             "piece red infantry h3 north\npiece blue native-infantry c6 south\n" RED_MOVES;
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_reason(file, cases[i][0], cases[i][1]);
}

static void measure_file(const char *us, const char *them, const char *roll, float *values)
{
    Text file = {0};
    text_printf(&file, HEAD "objective e5 3 %s\nobjective h8 2\nhill 1 c4\nexit %s any 1 a9\nties %s\n", them,
                us, us);
    text_printf(&file, "piece %s infantry c4 north\npiece %s cavalry e3 north\npiece %s field-gun d1 north\n",
                us, us, us);
    text_printf(&file, "piece %s native-infantry c5 south\npiece %s command e5 south\n", them, them);
    text_printf(
        &file,
        "strength any 3\ndamage c5 1\npinned e5\nexhaust any 50%%\nshoot cavalry range 2 dice 1 on power\n");
    text_printf(&file, "arrive 3 %s infantry a12 south\nplay\nend\nroll %s\n", them, roll);
    Session *session = open_text(text_string(&file));
    frontier_measure(top_frame(session)->scenario, top_frame(session)->state, values);
    session_close(session);
    text_free(&file);
}

static void swapping_the_sides_changes_the_sign_of_every_feature(void **unused)
{
    (void)unused;
    float red[MOST_FEATURES];
    float blue[MOST_FEATURES];
    int live = 0;
    measure_file("red", "blue", "6 1", red);
    measure_file("blue", "red", "1 6", blue);
    for (int i = 0; i < FEATURES; i++) {
        assert_float_equal(red[i], -blue[i], 1e-5);
        live += red[i] != 0;
    }
    assert_true(live >= FEATURES - 5);
}

static void the_tactics_hold_in_any_position(void **unused)
{
    (void)unused;
    static Policy *const policies[] = {frontier_pick, frontier_recruit, frontier_veteran};
    for (uint64_t seed = 0; seed < 8; seed++) {
        Text file = {0};
        Rng rng = rng_stream(seed, 0);
        generate_scenario(&frontier_game, (Recipe){seed, SCALE_SMALL, (int)(seed % MISSIONS), .hexes = false},
                          &file);
        text_add(&file,
                 seed < MISSIONS ? "deploy red a1:f3\n" : "troop infantry infantry move 6 power 5 worth 0\n");
        Session *session = open_text(text_string(&file));
        text_free(&file);
        while (!stack_over(session_stack(session)))
            play_soundly(session, DRAW_FROM(&rng, policies), &rng);
        session_close(session);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_players_see_the_obvious),
        cmocka_unit_test(the_veteran_does_nothing_foolish),
        cmocka_unit_test(the_veteran_attacks_with_support),
        cmocka_unit_test(a_reason_names_what_the_move_does),
        cmocka_unit_test(swapping_the_sides_changes_the_sign_of_every_feature),
        cmocka_unit_test(the_tactics_hold_in_any_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
