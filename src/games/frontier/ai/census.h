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

enum { KEPT_SQUARES = 2 * MOST_SQUARES };

typedef struct Census {
    const Setup *setup;
    const Position *position;
    float unit;
    int volleys;
    ArmyCounts armies[2];

    /* The dearest answers, by id, which the network's inputs want too. */
    Slots aimed[2], routed[2];
    Aim aims[2 * MOST_PIECES];
    uint16_t firsts[2 * MOST_PIECES], counts[2 * MOST_PIECES];
    int square_count;
    uint16_t squares[KEPT_SQUARES + MOST_SQUARES];
} Census;

void frontier_census(Census *census, const Setup *setup, const Position *position);
/* The evaluation's features. It is in measure.c. */
void frontier_measure_census(const Census *census, float *values);
/* As frontier_open_squares. The list lasts until the next call. */
int frontier_census_squares(Census *census, int id, const uint16_t **squares);
/* The gun's best aim, with every piece worth the same. */
Aim frontier_census_aim(Census *census, int id);

/* The moves that the piece has left: not this turn's, if it has made it. */
static inline int moves_left(const Census *census, int id)
{
    const Position *position = census->position;
    bool spent = side_of(id) == position->common.mover && position->first != NOBODY &&
                 !(yet_to_move(position) & slot_bit(id));
    return census->armies[side_of(id)].turns - spent;
}

#endif
