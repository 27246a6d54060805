/* The plan above the single move. A side that is not winning must take enough in the time left, so some of
   its forces get an aim and a route to it, and are pressed to set out before it is too late. And a side must
   keep what it cannot afford to lose. */
#ifndef MARNON_AI_PLAN_H
#define MARNON_AI_PLAN_H

#include "games/marnon/ai/goals.h"
#include "games/marnon/ai/guard.h"

enum { MOST_AIMS = 3 };

typedef struct WarPlan {
    int goal_count, ward_count;
    WarGoal goals[MOST_AIMS];
    float pressures[MOST_AIMS]; /* the merit of a step toward each goal; 0 while there is time to spare */
    Ward wards[MOST_WARDS];
    float caution; /* the merit of making a ward safe */
    bool decisive; /* the first goal alone would put the side ahead */
    bool hurried;  /* there is little time to spare */
    bool binding;  /* a search has no cause to go against it */
} WarPlan;

void marnon_plan(const Appraisal *appraisal, WarPlan *plan);

/* Gives a plan that has no goals some, even where the veteran would do without. The side is not winning. */
void marnon_choose_goals(const Appraisal *appraisal, WarPlan *plan);

/* 1 for the goal's next step, and -1 for a decision that takes its figures elsewhere. */
float marnon_progress(const Appraisal *appraisal, const WarGoal *goal, Decision decision);
/* What a decision does for one ward, and for the whole plan. */
float marnon_ward_merit(const Appraisal *appraisal, const WarPlan *plan, int index, Decision decision);
float marnon_plan_merit(const Appraisal *appraisal, const WarPlan *plan, Decision decision);

#endif
