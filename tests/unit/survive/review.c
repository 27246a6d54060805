/* A review keeps to its allowance however large the game is, and says what it left out. */
#include <math.h>

#include "play/shipped.h"
#include "review/review.h"
#include "support/check.h"

static Session *random_game(const char *header)
{
    Session *session = open_text(header);
    Rng rng = {1};
    while (!stack_over(session_stack(session))) {
        const Frame *top = top_frame(session);
        assert_true(top->state->actor == DICE
                        ? session_roll(session, &rng, NULL, NULL)
                        : session_apply(session, top->scenario->game->pick(top->scenario, top->state, &rng),
                                        NULL, NULL));
    }
    return session;
}

static Review *review_within(Session *session, double allowance)
{
    Review *review = review_new(session, 1);
    assert_true(review->allowance == 1);
    review->allowance = allowance;
    while (!review_work(review))
        continue;
    return review;
}

static void steps_are_skipped_to_keep_to_the_allowance(void **state)
{
    (void)state;
    Session *session = random_game(shipped_find("border-war")->text);
    Review *review = review_within(session, 2000);
    Text prose = {0};
    review_prose(review, &prose);
    assert_in_range(review->skipped, 1, session_action_count(session) - 2);
    assert_in_range(review->analysis.spent, 4000, 12000);
    assert_contains(text_string(&prose), "too large to go over in full");
    text_free(&prose);
    review_free(review);

    /* What is skipped is put down to neither dice nor play. */
    review = review_within(session, -1);
    double change = review->points[review->point_count - 1].chance - review->points[0].chance;
    assert_int_equal(review->skipped, session_action_count(session));
    assert_true(fabs(change) > 0.01 && fabs(review->other - change) < 1e-9 && review->dice == 0);
    review_free(review);
    session_close(session);
}

static void a_large_board_is_allowed_fewer_nodes(void **state)
{
    (void)state;
    Session *session = random_game("sandtable 1\ngame frontier\nboard 26 26\nlimit 4\ntown a1:z26\n"
                                   "troop fast cavalry move 9 power 1\npiece red fast m9 north\n"
                                   "piece blue fast m18 south\n");
    Review *review = review_new(session, USUAL_EFFORT);
    assert_true(review->allowance < USUAL_EFFORT / 2.0);
    review_free(review);
    session_close(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_are_skipped_to_keep_to_the_allowance),
        cmocka_unit_test(a_large_board_is_allowed_fewer_nodes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
