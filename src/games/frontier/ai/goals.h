/* Where the veteran sends a piece that has nothing better to do close by. */
#ifndef FRONTIER_AI_GOALS_H
#define FRONTIER_AI_GOALS_H

#include "games/frontier/ai/outlook.h"

typedef struct Goal {
    Distances way; /* NULL if there is none */
    Square square; /* NOWHERE for an exit */
    float prize;   /* its share, lessened by the distance */
    float pace;    /* the part of a move that half a square takes */
    int start;     /* how far it is now */
    int halt;      /* nearer than this is no better */
    int deadline;  /* from further than this, after its move, it would be too late */
    float slack;   /* turns to spare */
    float surplus; /* the friends that are nearer to it, beyond those that it calls for */
} Goal;

/* `turns` are those that the piece may spend on the way. */
Goal frontier_goal_at(Distances way, Square from, int allowance, int turns, float prize);
/* The friends that are nearer than `far` to a post, and free to go there. */
int frontier_rivals_for(const Outlook *outlook, int id, int post, int far);

/* The post or exit that most needs the piece. */
Goal frontier_goal(const Outlook *outlook, int id);
/* The enemy that it would most like to fight or shell. */
Goal frontier_target(const Outlook *outlook, int id);

/* How many moves nearer the square is than the piece's own. */
static inline float progress_of(const Goal *goal, Square square)
{
    if (!goal->way)
        return 0;
    return larger(goal->pace * (float)(goal->start - greater(goal->way[square], goal->halt)), -3);
}

#endif
