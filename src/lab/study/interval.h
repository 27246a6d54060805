/* Estimates with 95% intervals, from whole-number counts that add up exactly in any order. Only sqrt is used,
   which rounds alike on every machine, so a rule that stops on an interval stops at the same game everywhere.
 */
#ifndef LAB_STUDY_INTERVAL_H
#define LAB_STUDY_INTERVAL_H

#include <stdint.h>

/* `value` is the plain share or mean, and 0 when there is no data. It always lies from `low` to `high`. */
typedef struct Interval {
    double value, low, high;
} Interval;

typedef struct Moments {
    int64_t count, sum, squares;
} Moments;

static inline void moments_add(Moments *moments, int64_t value)
{
    moments->count++;
    moments->sum += value;
    moments->squares += value * value;
}

/* The "plus or minus". */
static inline double interval_margin(Interval interval)
{
    return (interval.high - interval.low) / 2;
}

/* A chance, by Wilson's method. */
Interval interval_share(int64_t hits, int64_t trials);

/* A side's score, with a win as 1 and a draw as a half. */
Interval interval_score(int64_t wins, int64_t draws, int64_t losses);

/* The mean difference in score, from -1 to 1, over pairs of games that share their dice. Each pair adds its
   difference in half points, from -2 to 2. For a match in which the players swap sides, add one player's half
   points in both games less 2: his score is then (1 + difference) / 2. */
Interval interval_paired(Moments half_points);

/* The mean of anything else, by Student's t. Fewer than two values give an interval of no width. */
Interval interval_mean(Moments moments);
/* The same for something that is never negative. */
Interval interval_count(Moments moments);

/* The first less the second, when they come from different games, by Newcombe's method. */
Interval interval_difference(Interval first, Interval second);

/* For a study that runs until its widest margin is `target`: how many games it should have at its next look,
   having `games` now. Gives `games` when it may stop. The rule looks at the interval's width and never at
   where it lies, so stopping does not favour any answer. */
int64_t interval_next_look(int64_t games, double margin, double target);

#endif
