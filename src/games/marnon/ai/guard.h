/* Keeps troops within reach of what a side cannot afford to lose, however far off the enemy still is. */
#ifndef MARNON_AI_GUARD_H
#define MARNON_AI_GUARD_H

#include "games/marnon/ai/appraisal.h"

enum { MOST_WARDS = 4, RAIDER_KINDS = 3, LUCKS = 3 };

/* An enemy force that can reach a ward in time. */
typedef struct Raider {
    Force force; /* empty if there is none */
    int from, moves;
    /* Our figures can be back before it if they are within so many steps, by each degree of luck with the
       initiative. */
    int leash[LUCKS];
    Force cover[LUCKS]; /* those that are */
    float held[LUCKS];  /* the chance that they hold the ward */
} Raider;

/* An area to be guarded. */
typedef struct Ward {
    int area;
    float weight;                 /* 1 if its loss would lose the war */
    int assaults;                 /* that all the raiders have time for */
    Raider raiders[RAIDER_KINDS]; /* the soonest troops, the soonest corps and the strongest */
    uint8_t steps[MOST_AREAS];
} Ward;

/* Gives the number of wards. Raiders who need more than `horizon` moves are left out. */
int marnon_find_wards(const Appraisal *appraisal, int horizon, Ward wards[MOST_WARDS]);
/* How much less likely the ward is to fall once the force has gone from one area to another. */
float marnon_cover_gained(const Appraisal *appraisal, const Ward *ward, int from, int to, Force force);

#endif
