/* What the veteran thinks of a piece standing in a square, as a sum of terms that can be put into words. */
#ifndef FRONTIER_MERIT_H
#define FRONTIER_MERIT_H

#include "games/frontier/battle.h"
#include "games/frontier/tactics/errand.h"

typedef enum Term {
    /* These depend on the square alone. */
    TERM_OBJECTIVE,
    TERM_MISSION,
    TERM_QUARRY,
    TERM_GROUND,
    TERM_SCREEN,
    TERM_DANGER,
    TERM_SHELLING,
    /* These depend on the facing too. */
    TERM_BATTLE,
    TERM_SHOT,
    TERM_WATCH,
    TERMS,
    FIRST_OF_FACING = TERM_BATTLE,
} Term;

/* One piece, under consideration. */
typedef struct Study {
    Outlook *outlook;
    int id;
    const Troop *troop;
    Square home;
    float value;
    Errand mission, quarry;
    Approach behind;
    Square nearest; /* enemy, or NOWHERE */
    bool may_fight; /* it has a battle to come this turn, unless it breaks contact */
} Study;

typedef struct Merit {
    float of_square[FIRST_OF_FACING];
    float of_facing[FACINGS][TERMS - FIRST_OF_FACING];
    float total[FACINGS];
} Merit;

Study frontier_study(Outlook *outlook, int id);
/* Fills in the terms of those facings only. */
void frontier_merit(const Study *study, Square square, unsigned facings, Merit *merit);
/* On the same scale, the merit of leaving the board for those points. */
float frontier_leaving_merit(const Study *study, int points);
/* What the mover can expect to gain from a battle at these powers, led from `from`. */
float frontier_battle_gain(const Outlook *outlook, int leader, Square from, int facing, Powers powers);

static inline float term_of(const Merit *merit, int facing, Term term)
{
    return term < FIRST_OF_FACING ? merit->of_square[term] : merit->of_facing[facing][term - FIRST_OF_FACING];
}

#endif
