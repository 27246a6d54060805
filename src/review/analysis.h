/* Weighs one step of a game, in slices: what a decision threw away, or what a roll was worth. */
#ifndef REVIEW_ANALYSIS_H
#define REVIEW_ANALYSIS_H

#include "agents/search/halving.h"

typedef enum AnalysisStage {
    ANALYSIS_DONE,
    ANALYSIS_SEARCHING,  /* for a better action */
    ANALYSIS_CONFIRMING, /* that it is better, on fresh dice: the best of many is always flattered by its own
                          */
    ANALYSIS_FOLLOWING_UP, /* whether the better action could still follow the one played */
    ANALYSIS_ROLLING,
} AnalysisStage;

/* Start from {.effort}. */
typedef struct Analysis {
    int64_t effort; /* nodes for one step */
    AnalysisStage stage;
    Frame frame;
    uint64_t seed;
    int64_t nodes, spent; /* on a roll, and in all */
    Halving halving;
    Buffer buffer;
    bool failed; /* for want of memory */

    /* Of a decision. */
    Action played, better;
    double loss;           /* of the side's chance; 0 unless the better action is clearly so */
    const char *advantage; /* of the better action, to follow "it ", or NULL */

    /* Of a roll. */
    uint8_t faces[MOST_DICE];
    int pairs;
    double luck; /* the gain in red's chance over the mean of all rolls */
} Analysis;

/* The frame must stay as it is until analysis_work returns true. */
void analysis_begin_decision(Analysis *analysis, const Frame *frame, Action played, uint64_t seed);
/* Analysis.faces holds what fell. */
void analysis_begin_roll(Analysis *analysis, const Frame *frame, uint64_t seed);
bool analysis_work(Analysis *analysis);
void analysis_free(Analysis *analysis);

#endif
