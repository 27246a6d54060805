/* Whole studies, mostly of a duel whose chances can be worked out by hand. */
#include <stdlib.h>
#include <string.h>

#include "lab/balance/balance.h"
#include "lab/report/report.h"
#include "play/shipped.h"
#include "support/check.h"

/* Neither piece can move, so each side's turn is one battle, at 4 against 2. Of its 36 rolls 16 win for Red,
   4 win for Blue, 8 remove both and 8 neither; a second battle that removes neither is a draw too. */
#define DUEL                                                                                                 \
    "sandtable 1\ngame frontier\nboard 2 2\nlimit 1\ntroop strong infantry move 0 power 4\n"                 \
    "troop weak infantry move 0 power 2\npiece red strong a1 north\npiece blue weak a2 south\n"
static const double DUEL_SCORE = 0.5 + (16 - 4) / 36.0 * (1 + 8 / 36.0) / 2;

#define APART                                                                                                \
    "sandtable 1\ngame frontier\nboard 4 12\nlimit 1\npiece red infantry a1 north\n"                         \
    "piece blue infantry d12 south\n"

typedef struct Sample {
    Study *study;
    TrialPlayer *player;
    Tally *tally;
    Findings findings;
} Sample;

static void play_into(const Sample *sample, int64_t first, int64_t last, Tally *tally)
{
    for (int64_t number = first; number <= last; number++)
        assert_true(trial_play(sample->player, number, tally, NULL));
}

static Sample sample_of(const char *file, const char *agent, const char *variants, int games)
{
    Error error;
    Sample sample = {.study = study_open(&(Plan){file, {agent, agent}, 7, variants, true, NULL}, &error)};
    if (!sample.study)
        fail_msg("%s", error.message);
    sample.player = trial_player_open(sample.study, NULL, NULL, NULL);
    sample.tally = tally_new(sample.study);
    sample.findings = (Findings){.study = sample.study, .tally = sample.tally};
    play_into(&sample, 1, games, sample.tally);
    return sample;
}

static void sample_free(Sample *sample)
{
    free(sample->tally);
    trial_player_close(sample->player);
    study_close(sample->study);
}

static bool holds(Interval interval, double truth)
{
    return interval.low <= truth && truth <= interval.high;
}

static void studies_run_until_a_margin_cover_the_true_score(void **state)
{
    (void)state;
    enum { STUDIES = 400 };
    Sample sample = sample_of(DUEL, "random", NULL, 0);
    sample.findings.target = 0.06;
    int covered = 0;
    for (int64_t study = 0, played = 0; study < STUDIES; study++) {
        memset(sample.tally, 0, sample.study->tally_size * sizeof(Tally));
        for (int64_t more = 0;
             (more = findings_next_look(&sample.findings, MOST_GAMES) - tally_games(sample.tally)) > 0;
             played += more)
            play_into(&sample, played + 1, played + more, sample.tally);
        assert_true(findings_margin(&sample.findings) <= 0.06);
        covered += holds(score_of(counts_of(&sample.findings, 0)->results, RED), DUEL_SCORE);
    }
    assert_in_range(covered, 0.92 * STUDIES, 0.98 * STUDIES);
    sample_free(&sample);
}

static void a_variant_is_judged_against_the_original(void **state)
{
    (void)state;
    Sample sample = sample_of(DUEL, "random",
                              "=same\n+limit 1\n=unused\n+option walls cover\n"
                              "=level\n+troop weak infantry move 0 power 4\n",
                              1000);
    for (int same = 1; same <= 2; same++) {
        assert_string_equal(judge_variant(&sample.findings, same, NULL), "no clear difference");
        assert_int_equal(counts_of(&sample.findings, same)->more_score.squares, 0);
    }
    assert_string_equal(judge_variant(&sample.findings, 3, NULL), "favours blue");
    assert_true(holds(interval_paired(counts_of(&sample.findings, 3)->more_score), 0.5 - DUEL_SCORE));
    assert_string_equal(judge_fairness(&sample.findings, 0, NULL), "favours red");
    assert_string_equal(judge_fairness(&sample.findings, 3, NULL), "even");
    sample_free(&sample);
}

static void a_score_is_judged_as_it_is_shown_and_by_the_band_that_is_drawn(void **state)
{
    (void)state;
    static const struct {
        int64_t results[3];
        const char *verdict, *sentence;
    } cases[] = {
        {{550, 450, 0}, "even", "It is near even, with a slight edge to Red."},
        {{450, 550, 0}, "even", "It is near even, with a slight edge to Blue."},
        {{5504, 4496, 0}, "even", "It is near even, with a slight edge to Red."},
        {{500, 500, 0}, "even", "It is even: each side wins about as often as the other."},
        {{110, 90, 0}, "even", "It looks even, though more games would make that surer."},
        {{551, 449, 0}, "favours red", "It favours Red: about 6 games in 10 go to Red and 4 to Blue."},
        {{310, 580, 110},
         "favours blue",
         "It favours Blue: about 6 games in 10 go to Blue, 3 to Red, and 1 is drawn."},
        {{990, 10, 0}, "favours red", "It heavily favours Red: nearly every game goes to Red."},
    };
    Sample sample = sample_of(DUEL, "random", NULL, 0);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text sentence = {0};
        memcpy(sample.tally, cases[i].results, sizeof cases[i].results);
        assert_string_equal(judge_fairness(&sample.findings, 0, &sentence), cases[i].verdict);
        assert_string_equal(text_string(&sentence), cases[i].sentence);
        text_free(&sentence);
    }
    sample_free(&sample);
}

static void a_few_games_prove_nothing(void **state)
{
    (void)state;
    Sample sample = sample_of(DUEL, "random", NULL, 3);
    assert_string_equal(judge_fairness(&sample.findings, 0, NULL), "unclear");
    sample_free(&sample);
}

/* At 6 against 6 both pieces fall. Attacking from the river Red has 5, and so loses one time in six. */
static void moving_first_is_given_its_worth(void **state)
{
    (void)state;
    Sample sample = sample_of(DUEL "river a1\ntroop strong infantry move 0 power 6\n"
                                   "troop weak infantry move 0 power 6\n",
                              "random", NULL, 2000);
    Interval opening, any_round;
    assert_true(opening_worth(counts_of(&sample.findings, 0), &opening));
    assert_true(initiative_worth(counts_of(&sample.findings, 0), &any_round));
    assert_true(holds(opening, -1 / 12.0) && opening.high < -0.05);
    assert_true(holds(any_round, -1 / 12.0) && any_round.high < -0.05);
    sample_free(&sample);
}

static void assert_tally_adds_up(const Sample *sample)
{
    const Version *version = &sample->study->versions[0];
    VersionTally part = version_tally(version, sample->tally);
    for (int side = RED; side <= BLUE; side++) {
        int64_t by_kind = 0, by_place = 0;
        for (int kind = 0; kind < version->kinds; kind++)
            by_kind += part.kind_losses[side][kind].sum;
        for (int place = 0; place < version->places; place++)
            by_place += part.places[place].losses[side];
        assert_int_equal(by_kind, part.counts->losses[side].sum);
        assert_int_equal(by_place, by_kind);
    }
    assert_true(part.counts->losses[RED].sum + part.counts->losses[BLUE].sum > 0);
    int64_t by_round = 0;
    for (int round = 0; round <= version->scenario->limit; round++)
        by_round += games_of(part.last_round[round].results);
    assert_int_equal(by_round, tally_games(sample->tally));
}

static void assert_written_game_is_the_one_counted(const Sample *sample, int64_t number)
{
    Text file = {0};
    Outcome counted = trial_outcomes(sample->player)[0];
    assert_true(trial_write_game(sample->player, 0, number, &file, NULL));
    Session *session = open_text(text_string(&file));
    const Frame *end = top_frame(session);
    assert_int_equal(end->state->result, counted.result);
    assert_int_equal(end->state->round, counted.rounds);
    for (int side = RED; side <= BLUE; side++)
        assert_int_equal(end->scenario->game->score(end->scenario, end->state, side), counted.score[side]);
    session_close(session);
    text_free(&file);
}

static void every_scenario_counts_alike_in_any_order(void **state)
{
    (void)state;
    for (const Shipped *shipped = shipped_scenarios; shipped->name; shipped++) {
        /* Quick play for each battle's terms would take most of this program's time. */
        if (strstr(shipped->text, "\nbattle-rules "))
            continue;
        Sample sample = sample_of(shipped->text, "recruit", NULL, 3);
        assert_tally_adds_up(&sample);
        assert_written_game_is_the_one_counted(&sample, 3);
        Tally *early = tally_new(sample.study), *late = tally_new(sample.study);
        play_into(&sample, 3, 3, late);
        play_into(&sample, 1, 2, early);
        tally_merge(sample.study, late, early);
        assert_memory_equal(late, sample.tally, sample.study->tally_size * sizeof(Tally));
        free(early);
        free(late);
        sample_free(&sample);
    }
}

static bool count_down(void *steps)
{
    return --*(int *)steps < 0;
}

static void a_trial_that_is_cut_short_counts_for_nothing(void **state)
{
    (void)state;
    Sample sample = sample_of(DUEL, "random", "=longer\n+limit 2\n", 0);
    Tally *nothing = tally_new(sample.study);
    int steps = 0, allowed = 0;
    TrialPlayer *player = trial_player_open(sample.study, NULL, count_down, &steps);
    for (; !trial_play(player, 1, sample.tally, NULL); steps = ++allowed)
        assert_memory_equal(sample.tally, nothing, sample.study->tally_size * sizeof(Tally));
    assert_true(allowed > 4);
    assert_int_equal(tally_games(sample.tally), 1);
    trial_player_close(player);
    free(nothing);
    sample_free(&sample);
}

static void list_kind(void *kinds, const char *kind, const char *sentence)
{
    (void)sentence;
    text_printf(kinds, "%s ", kind);
}

static void assert_warnings(const char *file, const char *agent, int games, const char *expected)
{
    Sample sample = sample_of(file, agent, NULL, games);
    Text kinds = {0};
    visit_warnings(&sample.findings, 0, list_kind, &kinds);
    assert_string_equal(text_string(&kinds), expected);
    text_free(&kinds);
    sample_free(&sample);
}

static void dull_scenarios_are_pointed_out(void **state)
{
    (void)state;
    assert_warnings(DUEL, "random", 100, "");
    assert_warnings(APART, "recruit", 100, "draws quiet ");
    /* Blue holds the objective from the start, and only a march would give Red its own. */
    assert_warnings(APART "objective d12 1 blue\n", "veteran", 300, "quiet still ");
    assert_warnings(APART "objective d12 1 blue\nobjective a3 2\n", "veteran", 300, "quiet ");
    assert_warnings(DUEL "play\nresign red\n", "random", 30, "note ");
}

static Balance *balanced(const char *file)
{
    Error error;
    Balance *balance =
        balance_open(&(Plan){.file = file, .agents = {"recruit", "recruit"}, .seed = 7}, 600, &error);
    assert_non_null(balance);
    while (balance_stage(balance) != BALANCE_DONE) {
        const Batch *batch = balance_batch(balance);
        /* The confirmation's seed has no part in the search. */
        assert_int_equal(batch->study->plan.seed == 7, balance_stage(balance) == BALANCE_CONFIRMING);
        Sample sample = {.player = trial_player_open(batch->study, NULL, NULL, NULL)};
        play_into(&sample, 1, batch->games, batch->tally);
        trial_player_close(sample.player);
        assert_true(balance_advance(balance, &error));
    }
    return balance;
}

static void balancing_finds_the_one_change_that_is_needed(void **state)
{
    (void)state;
    /* A fair duel, which settles the game only if Red's objective is worth one less. */
    Balance *balance = balanced("sandtable 1\ngame frontier\nboard 7 7\nlimit 9\nblocked b1:f7 a3:a6 g2:g6\n"
                                "troop post infantry move 0 power 1 worth 1\n"
                                "troop king command move 0 power 1 worth 0\n"
                                "piece red post a1 north\npiece blue post a2 south\n"
                                "piece red king g1 north\npiece blue king g7 south\n"
                                "objective g1 2 red\nobjective g7 1 blue\n");
    assert_true(balance_is_even(balance));
    assert_int_equal(balance_change_count(balance), 1);
    const char *file = balance_file(balance);
    assert_true(strstr(file, "objective g1 1 red\nobjective g7 1 blue\n") ||
                strstr(file, "objective g1 2 red\nobjective g7 2 blue\n"));
    balance_close(balance);
}

static void balancing_leaves_an_even_scenario_alone(void **state)
{
    (void)state;
    Balance *balance = balanced(DUEL "troop weak infantry move 0 power 4\n");
    assert_true(balance_is_even(balance));
    assert_int_equal(balance_change_count(balance), 0);
    balance_close(balance);
}

static void balancing_admits_failure(void **state)
{
    (void)state;
    Balance *balance = balanced(DUEL "blocked b1:b2\ntroop strong infantry move 0 power 6\n");
    assert_false(balance_is_even(balance));
    balance_close(balance);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(studies_run_until_a_margin_cover_the_true_score),
        cmocka_unit_test(a_variant_is_judged_against_the_original),
        cmocka_unit_test(a_score_is_judged_as_it_is_shown_and_by_the_band_that_is_drawn),
        cmocka_unit_test(a_few_games_prove_nothing),
        cmocka_unit_test(moving_first_is_given_its_worth),
        cmocka_unit_test(every_scenario_counts_alike_in_any_order),
        cmocka_unit_test(a_trial_that_is_cut_short_counts_for_nothing),
        cmocka_unit_test(dull_scenarios_are_pointed_out),
        cmocka_unit_test(balancing_finds_the_one_change_that_is_needed),
        cmocka_unit_test(balancing_leaves_an_even_scenario_alone),
        cmocka_unit_test(balancing_admits_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
