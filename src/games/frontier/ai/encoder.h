/* The work of turning a battle into the evaluation network's inputs, and the inputs of each item. */
#ifndef FRONTIER_AI_ENCODER_H
#define FRONTIER_AI_ENCODER_H

#include "games/frontier/ai/census.h"

enum {
    /* Of a piece, and of an objective's garrison. */
    ITEM_FIGHTER,
    ITEM_GUN,
    ITEM_BAGGAGE,
    ITEM_MIGHT,
    ITEM_SPEED,
    ITEM_WORTH,
    ITEM_RANGE,
    ITEM_TO_COME,
    ITEM_HEIGHT,
    ITEM_COVER,
    ITEM_ENGAGED,
    ITEM_ENGAGING,
    ITEM_ASSAILANTS, /* that can attack it next turn: at least one, two and three */
    ITEM_FALLS = ITEM_ASSAILANTS + 3,
    ITEM_TAKES_ALONG,
    ITEM_LOSS,
    ITEM_TARGETS,
    ITEM_KILLS,
    ITEM_DIES,
    ITEM_GAIN,
    ITEM_TARGET_POINTS,
    ITEM_TARGET_WEAK,
    ITEM_WITHIN_TWO_MOVES, /* the enemies that it is, and then that are of it */
    ITEM_HUNTED,
    ITEM_ENEMY_NEAR,
    ITEM_FOES_CLOSE,
    ITEM_FOES_ABOUT,
    ITEM_FRIENDS_BESIDE,
    ITEM_FRIENDS_CLOSE,
    ITEM_FRIENDS_ABOUT,
    ITEM_WATCHFUL,
    ITEM_SHELLED,
    ITEM_IN_FIELD,
    ITEM_IN_RANGE,
    ITEM_SHOT,
    ITEM_MARKS,
    ITEM_MARKS_SOON,
    ITEM_POINTS, /* of the objective that it is, or stands on */
    ITEM_DECISIVE,
    ITEM_RAID,
    ITEM_TO_TAKE,
    ITEM_TO_TAKE_SLACK,
    ITEM_TO_GUARD,
    ITEM_EXIT,
    ITEM_EXIT_NEAR,
    ITEM_EXIT_SLACK,
    ITEM_EXIT_DECISIVE,
    /* Of an objective alone. */
    ITEM_OBJECTIVE,
    ITEM_OURS,
    ITEM_EMPTY,
    ITEM_CLAIMS, /* for each side, its own first */
                 /* A piece has no claims, so these take their place. */
    ITEM_WOUNDS = ITEM_CLAIMS,
    ITEM_PINNED,
    ITEM_FIRE,
    ITEM_WEAR,
    CLAIM_SOONEST = 0,
    CLAIM_ENTERS,
    CLAIM_NEXT_TURN,
    CLAIM_IN_TWO,
    CLAIM_IN_TIME,
    CLAIM_WEIGHT,
    CLAIMS,
};
_Static_assert(ITEM_CLAIMS + 2 * CLAIMS <= INPUT_WIDTH, "an item's inputs fit");

/* The best attack that a piece could lead, or suffer, in the next turn. */
typedef struct Assault {
    float gain;         /* to the attacker, in points */
    float dealt, taken; /* harm */
    int target;
} Assault;

typedef struct BattleEncoder {
    const Setup *setup;
    const Position *position;
    Census *census;
    int turns[2];
    float leads[2], wear[2];
    bool volleys;
    int entries[MOST_OBJECTIVES][2];    /* the ways into each in one move, for each side */
    Slots entrants[MOST_OBJECTIVES][2]; /* the pieces that have one */
    /* By id. */
    Slots assailants[2 * MOST_PIECES], targets[2 * MOST_PIECES];
    Slots fair_targets[2 * MOST_PIECES], easy_targets[2 * MOST_PIECES], marks[2 * MOST_PIECES];
    uint8_t open_sides[2 * MOST_PIECES];
    Assault led[2 * MOST_PIECES], suffered[2 * MOST_PIECES];
    float *row[2 * MOST_PIECES];
    /* By item: the id of a piece or the index of an objective. The pieces come first. */
    uint8_t subjects[MOST_ITEMS + 1];
    int piece_items;
} BattleEncoder;

static inline float in_units(const BattleEncoder *encoder, float points)
{
    return 3 * saturate(points, 2 * encoder->setup->board_tables->unit);
}

/* How far so many points would turn the side's lead. */
static inline float turning(const BattleEncoder *encoder, int side, float points)
{
    float doubt = encoder->setup->board_tables->unit / 2;
    return saturate(encoder->leads[side] + points, doubt) - saturate(encoder->leads[side], doubt);
}

static inline float points_at(const BattleEncoder *encoder, Square square)
{
    int objective = encoder->setup->ground[square].objective;
    return objective ? (float)objective_stake(encoder->setup, encoder->position, objective - 1) : 0;
}

/* ---- In inputs_attacks.c ---- */

/* Finds the best attack that each of the side's pieces could lead, and that each enemy could suffer. */
void frontier_find_attacks(BattleEncoder *encoder, int side);
void frontier_encode_danger(const BattleEncoder *encoder, int id, float *row);
void frontier_encode_attack(const BattleEncoder *encoder, int id, float *row);
/* Adds the guns' fire and the shooting to the pieces' rows, once all have one. */
void frontier_encode_fire(BattleEncoder *encoder);

/* ---- In inputs_pieces.c ---- */

/* Also adds to its side's claims on each objective. */
void frontier_encode_piece(const BattleEncoder *encoder, int id, float *row, float (*claims)[2][CLAIMS]);

/* ---- In inputs_relations.c ---- */

/* Once everything else is encoded. */
void frontier_encode_relations(const BattleEncoder *encoder, NetworkInputs *inputs);

#endif
