/* A study: the versions of a scenario that are compared, and what is counted for each. It is immutable, so
   threads share it. */
#ifndef LAB_STUDY_STUDY_H
#define LAB_STUDY_STUDY_H

#include "lab/matchup.h"
#include "lab/study/interval.h"
#include "lab/study/occurrences.h"
#include "lab/variants/changes.h"

enum { MOST_GAMES = 1000000000 };

/* Players that only the caller can provide, such as other programs. Each thread opens a pair of its own. */
typedef struct ExternalPlayers {
    void *(*open)(const char *const specs[2], Clock *clock); /* NULL if memory runs out */
    /* Sets the matchup's sides and its watch, for a game that goes on from that session. */
    void (*seat)(void *pair, const Session *session, Matchup *matchup);
    void (*close)(void *pair);
} ExternalPlayers;

/* All that decides a study's games. Equal plans give equal counts on any machine. */
typedef struct Plan {
    const char *file; /* a game file; play goes on from its last action */
    const char *agents[2];
    uint64_t seed;
    /* For each variant a line "=LABEL", then its changes (lab/variants/changes.h). May be NULL. */
    const char *variants;
    bool try_still; /* between veterans, also play a sample in which each side stands still */
    const ExternalPlayers *external; /* plays both sides; NULL if both are built-in agents */
} Plan;

/* The original or a variant. */
typedef struct Version {
    Session *session;
    const Scenario *scenario;
    Text label;      /* empty for the original */
    Text difference; /* as changes_apply gives it */
    int kinds, places;
    Occurrence *occurrences;
    int occurrence_count;
    size_t offset; /* of its Counts in a tally */
} Version;

typedef struct Study {
    Plan plan; /* a copy, with the file in canonical form; try_still is cleared if it does not apply */
    Text strings[4];
    bool timed; /* a player thinks against the clock or is another program, so the seed may not fix the games
                 */
    Version versions[1 + MOST_VARIANTS]; /* the original first */
    int version_count;
    size_t tally_size;
} Study;

/* NULL, with the reason, if the file, an agent or a variant is refused. */
Study *study_open(const Plan *plan, Error *error);
void study_close(Study *study);

/* What is counted for one version. Every member is an int64_t, or is made of them. */
typedef struct Counts {
    int64_t results[3];                      /* by RED, BLUE and DRAW, as are all the threes here */
    int64_t endings[ENDING_RESIGNED + 1][3]; /* by Ending */
    Moments rounds, fights, captures, losses[2];
    int64_t bloodless; /* games with no fight and no loss */

    int64_t opened[2][3]; /* by the side that moved first in the first round played */
    /* For each game, Red's result (1, 0 or -1) times how many more rounds Red went first in than Blue. */
    Moments initiative;
    int64_t initiatives; /* the rounds in which somebody went first */

    int64_t still[2][3]; /* the sample in which that side stood still */

    /* This version less the original, game by game. The first two are in halves, for interval_paired. */
    Moments more_score, more_draws, more_rounds, more_fights, more_losses[2];
} Counts;

typedef struct PlaceCounts {
    int64_t losses[2], fights, captures[2];
    int64_t changed_hands; /* games in which it did so at least once */
} PlaceCounts;

typedef struct RoundCounts {
    int64_t results[3];
} RoundCounts;

/* A tally is Study.tally_size whole numbers, zero at first. Tallies merge by adding them up, in any order. */
typedef int64_t Tally;

/* NULL if memory runs out. Release it with free. */
Tally *tally_new(const Study *study);
void tally_merge(const Study *study, Tally *into, const Tally *from);
/* How many games of the original it holds. */
int64_t tally_games(const Tally *tally);

/* One version's share of a tally. */
typedef struct VersionTally {
    Counts *counts;
    Moments *kind_losses[2]; /* by side, then by kind: figures lost in a game */
    PlaceCounts *places;
    RoundCounts *last_round; /* by the round in which the game ended, from 0 to the limit */
    OccurrenceCounts *occurrences;
} VersionTally;

/* As with strchr, the caller may write through the result only if the tally is his to change. */
VersionTally version_tally(const Version *version, const Tally *tally);

static inline int64_t games_of(const int64_t results[3])
{
    return results[RED] + results[BLUE] + results[DRAW];
}

static inline Interval score_of(const int64_t results[3], int side)
{
    return interval_score(results[side], results[DRAW], results[enemy_of(side)]);
}

#endif
