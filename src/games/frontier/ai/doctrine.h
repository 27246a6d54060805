/* How much each term counts in each situation. A garrison matters more in the last turn than in the first,
   and danger more to a gun than to a spearman; so the weights are worked out afresh for each piece, by way of
   a few moods, each of which the signs rouse and each of which shifts every weight. */
#ifndef FRONTIER_AI_DOCTRINE_H
#define FRONTIER_AI_DOCTRINE_H

#include "games/frontier/ai/terms.h"

enum { MOODS = 32 };

/* Only floats, so that the trainer can treat it as an array. */
typedef struct Doctrine {
    float temper[MOODS];
    float rouses[SIGNS][MOODS];
    float habit[TERMS];
    float shifts[MOODS][TERMS];
} Doctrine;

/* Learned from play, by `make drill`. */
extern const Doctrine frontier_doctrine;

typedef struct Judgement {
    float moods[MOODS];
    float weights[TERMS];
} Judgement;

static inline void judge(const Doctrine *doctrine, const float signs[SIGNS], Judgement *out)
{
    Judgement is;
    for (int mood = 0; mood < MOODS; mood++)
        is.moods[mood] = doctrine->temper[mood];
    for (int sign = 0; sign < SIGNS; sign++)
        for (int mood = 0; mood < MOODS; mood++)
            is.moods[mood] += signs[sign] * doctrine->rouses[sign][mood];
    for (int term = 0; term < TERMS; term++)
        is.weights[term] = doctrine->habit[term];
    for (int mood = 0; mood < MOODS; mood++) {
        if (is.moods[mood] <= 0) {
            is.moods[mood] = 0;
            continue;
        }
        for (int term = 0; term < TERMS; term++)
            is.weights[term] += is.moods[mood] * doctrine->shifts[mood][term];
    }
    *out = is;
}

#endif
