/* Confidence intervals, and the rule for when to stop. */
#include "lab/study/interval.h"

#include <math.h>

/* 95% of a normal distribution lies within this many deviations of its mean. */
static const double Z = 1.959963984540054;

static Interval within(Interval interval, double least, double most)
{
    interval.low = fmax(least, fmin(interval.low, interval.value));
    interval.high = fmin(most, fmax(interval.high, interval.value));
    return interval;
}

Interval interval_share(int64_t hits, int64_t trials)
{
    if (trials <= 0)
        return (Interval){0, 0, 1};
    double n = (double)trials, share = (double)hits / n;
    double centre = ((double)hits + Z * Z / 2) / (n + Z * Z);
    double margin = Z * sqrt(n * share * (1 - share) + Z * Z / 4) / (n + Z * Z);
    return within((Interval){share, centre - margin, centre + margin}, 0, 1);
}

/* The mean of values from -2 to 2, halved. A few imagined values at each end keep a short or one-sided run
   from passing for certainty, which is what keeps the coverage when a study stops on its interval's width. */
static Interval padded_mean(Moments moments, double imagined)
{
    if (moments.count <= 0)
        return (Interval){0, -1, 1};
    double n = (double)moments.count + 2 * imagined;
    double centre = (double)moments.sum / 2 / n;
    double variance = ((double)moments.squares / 4 + 2 * imagined) / n - centre * centre;
    double margin = Z * sqrt(variance / n);
    double mean = (double)moments.sum / 2 / (double)moments.count;
    return within((Interval){mean, centre - margin, centre + margin}, -1, 1);
}

/* With no draws this is Agresti and Coull's interval. */
Interval interval_score(int64_t wins, int64_t draws, int64_t losses)
{
    int64_t games = wins + draws + losses;
    Interval lead = padded_mean((Moments){games, 2 * (wins - losses), 4 * (wins + losses)}, Z * Z / 2);
    double score = games > 0 ? (double)(2 * wins + draws) / (double)(2 * games) : 0;
    return within((Interval){score, (1 + lead.low) / 2, (1 + lead.high) / 2}, 0, 1);
}

/* With no draws this is Bonett and Price's interval. */
Interval interval_paired(Moments half_points)
{
    return padded_mean(half_points, 1);
}

/* The 97.5th percentile of Student's t: a table while it is far from normal, then a series. */
static double student(int64_t freedom)
{
    static const double few[] = {12.706, 4.303, 3.182, 2.776, 2.571};
    if (freedom <= 5)
        return few[freedom - 1];
    double f = (double)freedom;
    return Z + (2.3723 + (2.8225 + 2.5558 / f) / f) / f;
}

Interval interval_mean(Moments moments)
{
    double n = (double)moments.count, mean = moments.count > 0 ? (double)moments.sum / n : 0;
    if (moments.count < 2)
        return (Interval){mean, mean, mean};
    double variance = fmax(0, ((double)moments.squares - n * mean * mean) / (n - 1));
    double margin = student(moments.count - 1) * sqrt(variance / n);
    return (Interval){mean, mean - margin, mean + margin};
}

Interval interval_count(Moments moments)
{
    return within(interval_mean(moments), 0, INFINITY);
}

static double root_of_squares(double a, double b)
{
    return sqrt(a * a + b * b);
}

Interval interval_difference(Interval first, Interval second)
{
    double value = first.value - second.value;
    return (Interval){value, value - root_of_squares(first.value - first.low, second.high - second.value),
                      value + root_of_squares(first.high - first.value, second.value - second.low)};
}

int64_t interval_next_look(int64_t games, double margin, double target)
{
    enum { FIRST_LOOK = 100, LEAST_STEP = 20, MOST_GROWTH = 4 };
    if (games < FIRST_LOOK)
        return FIRST_LOOK;
    if (margin <= target)
        return games;
    /* A margin falls with the root of the games. An early guess is rough, so it is not followed far. */
    double growth = fmin(margin * margin / (target * target), MOST_GROWTH);
    int64_t needed = (int64_t)((double)games * growth);
    return needed - needed % LEAST_STEP + LEAST_STEP;
}
