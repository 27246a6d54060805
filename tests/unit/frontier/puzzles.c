/* Generated puzzles that a beginner wins as Red against a side that stands still: each kind with its
   distances drawn at random, on both grids, with and without house rules. */
#include "turns.h"

#include "agents/agent.h"
#include "core/ai/estimate.h"
#include "lab/matchup.h"

/* A piece that nothing can reach, so that Blue is never broken. */
static void write_field(int width, int height, int limit, Text *out)
{
    text_printf(out, HEAD "board %d %d\nlimit %d\nties blue\ntroop post train move 0 power 1 worth 0\n",
                width, height, limit);
    text_printf(out, "blocked a%d:b%d b%d\npiece blue post a%d north\n", height - 1, height - 1, height,
                height);
}

static void far_quarry(Rng *rng, Text *out)
{
    int size = draw_between(rng, 8, 14);
    text_printf(out, HEAD "board %d %d\nlimit %d\nties blue\npiece blue wagon %c%d south\n", size, size,
                size + 10, 'a' + size - 1, size);
    text_add(out, "piece red cavalry a1 north\npiece red cavalry b1 north\npiece red cavalry c1 north\n");
}

static void gun_out_of_range(Rng *rng, Text *out)
{
    int height = draw_between(rng, 9, 14);
    text_printf(out, HEAD "board 7 %d\nlimit 99\nties blue\ntroop stores train move 0 power 1\n", height);
    text_printf(out, "piece red light-gun d1 north\npiece blue stores %c%d south\n",
                'a' + draw_between(rng, 1, 5), height);
}

/* A wall of blocked squares has a near gap, which the piece fills, and a far one. */
static void plugged_gap(Rng *rng, const char *plug, Text *out)
{
    int gap = 'c' + draw_between(rng, 3, 7);
    write_field(11, 9, 16, out);
    text_printf(out, "blocked a4:b4 d4:%c4 %c4:k4\nobjective d7 3 blue\n%s\n", gap - 1, gap + 1, plug);
    text_printf(out, "piece red native-infantry %c1 north\n", 'a' + draw_between(rng, 0, 3));
}

static void fixed_friend(Rng *rng, Text *out)
{
    plugged_gap(rng, "troop redoubt maxim move 0 power 6\npiece red redoubt c4 north", out);
}

static void strong_enemy(Rng *rng, Text *out)
{
    plugged_gap(rng, "hill 2 c4\npiece blue maxim c4 south", out);
}

static void two_exits(Rng *rng, Text *out)
{
    int height = draw_between(rng, 8, 20);
    write_field(8, height, height / 2 + draw_between(rng, 1, 8), out);
    text_printf(out,
                "objective a%d 3 blue\nexit red any 1 e1\nexit red any 5 e%d\npiece red infantry e2 north\n",
                height, height);
}

/* There is time for only one of the two, and the near one is not enough. */
static void far_prize(Rng *rng, Text *out)
{
    int moves = draw_between(rng, 4, 9);
    write_field(8, 2 * moves + 5, moves + 1, out);
    text_printf(out, "objective a%d 3 blue\nobjective e1 2\nobjective e%d 4\npiece red infantry e4 north\n",
                2 * moves + 5, 2 * moves + 4);
}

static void column(Rng *rng, Text *out)
{
    int height = draw_between(rng, 7, 11);
    write_field(7, height, height + 7, out);
    text_printf(out, "blocked a4:c%d e4:g%d\nobjective a%d 5 blue\nexit red wagon 2 d%d\n", height - 2,
                height, height, height);
    text_add(out, "piece red wagon d3 north\npiece red wagon d2 north\npiece red wagon e2 north\n");
}

static int result_of(const char *file, Agent *red, uint64_t seed)
{
    Session *session = open_text(file);
    Rng rng = rng_stream(seed, 1);
    agent_reset(red, seed);
    while (!stack_over(session_stack(session))) {
        const Frame *frame = top_frame(session);
        Action action = 0;
        if (frame->state->actor == DICE) {
            assert_true(session_roll(session, &rng, NULL, NULL));
            continue;
        }
        if (frame->state->actor == BLUE)
            action = frontier_stand_still(frame->scenario, frame->state, &rng);
        else
            assert_true(agent_decide(red, frame, NULL, &action));
        assert_true(session_apply(session, action, NULL, NULL));
    }
    int result = (int)top_frame(session)->state->result;
    session_close(session);
    return result;
}

static void assert_solves(const char *spec, int variants)
{
    static void (*const kinds[])(Rng *, Text *) = {far_quarry, gun_out_of_range, fixed_friend, strong_enemy,
                                                   two_exits,  far_prize,        column};
    Agent *agent = agent_new(spec, 0, NULL);
    for (int number = 0; number < variants * COUNT_OF(kinds); number++) {
        Text file = {0};
        Rng rng = rng_stream((uint64_t)number, 0);
        kinds[number % COUNT_OF(kinds)](&rng, &file);
        text_add(&file, number % 2 ? "grid hexes\n" : "");
        text_add(&file,
                 number % 4 > 1
                     ? "strength any 2\ntable aim 1-3 miss 4-6 hit\nshoot any-cavalry range 2 dice 1 on aim\n"
                     : "");
        if (result_of(text_string(&file), agent, (uint64_t)number) != RED)
            fail_msg("%s does not win\n%s", spec, text_string(&file));
        text_free(&file);
    }
    agent_free(agent);
}

static void the_veteran_solves_them(void **unused)
{
    (void)unused;
    assert_solves("veteran", 8);
}

static void the_marshal_does_no_worse(void **unused)
{
    (void)unused;
    assert_solves("marshal:nodes=600", 2);
}

static void a_hint_gives_the_plan(void **unused)
{
    (void)unused;
    assert_reason(
        HEAD
        "board 9 8\nblocked a4:b4 d4:f4 h4:i4\nlabel g4 the Ford\nobjective c7 3 blue\nlabel c7 the Mill\n"
        "piece red infantry c2 north\npiece blue maxim c4 south\n" RED_MOVES,
        "move c2 e2 east",
        "goes round the piece at c4 by g4 (the Ford), to reach c7 (the Mill) by sequence 7.");
}

/* The veteran turns the redoubt first, and the turn must not end there. */
static void no_plan_ends_the_turn_before_a_march_that_wins(void **unused)
{
    (void)unused;
    Session *session = open_text(
        HEAD "board 9 8\nlimit 14\nties blue\nblocked a4:b4 d4:f4 h4:i4 h8 i7\nobjective c7 3 blue\n"
             "troop redoubt maxim move 0 power 6\ntroop post train move 0 power 1 worth 0\n"
             "piece red infantry c2 north\npiece red redoubt c4 north\npiece blue post i8 north\n" RED_MOVES);
    const Frame *frame = top_frame(session);
    Action actions[32];
    size_t count =
        frontier_game.tactics->candidates(frame->scenario, frame->state, actions, COUNT_OF(actions));
    assert_int_equal(decision_of(actions[0]).from, square_at(2, 3));
    for (size_t i = 0; i < count; i++)
        assert_int_not_equal(actions[i], bare_action(END));
    session_close(session);
}

static double red_chance(int limit)
{
    Text file = {0};
    text_printf(&file,
                HEAD "limit %d\nties blue\npiece red cavalry a4 north\npiece red cavalry c1 north\n"
                     "piece red cavalry b4 north\npiece blue wagon l12 south\n" RED_MOVES,
                limit);
    Session *session = open_text(text_string(&file));
    double chance = evaluate(top_frame(session)->scenario, top_frame(session)->state, NULL);
    session_close(session);
    text_free(&file);
    return chance;
}

/* The wagon's side is 18 squares off, which is nine moves. */
static void chances_count_only_what_can_be_reached_in_time(void **unused)
{
    (void)unused;
    assert_true(red_chance(3) < 0.01);
    assert_true(red_chance(8) < 0.01);
    assert_true(red_chance(20) > 0.5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_veteran_solves_them),
        cmocka_unit_test(the_marshal_does_no_worse),
        cmocka_unit_test(no_plan_ends_the_turn_before_a_march_that_wins),
        cmocka_unit_test(a_hint_gives_the_plan),
        cmocka_unit_test(chances_count_only_what_can_be_reached_in_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
