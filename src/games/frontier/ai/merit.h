/* What the veteran thinks of a piece standing in a square: a weighted sum of terms. */
#ifndef FRONTIER_AI_MERIT_H
#define FRONTIER_AI_MERIT_H

#include "games/frontier/ai/goals.h"
#include "games/frontier/rules/battle.h"

/* Another piece that is near enough to matter to the one being studied. */
typedef struct Neighbour {
    int8_t x, y;
    bool fighter;
    uint8_t id;
    uint8_t hunters; /* for an enemy: the other friends that are within a move of it */
} Neighbour;

/* One piece, under consideration. */
typedef struct PieceStudy {
    Outlook *outlook;
    int id;
    const Troop *troop;
    Square home;
    float value;
    float held; /* what the lead owes to its standing in an objective that has yet to pass */
    Goal goal, target;
    Attackers behind;
    Square nearest; /* enemy, or NOWHERE */
    bool may_fight; /* it has a battle to come this turn, unless it breaks contact */
    int friend_count, enemy_count;
    Neighbour friends[MOST_PIECES], enemies[MOST_PIECES];
    float inputs[POLICY_INPUTS];
    float weights[TERMS]; /* from the policy network */
} PieceStudy;

/* The terms of one square, and the merit of each facing there. */
typedef struct Merit {
    float of_square[FACING_TERMS];
    float of_facing[MOST_FACINGS][BATTLE_TERMS - FACING_TERMS];
    float of_battle[MOST_FACINGS][LEAVING_TERMS - BATTLE_TERMS]; /* only for the facings in `fights` */
    unsigned fights;
    float total[MOST_FACINGS];
} Merit;

void frontier_study(PieceStudy *study, Outlook *outlook, int id);
/* Fills in those facings only. */
void frontier_merit(const PieceStudy *study, Square square, unsigned facings, Merit *merit);
/* All the terms of one facing. */
void frontier_terms(const Merit *merit, int facing, float terms[TERMS]);
/* The merit of leaving the board for those points. `terms` may be NULL. */
float frontier_leaving_merit(const PieceStudy *study, int points, float terms[TERMS]);

/* ---- These two fill their own runs of an array that is indexed by Term. ---- */

void frontier_square_terms(const PieceStudy *study, Square square, float *terms);
/* False, with no terms, for a battle that the side would decline. `danger` is the square's TERM_DANGER. */
bool frontier_battle_terms(const PieceStudy *study, Square square, int facing, float danger, float *terms);

/* What the lead would gain by a piece in the square. */
static inline float swing_at(const Outlook *outlook, Square square)
{
    int objective = outlook->setup->ground[square].objective;
    return objective ? outlook->prizes[objective - 1].swing : 0;
}

static inline int distance_to(const Neighbour *neighbour, Square square)
{
    return abs(neighbour->x - x_of(square)) + abs(neighbour->y - y_of(square));
}

static inline Attackers approach_at(const PieceStudy *study, Square square)
{
    return square == study->home ? study->behind : study->outlook->approaches[square];
}

/* The facings from the square toward friends other than the piece itself. */
static inline unsigned friends_beside(const PieceStudy *study, Square square)
{
    const Setup *setup = study->outlook->setup;
    unsigned facings =
        enemies_beside(setup, study->outlook->position, enemy_of(study->outlook->side), square);
    return distance(setup, square, study->home) == 1
               ? facings & ~(1U << frontier_facing_toward(setup, square, study->home))
               : facings;
}

#endif
