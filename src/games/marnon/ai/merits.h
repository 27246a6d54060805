/* What a decision is worth to the side that does it, term by term, in CU. */
#ifndef MARNON_AI_MERITS_H
#define MARNON_AI_MERITS_H

#include "games/marnon/ai/appraisal.h"
#include "games/marnon/rules/decision.h"

typedef struct Merits {
    float prize;    /* areas taken */
    float safety;   /* less danger to our own areas and troops */
    float advance;  /* figures nearer to where they are wanted */
    float exchange; /* more figures destroyed than lost */
    float relief;   /* an enemy corps driven off or weakened */
    bool forlorn;   /* it is an attack that is not to be thought of */
} Merits;

static inline float merits_total(Merits merits)
{
    return merits.prize + merits.safety + merits.advance + merits.exchange + merits.relief;
}

/* A force taken out of an area, which is the same wherever it then goes. */
typedef struct Departure {
    Force force;
    int from;
    float safety, advance;
} Departure;

Departure marnon_depart(const Appraisal *appraisal, int from, Force force);
/* To an area with no enemy troops, however far. */
Merits marnon_weigh_march(const Appraisal *appraisal, const Departure *departure, int to);
/* From where the force stands. */
Merits marnon_weigh_attack(const Appraisal *appraisal, const Departure *departure, int to);
/* A march to `via`, and a second step from there. */
Merits marnon_weigh_ride(const Appraisal *appraisal, const Departure *departure, int via, int to);
/* Any legal decision, with no thought of a second step to follow. */
Merits marnon_weigh(const Appraisal *appraisal, Decision decision);

typedef struct BestRide {
    float worth;
    int then; /* the second step that is meant to follow, or NO_AREA */
} BestRide;

/* A mounted force's march to `via`, with whatever second step is best, which may be none. `tried` has the
   areas that it is already known to reach, which another road makes no better, and gains those found here. */
BestRide marnon_best_ride(const Appraisal *appraisal, const Departure *departure, int via, AreaSet *tried);

#endif
