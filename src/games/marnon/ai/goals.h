/* Which areas a side that is not winning could still take in time, with what, and how likely that is. */
#ifndef MARNON_AI_GOALS_H
#define MARNON_AI_GOALS_H

#include "games/marnon/ai/routes.h"

enum { MOST_GOALS = 32 };

/* The next thing that some figures must do. */
typedef struct PlanStep {
    Verb verb; /* DO_MARCH, which may be an attack; DO_BRIDGE; DO_RAISE; or DO_END for none */
    int from, to;
    Force force;
    bool fights; /* the force will need its strength */
} PlanStep;

typedef struct WarGoal {
    int aim;
    PlanStep step;   /* of the force that is to take it */
    PlanStep helper; /* of the engineer or the leader whom that force needs */
    int banks[2];    /* of the first river to be bridged, or NO_AREA */
    int plug, by;    /* the garrison that the route goes round and an area on the way, or NO_AREA */
    int moves;       /* that it takes, counting this turn's */
    float delay;
    float chance;   /* as things stand */
    float hope;     /* allowing for what the enemy can do meanwhile */
    bool contested; /* he can do something */
} WarGoal;

/* Gives the number of goals, of which the most hopeful are kept. */
int marnon_find_goals(const Appraisal *appraisal, WarGoal goals[MOST_GOALS]);

/* The moves that there are to spare. */
static inline int slack_of(const Appraisal *appraisal, int moves)
{
    return appraisal->moves_left[0] + 1 - moves;
}

#endif
