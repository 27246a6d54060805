/* A force's best route to each area in the time left: round what it cannot fight through, and over the rivers
   that can be bridged for it. */
#ifndef MARNON_AI_ROUTES_H
#define MARNON_AI_ROUTES_H

#include "games/marnon/ai/appraisal.h"

/* Time is counted in half moves, which are a mounted force's steps. The side's move in this turn runs from 0
   to 2, even if that is over. */
enum { THIS_MOVE = 0, SECOND_STEP = 1, NEXT_MOVE = 2 };

typedef struct Waypoint {
    float chance; /* of setting out and of winning the fights on the way; 0 if there is no way */
    float delay;  /* the moves that repulses are likely to add */
    float rank;   /* by which two routes are compared */
    uint16_t time;
    uint8_t previous; /* NO_AREA where the route begins */
    bool raised;      /* it begins with a figure that has yet to be raised */
} Waypoint;

typedef struct Routes {
    Force force;
    Waypoint to[MOST_AREAS];
} Routes;

void marnon_clear_routes(const Appraisal *appraisal, Force force, Routes *routes);
/* Such a force can set out from the area at that time. */
void marnon_add_start(const Appraisal *appraisal, Routes *routes, int area, int time, bool raised);
/* `engineers` has the routes of those who could build its bridges, or is NULL. */
void marnon_find_routes(const Appraisal *appraisal, const Routes *engineers, Routes *routes);

static inline int moves_in(int time)
{
    return (time + 1) / 2;
}

#endif
