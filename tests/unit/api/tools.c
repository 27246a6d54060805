/* The public header's lab, review, generator and calculator, and what they refuse. */
#include <string.h>

#include "sandtable.h"
#include "support/check.h"

/* Red's objective is worth more, and nobody can move. */
static const char uneven[] =
    "sandtable 1\ngame frontier\nboard 3 3\nlimit 9\nblocked b1:b3 a3 c2\ntroop post infantry move 0 power "
    "1\n"
    "troop king command move 0 power 1\npiece red post a1 north\npiece blue post a2 south\n"
    "piece red king c1 north\npiece blue king c3 south\nobjective c1 2 red\nobjective c3 1 blue\n";

static sandtable_error error;

static sandtable_game *open_file(const char *file)
{
    sandtable_game *game = sandtable_open(file, strlen(file), &error);
    assert_non_null(game);
    return game;
}

static void expect_text(char *result, const char *part)
{
    assert_non_null(result);
    assert_contains(result, part);
    sandtable_free(result);
}

static void expect_refusal(const void *result, const char *part)
{
    assert_null(result);
    assert_int_equal(error.code, SANDTABLE_REFUSED);
    assert_contains(error.message, part);
}

static void a_study_reports_its_own_games_or_a_tally(void **unused)
{
    (void)unused;
    sandtable_game *game = open_file(uneven);
    expect_refusal(sandtable_study_open(game, "nobody", "random", 1, NULL, false, &error), "nobody");
    expect_text(sandtable_proposals(game, NULL, &error), "A limit of");
    char *variants = sandtable_sweep(game, "limit 1..2", NULL, &error);
    sandtable_study *study = sandtable_study_open(game, "random", "random", 1, variants, false, &error);
    sandtable_close(game);
    char *played = sandtable_study_play(study, 1, 20, &error);
    char *own = sandtable_study_report(study, NULL, 0, false, &error);
    expect_text(sandtable_study_report(study, strchr(played, '['), 0, false, &error), own);
    expect_text(sandtable_study_play(study, 21, 30, &error), "\"csv\":\"21,");

    expect_refusal(sandtable_study_play(study, 0, 5, &error), "numbered from 1");
    expect_refusal(sandtable_study_game(study, 3, 1, &error), "no such version");
    const char *const tallies[] = {"", "[]", "[1,2,3]", "[1,,", "[99999999999999999999"};
    for (int i = 0; i < COUNT_OF(tallies); i++)
        expect_refusal(sandtable_study_report(study, tallies[i], 0, false, &error), "not the counts");

    expect_text(sandtable_study_report(study, NULL, 0, false, &error), "\"games\":30,");
    expect_text(sandtable_study_files(study, &error), "limit 2");
    expect_text(sandtable_study_game(study, 1, 7, &error), "\nplay\n");
    sandtable_study_close(study);
    sandtable_free(variants);
    sandtable_free(played);
    sandtable_free(own);
}

static void a_balance_plays_its_own_batches(void **unused)
{
    (void)unused;
    sandtable_game *game = open_file(uneven);
    sandtable_study *study = sandtable_study_open(game, "random", "random", 1, NULL, false, &error);
    expect_refusal(sandtable_balance_open(study, 0, &error), "at least one game");
    sandtable_balance *balance = sandtable_balance_open(study, 200, &error);
    sandtable_study_close(study);
    sandtable_close(game);
    assert_false(sandtable_balance_advance(balance, "[1]", &error));
    while (sandtable_balance_advance(balance, NULL, &error))
        continue;
    assert_string_equal(error.message, "the balance is done");
    expect_text(sandtable_balance_state(balance, &error), "\"labels\":[\"");
    sandtable_balance_close(balance);
}

static void a_review_outlives_its_game(void **unused)
{
    (void)unused;
    sandtable_game *game = open_file(
        "sandtable 1\ngame frontier\nboard 5 5\npiece red infantry a1 north\npiece red infantry e1 north\n"
        "piece blue position-gun e5 north\nobjective a3 1 blue\nlimit 1\n"
        "play\nroll 1 6\nend\nmove a1 b1 east\nend\n");
    sandtable_review *review = sandtable_review_open(game, 0, &error);
    expect_text(sandtable_verify(game, &error), "\"fairness\":\"trust\"");
    sandtable_close(game);
    expect_refusal(sandtable_review_result(review, &error), "not finished");
    while (sandtable_review_work(review) < 1)
        continue;
    expect_text(sandtable_review_result(review, &error), "It missed the chance to take a3");
    sandtable_review_close(review);
}

static void a_scenario_is_generated_and_a_combat_calculated(void **unused)
{
    (void)unused;
    expect_text(sandtable_generators(&error), "\"game\":\"marnon\"");
    expect_refusal(sandtable_generate("marnon", 1, "huge", NULL, NULL, &error), "huge");
    char *file = sandtable_generate("frontier", 1, NULL, NULL, NULL, &error);
    sandtable_game *game = open_file(file);
    expect_text(sandtable_bench(game, 2, 1, &error), "\"games\":2,");
    sandtable_close(game);
    sandtable_free(file);

    expect_text(sandtable_calculator(&error), "\"name\":\"shot\"");
    expect_text(sandtable_calculate("attack terrain=town", &error), "The chance of taking the town is");
    expect_refusal(sandtable_calculate("battle supporters=lots", &error), "'lots'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_study_reports_its_own_games_or_a_tally),
        cmocka_unit_test(a_balance_plays_its_own_batches),
        cmocka_unit_test(a_review_outlives_its_game),
        cmocka_unit_test(a_scenario_is_generated_and_a_combat_calculated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
