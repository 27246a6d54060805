/* Weighs one step of a game, in slices: what a decision threw away, or what a roll was worth. */
#ifndef REVIEW_CRITIC_H
#define REVIEW_CRITIC_H

#include "agents/search/halving.h"

typedef enum CriticStage {
    CRITIC_DONE,
    CRITIC_SEARCHING,  /* for a better action */
    CRITIC_CONFIRMING, /* that it is better, on fresh dice: the best of many is always flattered by its own */
    CRITIC_EXCUSING,   /* the action played, if the better one could still follow it */
    CRITIC_ROLLING,
} CriticStage;

/* Start from {.effort}. */
typedef struct Critic {
    int64_t effort; /* nodes for one step */
    CriticStage stage;
    Frame frame;
    uint64_t seed;
    int64_t nodes, spent; /* in this stage, and in all */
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
} Critic;

/* The frame must stay as it is until critic_work returns true. */
void critic_weigh_decision(Critic *critic, const Frame *frame, Action played, uint64_t seed);
/* Critic.faces holds what fell. */
void critic_weigh_roll(Critic *critic, const Frame *frame, uint64_t seed);
bool critic_work(Critic *critic);
void critic_free(Critic *critic);

#endif
