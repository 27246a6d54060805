/* Where the veteran sends a piece that has nothing better to do close by. */
#ifndef FRONTIER_ERRAND_H
#define FRONTIER_ERRAND_H

#include "games/frontier/tactics/outlook.h"

typedef struct Errand {
    Distances way; /* NULL if there is none */
    Square goal;   /* NOWHERE for an exit */
    float pull;    /* the gain from each half of a square nearer */
    int halt;      /* nearer than this is no better */
    int deadline;  /* from further than this, after its move, it would be too late */
    float prize;   /* lost if it is too late */
} Errand;

/* The objective or exit that most needs the piece. */
Errand frontier_mission(const Outlook *outlook, int id);
/* The enemy that it would most like to fight or shell. */
Errand frontier_quarry(const Outlook *outlook, int id);

/* Only differences between squares mean anything. */
static inline float errand_merit(const Errand *errand, Square square)
{
    if (!errand->way)
        return 0;
    int far = errand->way[square];
    return -errand->pull * (float)greater(far, errand->halt) - (far > errand->deadline ? errand->prize : 0);
}

#endif
