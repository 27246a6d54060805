/* For the balancer: a set of changes to a scenario, and the shortlist of near sets that compete to succeed
 * it. */
#ifndef LAB_SHORTLIST_H
#define LAB_SHORTLIST_H

#include "lab/study.h"

enum { MOST_ADJUSTMENTS = 8, MOST_ENTRANTS = 36, FINALISTS = 3 };

/* One lever pulled. */
typedef struct Adjustment {
    Text label, changes;
    int size;
} Adjustment;

/* It borrows its adjustments, so it may be copied. */
typedef struct Recipe {
    const Adjustment *adjustments[MOST_ADJUSTMENTS];
    int count;
    int64_t results[3]; /* of the games played with it so far */
} Recipe;

/* In the form of lab/changes.h. */
void recipe_write(const Recipe *recipe, Text *changes);
/* How far Red's score is from a half, plus the share of draws beyond `draws_allowed`. */
double recipe_fault(const Recipe *recipe, double draws_allowed);
/* The fault, with a price on the size of the changes. The least cost is best. */
double recipe_cost(const Recipe *recipe, double draws_allowed);

/* Start from {0}. */
typedef struct Shortlist {
    Recipe entrants[MOST_ENTRANTS + MOST_ADJUSTMENTS + FINALISTS];
    int count;
    struct Kept *kept; /* every adjustment that was ever proposed */
} Shortlist;

/* Both enter recipes near `base`, for the canonical `file`: each with one adjustment left out, or with one
   more that may help the side behind. */
bool shortlist_enter_simpler(Shortlist *shortlist, const char *file, const Recipe *base, Error *error);
bool shortlist_enter_further(Shortlist *shortlist, const char *file, const Recipe *base, Error *error);
/* Starts the next contest with the runners-up of the last, whose games still count: all of them, or only
   those that are smaller than `smaller_than` if that is given. */
void shortlist_keep_runners_up(Shortlist *shortlist, const Recipe *smaller_than);
/* The entrants as Plan.variants. */
void shortlist_write(const Shortlist *shortlist, Text *variants);
/* Puts the cheapest first, and drops all after the first `most`. */
void shortlist_narrow(Shortlist *shortlist, int most, double draws_allowed);
void shortlist_free(Shortlist *shortlist);

#endif
