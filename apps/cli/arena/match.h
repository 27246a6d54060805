/* Two players meet in pairs of games: one scenario and one seed, with the sides swapped. */
#ifndef CLI_ARENA_MATCH_H
#define CLI_ARENA_MATCH_H

#include "cli/arena/openings.h"
#include "lab/study/interval.h"

/* All from the first player's side. */
typedef struct MatchScore {
    int64_t wins, draws, losses;
    Moments pairs; /* each pair's half points, less 2 */
} MatchScore;

typedef enum SprtResult { SPRT_OPEN, SPRT_STRONGER, SPRT_NOT_STRONGER } SprtResult;

/* Start from the first five members. */
typedef struct Match {
    const Openings *openings;
    const char *specs[2];
    int64_t pair_count;
    int threads;
    double target; /* the score that the sequential test sets against an even one; 0 for no test */

    MatchScore all, listed, generated;
    SprtResult verdict;
    /* For each player. A turn is all its decisions in one round, timed on the processor. */
    int64_t forfeits[2];
    double seconds[2], longest_turn[2];
} Match;

/* Pairs are counted in their order, so the result does not depend on the threads. Forfeits are reported on
   standard error as they happen. */
bool match_play(Match *match, Error *error);

Interval standing_score(const MatchScore *standing);
/* Wald's sequential probability ratio test, on the pairs' normal approximation, with 5% of errors each way.
 */
SprtResult sequential_test(Moments pairs, double target);

#endif
