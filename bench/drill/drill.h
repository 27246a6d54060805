/* Trains the doctrine of Frontier's veteran by playing. Each piece draws its move with a chance that rises
   with its merit; a critic, which learns alongside, says how the game's prospects then changed; and the
   doctrine shifts toward the moves that did better than expected. */
#ifndef DRILL_H
#define DRILL_H

#include "games/frontier/ai/veteran.h"

/* ---- Scenarios to train on ---- */

enum { MOST_SCENARIOS = 1000 };

typedef struct Pool {
    int count, shipped; /* the shipped ones come first */
    Scenario *scenarios[MOST_SCENARIOS];
} Pool;

void pool_fill(Pool *pool, Rng *rng);
void pool_free(Pool *pool);

/* ---- Gradient ascent, by Adam ---- */

enum { MOST_NUMBERS = 4096 };

typedef struct Learner {
    float gradient[MOST_NUMBERS], mean[MOST_NUMBERS], square[MOST_NUMBERS];
    int steps;
} Learner;

/* Moves the numbers up the gradient that has been summed, and clears it. */
void learner_step(Learner *learner, float *numbers, int count, float rate);

/* ---- The critic: Red's chance, from the evaluation's features ---- */

typedef struct Verdict {
    Reckoning reckoning;
    float chance;
} Verdict;

/* `recruit` is the side that the recruit plays, or NOBODY. */
void critic_judge(const Critic *critic, const Frame *frame, int recruit, Verdict *verdict);
void critic_correct(const Critic *critic, const Verdict *verdict, float truth, Critic *gradient);

/* ---- One game ---- */

typedef struct Drill {
    Doctrine doctrine;
    Critic critic;
    Learner doctrine_learner, critic_learner;
    Rng rng;
} Drill;

/* Plays a game and adds to both learners' gradients. Gives Red's score. */
float drill_game(Drill *drill, const Scenario *scenario, int recruit);

#endif
