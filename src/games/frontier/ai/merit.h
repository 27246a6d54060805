/* What the veteran thinks of a piece standing in a square: a weighted sum of terms. */
#ifndef FRONTIER_AI_MERIT_H
#define FRONTIER_AI_MERIT_H

#include "games/frontier/ai/plan.h"

/* Another piece that is near enough to matter to the one being studied. */
typedef struct Neighbour {
    const Bearing *bearings; /* from it */
    uint16_t square;
    bool fighter;
    uint8_t id;
    uint8_t hunters; /* for an enemy: the other friends that are within a move of it */
} Neighbour;

/* An enemy that could shoot at it: as it stands, and after a move toward the piece if it could then shoot. */
typedef struct Shooter {
    Fighter now, next;
} Shooter;

enum { MOST_SHOOTERS = 8 };

/* One piece, under consideration. */
typedef struct PieceStudy {
    Outlook *outlook;
    int id;
    const Troop *troop;
    const TroopProfile *profile;
    Square home;
    float value;
    float gun_harm; /* of one hit */
    float held;     /* what the lead owes to its standing in an objective that has yet to pass */
    Goal goal, target;
    PiecePlan plan;
    Attackers behind;
    Nearest nearest; /* enemy */
    bool may_fight;  /* it has a battle to come this turn, unless it breaks contact */
    int friend_count, enemy_count, shooter_count;
    Shooter shooters[MOST_SHOOTERS];
    Neighbour friends[MOST_PIECES], enemies[MOST_PIECES];
    float inputs[POLICY_INPUTS];
    float weights[TERMS]; /* from the policy network */
} PieceStudy;

/* The terms of one square, and the merit of each facing there. */
typedef struct Merit {
    float of_square[FACING_TERMS];
    float of_facing[MOST_FACINGS][BATTLE_TERMS - FACING_TERMS];
    float of_battle[MOST_FACINGS][ORDER_TERMS - BATTLE_TERMS]; /* only for the facings in `fights` */
    unsigned fights;
    float total[MOST_FACINGS];
} Merit;

void frontier_study(PieceStudy *study, Outlook *outlook, int id);
/* Fills in those facings only. */
void frontier_merit(const PieceStudy *study, Square square, unsigned facings, Merit *merit);
/* All the terms of one facing. */
void frontier_terms(const Merit *merit, int facing, float terms[TERMS]);

/* ---- Each of these fills in its own terms ---- */

void frontier_square_terms(const PieceStudy *study, Square square, Merit *merit);
/* Of the enemy's guns and shooting. `friends` are those beside the square. */
void frontier_exposure_terms(const PieceStudy *study, Square square, int friends, Merit *merit);
/* Of its own gun or shooting. */
void frontier_fire_terms(const PieceStudy *study, Square square, unsigned facings, Merit *merit);
/* False, with no terms, for a battle that the side would decline. `danger` is the square's TERM_DANGER. */
bool frontier_battle_terms(const PieceStudy *study, Square square, int facing, float danger, float *terms);

/* What the lead would gain by a piece in the square. */
static inline float swing_at(const Outlook *outlook, Square square)
{
    float swing = 0;
    for (uint64_t set = posts_at(outlook->setup, square); set; set = rest_of(set))
        swing += outlook->prizes[first_of(set)].swing;
    return swing;
}

/* Whether it would fill the one square that other troops must hold to fire an event. */
static inline bool stands_in_the_way(const PieceStudy *study, Square square)
{
    const Outlook *outlook = study->outlook;
    for (uint64_t set = posts_at(outlook->setup, square); set; set = rest_of(set))
        if (outlook->prizes[first_of(set)].urgent && !post_of(outlook->setup, first_of(set))->large &&
            !counts_in_post(outlook->setup, first_of(set), outlook->side,
                            outlook->position->pieces[study->id].troop))
            return true;
    return false;
}

static inline int distance_to(const Neighbour *neighbour, Square square)
{
    return neighbour->bearings[bearing_index(square)].distance;
}

/* Charges each facing but the `guarded` ones with that much more harm. */
static inline void note_flank(const PieceStudy *study, unsigned guarded, float harm, Merit *merit)
{
    for (uint64_t set = any_facing(study->outlook->setup) & ~guarded; set; set = rest_of(set)) {
        float *term = &merit->of_facing[first_of(set)][TERM_FLANK - FACING_TERMS];
        *term = larger(*term, 2 * harm * study->value);
    }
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
    Bearing home = bearing_of(setup, square, study->home);
    return home.distance == 1 ? facings & ~(1U << home.facing) : facings;
}

#endif
