/* The veteran's reading of a position, for the side that is to act: the time left, the need to attack, what
   each piece and objective is worth, and where the enemy can strike. It is made afresh for every decision. */
#ifndef FRONTIER_AI_OUTLOOK_H
#define FRONTIER_AI_OUTLOOK_H

#include "games/frontier/ai/exchange.h"
#include "games/frontier/ai/networks.h"
#include "games/frontier/ai/posts.h"
#include "games/frontier/ai/reserves.h"
#include "games/frontier/show/advice.h"

/* The enemies that could stand in a square in their next turn, ready to attack from it. */
typedef struct Attackers {
    uint8_t rank, id; /* of the strongest; rank 0 if there is none */
    uint16_t who;     /* a bit for each, by slot; slots 16 apart share one, which only understates a crowd */
} Attackers;

typedef struct Prize {
    float value;  /* of holding the post, to this side and now */
    float points; /* the objective's own */
    float wanted; /* how many pieces it calls for */
    float swing;  /* what taking it would add to the lead, in points of score */
    bool ours;
    bool urgent; /* each turn without it costs something */
} Prize;

typedef struct Outlook {
    const Setup *setup;
    const Position *position;
    const PolicyNetwork *policy;
    int side;
    Slots fresh;            /* its pieces that may still move or be set */
    bool scarce;            /* it has too few activations left for them all */
    bool rooted;            /* it is to play as the sentry, whose pieces only turn */
    bool opposed;           /* some enemy could come and do it harm */
    int most_attackers;     /* that the enemy's activations could bring against one piece */
    int turns, enemy_turns; /* still to come, with this one */
    int volleys;            /* firings still to come */
    /* Values and prizes are counted in ordinary pieces; this is one point of score. */
    float point;
    float future; /* from 0 in the last turn toward 1 */
    float lead;   /* in points of score, with the mean result of the battles that are set up */
    float doubt;  /* how far those battles may move it */
    float values[2 * MOST_PIECES];
    Prize prizes[MOST_POSTS];
    float inputs[SIDE_INPUTS];

    /* Worked out only when they are wanted. */
    Slots mapped; /* the enemies that are in `approaches` */
    Attackers approaches[CELLS];
    bool marked;
    float marks[MOST_PIECES]; /* the gain from a gun's shot at each enemy, if nothing hides it */
} Outlook;

void frontier_outlook(Outlook *outlook, const Setup *setup, const Position *position,
                      const PolicyNetwork *policy);
/* Adds to `approaches` the enemies that could attack the piece after its move, or all of them for NO_PIECE.
 */
void frontier_map_approaches(Outlook *outlook, int id);
/* Who could attack from the piece's own square once it has left. */
Attackers frontier_approach_behind(const Outlook *outlook, int id);
void frontier_mark_targets(Outlook *outlook);
/* What a gun's hit on each piece is worth, by id. */
void frontier_value_gun_hits(const Outlook *outlook, float values[2 * MOST_PIECES]);
/* From 0 toward 0.7 as the side nears exhaustion, and 1.5 once it is exhausted. */
float frontier_wear(const Setup *setup, const Position *position, int side);

/* The side's turns that are not yet over. */
int frontier_turns_left(const Setup *setup, const Position *position, int side);
/* The side's score less the enemy's, if the objectives passed now and stayed so, with what events can be
 * expected to add, and half a point for the winner of a tie.
 */
float frontier_lead(const Setup *setup, const Position *position, int side);

/* The best exit that the piece could leave by, in that many turns, from that square; or -1. */
int frontier_best_exit(const Setup *setup, int side, int troop, Square square, int turns);

/* The pieces that the guns have hit, and that are sure to be lost for it. */
static inline Slots doomed(const Setup *setup, const Position *position, int side)
{
    Slots lost = 0;
    for (Slots set = position->hit[side]; set; set = rest_of(set))
        lost |= (Slots)is_doomed(setup, position, first_id(side, set)) << first_of(set);
    return lost;
}

typedef struct Nearest {
    Square square; /* NOWHERE if the enemy has no piece on the board */
    int distance;
} Nearest;

static inline Nearest nearest_enemy(const Setup *setup, const Position *position, int id)
{
    const Bearing *bearings = bearings_from(setup, position->pieces[id].square);
    int enemy = enemy_of(side_of(id));
    Nearest nearest = {NOWHERE, 2 * LONGEST_SIDE};
    for (Slots set = position->standing[enemy]; set; set = rest_of(set)) {
        Square square = position->pieces[first_id(enemy, set)].square;
        if (bearings[bearing_index(square)].distance < nearest.distance)
            nearest = (Nearest){square, bearings[bearing_index(square)].distance};
    }
    return nearest;
}

enum { LAST_TURNS = 2, NEAR = 5 };

/* Whether the piece's move is likely to bear on what happens next. */
static inline bool is_at_the_front(const Outlook *outlook, int id)
{
    return outlook->turns <= LAST_TURNS ||
           (!profile_of(outlook->setup, outlook->position, id)->gun &&
            nearest_enemy(outlook->setup, outlook->position, id).distance <= NEAR);
}

static inline float prize_at(const Outlook *outlook, Square square)
{
    float value = 0;
    for (uint64_t set = posts_at(outlook->setup, square); set; set = rest_of(set))
        value += outlook->prizes[first_of(set)].value;
    return value;
}

/* What harm to the enemy is worth. One in an objective is worth more. */
static inline float target_value(const Outlook *outlook, int enemy)
{
    return outlook->values[enemy] + prize_at(outlook, outlook->position->pieces[enemy].square) / 2;
}

/* From -1 to 1: how surely the side would be ahead if its lead changed by that much. */
static inline float standing_after(const Outlook *outlook, float change)
{
    return saturate(outlook->lead + change, outlook->doubt);
}

#endif
