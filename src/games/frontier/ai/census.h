/* What each army has and can do, counted alike for both sides, for the evaluation. */
#ifndef FRONTIER_AI_CENSUS_H
#define FRONTIER_AI_CENSUS_H

#include "games/frontier/ai/outlook.h"

/* One side's figures. */
typedef struct ArmyCounts {
    Slots present; /* on the board and not hit */
    int turns;
    float wounds; /* the points that its lost strength has brought the enemy nearer to */
    float pinned;
    float might, gun_might, to_come, margin, ground;
    float exits, exit_progress;             /* points */
    float battles, threats, shots, volleys; /* points */
    float guns_in_range, gap;
} ArmyCounts;

typedef struct Census {
    const Setup *setup;
    const Position *position;
    float unit;
    int volleys;
    ArmyCounts armies[2];
} Census;

void frontier_census(Census *census, const Setup *setup, const Position *position);

/* The moves that the piece has left: not this turn's, if it has made it. */
static inline int moves_left(const Census *census, int id)
{
    const Position *position = census->position;
    bool spent = side_of(id) == position->common.mover && position->first != NOBODY &&
                 !(yet_to_move(position) & slot_bit(id));
    return census->armies[side_of(id)].turns - spent;
}

#endif
