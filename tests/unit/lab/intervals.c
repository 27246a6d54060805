/* The intervals hold a known truth about 95% of the time. Where the sum over all outcomes is short it is
   taken exactly; elsewhere a seeded sample is large enough to tell 94% from 95%. */
#include <math.h>

#include "core/rng.h"
#include "lab/study/interval.h"
#include "support/check.h"

static bool holds(Interval interval, double truth)
{
    return interval.low <= truth && truth <= interval.high;
}

static void assert_between(double value, double least, double most)
{
    if (!(value >= least && value <= most))
        fail_msg("%.4f is not from %.4f to %.4f", value, least, most);
}

static void assert_interval(Interval interval, double low, double high)
{
    assert_between(interval.low, low - 1e-4, low + 1e-4);
    assert_between(interval.high, high - 1e-4, high + 1e-4);
}

static void agrees_with_the_formulas_worked_separately(void **state)
{
    (void)state;
    assert_interval(interval_share(81, 263), 0.2553, 0.3662);
    assert_interval(interval_share(0, 20), 0, 0.1611);
    assert_interval(interval_difference(interval_share(56, 70), interval_share(48, 80)), 0.0524, 0.3339);
    /* 1 to 10: the mean is 5.5, its standard error 0.95743, and t is 2.26216. */
    Interval mean = interval_mean((Moments){10, 55, 385});
    assert_between(mean.high, 7.665, 7.667);
    assert_between(interval_count((Moments){10, 1, 1}).low, 0, 0);
}

static void says_nothing_without_games(void **state)
{
    (void)state;
    assert_interval(interval_share(0, 0), 0, 1);
    assert_interval(interval_score(0, 0, 0), 0, 1);
    assert_interval(interval_paired((Moments){0}), -1, 1);
    /* Ten draws, or ten equal pairs, are not yet a certainty. */
    assert_true(interval_margin(interval_score(0, 10, 0)) > 0.1);
    assert_true(interval_margin(interval_paired((Moments){10, 0, 0})) > 0.1);
}

static double log_term(int count, double chance)
{
    return count == 0 ? 0 : count * log(chance) - lgamma(count + 1);
}

static double chance_of(int wins, int draws, int losses, double win, double draw)
{
    return exp(lgamma(wins + draws + losses + 1) + log_term(wins, win) + log_term(draws, draw) +
               log_term(losses, 1 - win - draw));
}

static void a_share_is_covered(void **state)
{
    (void)state;
    for (int games = 50; games <= 800; games *= 4) {
        double total = 0;
        for (int percent = 2; percent < 100; percent += 2) {
            double truth = percent / 100.0, coverage = 0;
            for (int hits = 0; hits <= games; hits++)
                if (holds(interval_share(hits, games), truth))
                    coverage += chance_of(hits, 0, games - hits, truth, 0);
            assert_between(coverage, 0.92, 0.985);
            total += coverage;
        }
        assert_between(total / 49, 0.945, 0.955);
    }
}

static void a_score_with_draws_is_covered(void **state)
{
    (void)state;
    static const double cases[][2] = {{0.5, 0}, {0.4, 0.2}, {0.7, 0.1}, {0.15, 0.5}, {0.9, 0.04}};
    enum { GAMES = 200 };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        double win = cases[i][0], draw = cases[i][1], coverage = 0;
        for (int wins = 0; wins <= GAMES; wins++)
            for (int draws = 0; wins + draws <= GAMES; draws++)
                if (holds(interval_score(wins, draws, GAMES - wins - draws), win + draw / 2))
                    coverage += chance_of(wins, draws, GAMES - wins - draws, win, draw);
        assert_between(coverage, 0.94, 0.97);
    }
}

enum { REPEATS = 3000 };

static int half_points(double luck, double win, double draw)
{
    return luck < win ? 2 : luck < win + draw;
}

/* Half of the pairs share their luck, and the others part company. */
static int paired_difference(Rng *rng, double gain)
{
    double luck = rng_unit(rng), other = rng_below(rng, 2) ? luck : rng_unit(rng);
    return half_points(other, 0.4 + gain, 0.2) - half_points(luck, 0.4, 0.2);
}

/* With a gain of 0 this is how often a change that does nothing is called no different. */
static void a_paired_difference_is_covered(void **state)
{
    (void)state;
    Rng rng = {1};
    for (int gain = 0; gain <= 10; gain += 10) {
        int covered = 0;
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            Moments pairs = {0};
            while (pairs.count < 200)
                moments_add(&pairs, paired_difference(&rng, gain / 100.0));
            covered += holds(interval_paired(pairs), gain / 100.0);
        }
        assert_between(covered, 0.938 * REPEATS, 0.968 * REPEATS);
    }
}

static void a_mean_is_covered(void **state)
{
    (void)state;
    Rng rng = {2};
    for (int games = 8; games <= 200; games *= 25) {
        int covered = 0;
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            Moments lengths = {0};
            while (lengths.count < games)
                moments_add(&lengths, rng_below(&rng, 10) + rng_below(&rng, 10));
            covered += holds(interval_mean(lengths), 9);
        }
        assert_between(covered, 0.935 * REPEATS, 0.965 * REPEATS);
    }
}

static Interval score_until(Rng *rng, double win, double draw, double target)
{
    int64_t results[3] = {0}, games = 0;
    Interval score = interval_score(0, 0, 0);
    for (int64_t look = 0; (look = interval_next_look(games, interval_margin(score), target)) > games;) {
        for (; games < look; games++)
            results[half_points(rng_unit(rng), win, draw)]++;
        score = interval_score(results[2], results[1], results[0]);
    }
    return score;
}

/* A lopsided scenario is the hard case: a run of wins narrows the interval and so invites an early stop. */
static void stopping_on_the_width_keeps_the_coverage(void **state)
{
    (void)state;
    static const double cases[][3] = {{0.5, 0, 0.04}, {0.3, 0.3, 0.04}, {0.85, 0.05, 0.03}, {0.97, 0, 0.015}};
    Rng rng = {3};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        int covered = 0;
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            Interval score = score_until(&rng, cases[i][0], cases[i][1], cases[i][2]);
            assert_true(interval_margin(score) <= cases[i][2]);
            covered += holds(score, cases[i][0] + cases[i][1] / 2);
        }
        assert_between(covered, 0.935 * REPEATS, 0.97 * REPEATS);
    }
}

static void stopping_keeps_the_coverage_of_a_difference(void **state)
{
    (void)state;
    Rng rng = {4};
    int covered = 0;
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        Moments pairs = {0};
        for (int64_t look = 0;
             (look = interval_next_look(pairs.count, interval_margin(interval_paired(pairs)), 0.05)) >
             pairs.count;)
            while (pairs.count < look)
                moments_add(&pairs, paired_difference(&rng, 0));
        covered += holds(interval_paired(pairs), 0);
    }
    assert_between(covered, 0.935 * REPEATS, 0.968 * REPEATS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_the_formulas_worked_separately),
        cmocka_unit_test(says_nothing_without_games),
        cmocka_unit_test(a_share_is_covered),
        cmocka_unit_test(a_score_with_draws_is_covered),
        cmocka_unit_test(a_paired_difference_is_covered),
        cmocka_unit_test(a_mean_is_covered),
        cmocka_unit_test(stopping_on_the_width_keeps_the_coverage),
        cmocka_unit_test(stopping_keeps_the_coverage_of_a_difference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
