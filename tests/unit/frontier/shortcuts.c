/* The fast ways agree with the plain ones: move tables with the search, and picking with listing. */
#include "table.h"

#include <math.h>

#include "games/frontier/rules/legal.h"
#include "games/frontier/rules/movement.h"
#include "games/frontier/rules/outcome.h"
#include "games/frontier/rules/paths.h"

/* Towns and roads give many routes to one square, and the crowd closes some of them. */
#define CROWDED                                                                                              \
    HEAD "board 7 7\ntown b2:e5\nroad a1 a7 g7\nriver f3\nriver-line c3/c4 d3/d4\nhill 2 f5\nblocked g1\n"   \
         "troop scouts cavalry move 5 power 3\nexit red any 1 a1:g2\npiece red command b2 north\n"           \
         "piece red infantry c2 north\npiece red cavalry d2 north\npiece red scouts e1 north\n"              \
         "piece red light-gun a2 north\npiece red field-gun f1 north\npiece blue command e6 south\n"         \
         "piece blue infantry c6 south\npiece blue cavalry d5 south\npiece blue maxim b6 south\n"

#define HEXES                                                                                                \
    HEAD "grid hexes\nboard 7 7\ntown b2:e5\nroad a1 a7 g4\nriver f3\nriver-line c3/c4\npiece red command "  \
         "b2 ne\n"                                                                                           \
         "piece red infantry c2 n\npiece red light-gun a2 n\npiece blue cavalry d5 sw\npiece blue maxim b6 " \
         "s\n"

static void step_at_random(Session *session, Rng *rng)
{
    const Frame *frame = top_frame(session);
    if (frame->state->actor == DICE)
        assert_true(session_roll(session, rng, NULL, NULL));
    else
        assert_true(session_apply(session, frontier_pick(frame->scenario, frame->state, rng), NULL, NULL));
}

static void assert_table_agrees(const Setup *setup, const Position *position, int id)
{
    uint16_t squares[MOST_SQUARES];
    Reach reach;
    int count = frontier_open_squares(setup, position, id, squares);
    int searched = 1;
    frontier_find_paths(setup, position, path_query_of(setup, position, id), &reach);
    for (int n = 0; n < square_count(setup); n++)
        searched += reached(&reach, nth_square(setup, n)) && !occupied(position, nth_square(setup, n));
    assert_int_equal(count, searched);
    for (int i = 0; i < count; i++)
        assert_true(squares[i] == reach.from || reached(&reach, squares[i]));
}

static void move_tables_agree_with_the_search(void **unused)
{
    (void)unused;
    static const char *const files[] = {
        CROWDED,
        CROWDED "option pass-friends yes\n",
        CROWDED "option sidestep yes\n",
        CROWDED "going any town stop\ngoing cavalry town 2\ngoing command hill never\n",
        HEXES,
        HEXES "option pass-friends yes\n"};
    for (int game = 0; game < 12; game++) {
        Session *session = open_text(files[game % COUNT_OF(files)]);
        Rng rng = rng_stream((uint64_t)game, 0);
        while (!stack_over(session_stack(session))) {
            const Frame *frame = top_frame(session);
            const Position *position = position_of(frame->state);
            for (Slots set = position->fresh; set; set = rest_of(set))
                assert_table_agrees(setup_of(frame->scenario), position, first_id(frame->state->mover, set));
            step_at_random(session, &rng);
        }
        session_close(session);
    }
}

static int compare_actions(const void *a, const void *b)
{
    return (*(const Action *)a > *(const Action *)b) - (*(const Action *)a < *(const Action *)b);
}

/* Pearson's test, at four standard deviations. */
static void assert_uniform(const char *file)
{
    enum { EACH = 150 };
    Session *session = open_text(file);
    const Frame *frame = top_frame(session);
    Action *actions = test_calloc(frame->scenario->most_actions, sizeof *actions);
    size_t count = frontier_list(frame->scenario, frame->state, actions);
    int *picks = test_calloc(count, sizeof *picks);
    Rng rng = rng_stream(count, 0);
    qsort(actions, count, sizeof *actions, compare_actions);
    for (size_t i = 0; i < EACH * count; i++) {
        Action action = frontier_pick(frame->scenario, frame->state, &rng);
        const Action *found = bsearch(&action, actions, count, sizeof *actions, compare_actions);
        assert_non_null(found);
        picks[found - actions]++;
    }
    double spread = 0;
    for (size_t i = 0; i < count; i++) {
        assert_in_range(picks[i], EACH * 2 / 3, EACH * 4 / 3);
        spread += (picks[i] - EACH) * (picks[i] - EACH) / (double)EACH;
    }
    assert_true(fabs(spread - (double)count) < 4 * sqrt(2 * (double)count));
    test_free(picks);
    test_free(actions);
    session_close(session);
}

static void picking_is_uniform_in_every_phase(void **unused)
{
    (void)unused;
    assert_uniform(CROWDED "deploy red a1:d2\n");
    assert_uniform(CROWDED);
    assert_uniform(CROWDED "play\nend\nroll 6 1\n");
    assert_uniform(CROWDED "shoot any range 6 dice 1 on power indirect\nshoot scouts range 1 dice 1 on "
                           "power\npinned d2\n" RED_MOVES);
    assert_uniform(HEXES);
    assert_uniform(HEXES "play\nend\nroll 6 1\n");
    assert_uniform(HEAD "option battles optional\npiece red infantry c4 north\npiece red infantry h4 north\n"
                        "piece blue infantry c5 south\npiece blue infantry h5 south\n" RED_MOVES "end\n");
}

static void the_largest_game_can_be_played(void **unused)
{
    (void)unused;
    static const char *const troops[] = {"infantry", "flyers", "siege-gun", "command"};
    Text file = {0};
    text_add(&file, HEAD "board 26 26\nlimit 1\ntown a8:z19\ntroop flyers cavalry move 9 power 3\n"
                         "troop siege-gun artillery move 0 power 1 range 50\n");
    for (int i = 0; i < MOST_PIECES; i++)
        text_printf(&file, "piece red %s %c%d north\npiece blue %s %c%d south\n", troops[i % 4], 'a' + i % 26,
                    10 - i / 26, troops[i % 4], 'a' + i % 26, 17 + i / 26);
    Session *session = open_text(text_string(&file));
    Rng rng = {1};
    text_free(&file);
    assert_refused(session, "umpire place red infantry a1 north", "at most 64 pieces");
    while (!stack_over(session_stack(session)))
        step_at_random(session, &rng);
    const Frame *frame = top_frame(session);
    assert_true(frontier_game.invariants(frame->scenario, frame->state, NULL));
    assert_true(session_action_count(session) > 100);
    session_close(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(move_tables_agree_with_the_search),
        cmocka_unit_test(picking_is_uniform_in_every_phase),
        cmocka_unit_test(the_largest_game_can_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
