/* The balancer's sets of changes to a scenario, and the candidates for the next one. */
#ifndef LAB_BALANCE_CANDIDATES_H
#define LAB_BALANCE_CANDIDATES_H

#include "lab/study/study.h"

enum { MOST_ADJUSTMENTS = 8, MOST_CANDIDATES = 36, FINALISTS = 3 };

/* One change that a game proposed. */
typedef struct Adjustment {
    Text label, changes;
    int size;
} Adjustment;

/* It borrows its adjustments, so it may be copied. */
typedef struct ChangeSet {
    const Adjustment *adjustments[MOST_ADJUSTMENTS];
    int count;
    int64_t results[3]; /* of the games played with it so far */
} ChangeSet;

/* In the form of lab/variants/changes.h. */
void change_set_write(const ChangeSet *set, Text *changes);
/* How far Red's score is from a half, plus the share of draws beyond `draws_allowed`. */
double change_set_fault(const ChangeSet *set, double draws_allowed);
/* The fault, with a price on the size of the changes. The least cost is best. */
double change_set_cost(const ChangeSet *set, double draws_allowed);

/* Start from {0}. */
typedef struct Candidates {
    ChangeSet sets[MOST_CANDIDATES + MOST_ADJUSTMENTS + FINALISTS];
    int count;
    struct AdjustmentNode *kept; /* every adjustment that was ever proposed */
} Candidates;

/* Both enter sets near `base`, for the canonical `file`: each with one adjustment left out, or with one
   more that may help the side behind. */
bool candidates_enter_simpler(Candidates *candidates, const char *file, const ChangeSet *base, Error *error);
bool candidates_enter_further(Candidates *candidates, const char *file, const ChangeSet *base, Error *error);
/* Starts the next contest with the runners-up of the last, whose games still count: all of them, or only
   those that are smaller than `smaller_than` if that is given. */
void candidates_keep_runners_up(Candidates *candidates, const ChangeSet *smaller_than);
/* The candidates as Plan.variants. */
void candidates_write(const Candidates *candidates, Text *variants);
/* Puts the cheapest first, and drops all after the first `most`. */
void candidates_narrow(Candidates *candidates, int most, double draws_allowed);
void candidates_free(Candidates *candidates);

#endif
