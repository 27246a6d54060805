/* Looks back over a game: how the chances went, the worst decisions, and what the dice did. */
#ifndef REVIEW_REVIEW_H
#define REVIEW_REVIEW_H

#include "play/session.h"
#include "review/analysis.h"

enum { MOST_MISTAKES = 3, USUAL_EFFORT = 1500000 };

/* Every chance here is red's unless it says otherwise, and counts a draw as half a win. */
typedef struct ChancePoint {
    size_t step; /* the position after so many steps */
    int round;
    double chance;
} ChancePoint;

typedef struct Mistake {
    size_t step; /* the position in which it was made */
    int round;
    bool in_battle; /* of a campaign: the loss is then of the chance to win that battle */
    double loss;    /* of the side's own chance; 0 in an empty place */
    Text played, played_order, better, better_order;
    Text fault, reason; /* what was wrong with the one, and what is good about the other */
} Mistake;

typedef struct Review {
    Session *session;    /* borrowed, and moved about */
    ChancePoint *points; /* the start, each turn's start and the end */
    size_t point_count;
    Mistake mistakes[2][MOST_MISTAKES]; /* each side's, the worst first */
    double dice;    /* how far the rolls moved the chance, beyond what was to be expected */
    double other;   /* how far battles, rulings, a resignation and the skipped steps moved it */
    size_t skipped; /* the actions that there was no effort left to weigh */

    Analysis analysis;
    Turn turn;
    double allowance; /* the nodes that an ordinary game would take, at what this one's cost */
    double outside;   /* the chance after the last step that is accounted for */
    bool unsettled;   /* steps that count as `other` have been taken since */
    bool weighing, done, failed;
} Review;

/* `effort` is about how many nodes to spend on the whole game. The same game and effort always give the same
   review. NULL if memory runs out. */
Review *review_new(Session *session, int64_t effort);
void review_free(Review *review);
/* Works for a few milliseconds. True when it is done, or has failed for want of memory. */
bool review_work(Review *review);
/* From 0 to 1. */
double review_progress(const Review *review);

/* What is left of the change in the chance when the dice and the rest are taken out. */
double review_play(const Review *review);
/* The part of that which the listed mistakes account for. The rest of it is unexplained. */
double review_mistakes(const Review *review);

/* For a review that is done. web/src/features/review/types.ts gives the JSON's shape. */
void review_json(const Review *review, Json *json);
void review_prose(const Review *review, Text *out);

#endif
