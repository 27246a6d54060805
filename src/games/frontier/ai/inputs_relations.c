/* The network's relations: what each piece is to its friends, its enemies and the objectives. */
#include "games/frontier/ai/distances.h"
#include "games/frontier/ai/encoder.h"

/* How soon a piece can be in an objective. */
enum { REACH_HOLDS, REACH_ENTERS, REACH_ONE_MOVE, REACH_TWO_MOVES, REACH_FOUR_MOVES, REACHES };
/* An attack is impossible, poor, fair or easy. */
enum { ATTACK_GRADES = 4 };
enum { FURTHEST_FRIEND = 4, CLOSE_ENEMY = 3, FURTHEST_ENEMY = 7 };

/* The first kind of each group. */
enum {
    RELATION_OBJECTIVE = 1,                               /* by its side, and the reach */
    RELATION_CLAIMANT = RELATION_OBJECTIVE + 2 * REACHES, /* the same, as the objective sees it */
    RELATION_FRIEND = RELATION_CLAIMANT + 2 * REACHES,    /* by distance */
    RELATION_ATTACK = RELATION_FRIEND + FURTHEST_FRIEND,  /* by the grades of both, not both impossible */
    RELATION_FIRE = RELATION_ATTACK + ATTACK_GRADES * ATTACK_GRADES - 1, /* taken, given, or both */
    RELATION_ENEMY = RELATION_FIRE + 3,                                  /* any other, by distance */
    RELATION_END = RELATION_ENEMY + FURTHEST_ENEMY - CLOSE_ENEMY + 1,
};
_Static_assert((int)RELATION_END <= RELATION_KINDS, "the kinds of relation fit");

/* REACHES if it is further than any. */
static int reach_of(const BattleEncoder *encoder, int id, int objective)
{
    const Troop *troop = troop_of(encoder->setup, encoder->position, id);
    int far = distances_of(encoder->setup, troop)->to_post[objective][encoder->position->pieces[id].square];
    int move = 2 * troop->move, turns = encoder->turns[side_of(id)];
    if (far == 0)
        return REACH_HOLDS;
    if (far == FAR || !turns)
        return REACHES;
    if (has(encoder->entrants[objective][side_of(id)], slot_of(id)))
        return REACH_ENTERS;
    if (far <= move * lesser(turns, 2) + PLAIN_STEP)
        return far <= move + PLAIN_STEP ? REACH_ONE_MOVE : REACH_TWO_MOVES;
    return far <= move * lesser(turns, 4) ? REACH_FOUR_MOVES : REACHES;
}

static int attack_grade(const BattleEncoder *encoder, int id, int enemy)
{
    int slot = slot_of(enemy);
    return has(encoder->targets[id], slot) + has(encoder->fair_targets[id], slot) +
           has(encoder->easy_targets[id], slot);
}

static void relate_pieces(const BattleEncoder *encoder, int item, int other, int apart, NetworkInputs *inputs)
{
    int a = encoder->subjects[item], b = encoder->subjects[other];
    if (side_of(a) == side_of(b)) {
        if (apart <= FURTHEST_FRIEND) {
            add_relation(inputs, item, other, RELATION_FRIEND + apart - 1);
            add_relation(inputs, other, item, RELATION_FRIEND + apart - 1);
        }
        return;
    }
    int attacks = attack_grade(encoder, a, b), attacked = attack_grade(encoder, b, a);
    int shoots = has(encoder->marks[a], slot_of(b)), shot = has(encoder->marks[b], slot_of(a));
    if (attacks || attacked) {
        add_relation(inputs, item, other, RELATION_ATTACK + ATTACK_GRADES * attacks + attacked - 1);
        add_relation(inputs, other, item, RELATION_ATTACK + ATTACK_GRADES * attacked + attacks - 1);
    } else if (shoots || shot) {
        add_relation(inputs, item, other, RELATION_FIRE + 2 * shoots + shot - 1);
        add_relation(inputs, other, item, RELATION_FIRE + 2 * shot + shoots - 1);
    } else if (apart <= FURTHEST_ENEMY) {
        add_relation(inputs, item, other, RELATION_ENEMY + greater(apart - CLOSE_ENEMY, 0));
        add_relation(inputs, other, item, RELATION_ENEMY + greater(apart - CLOSE_ENEMY, 0));
    }
}

void frontier_encode_relations(const BattleEncoder *encoder, NetworkInputs *inputs)
{
    const Piece *pieces = encoder->position->pieces;
    for (int item = 0; item < encoder->piece_items; item++) {
        int id = encoder->subjects[item];
        if (pieces[id].square == NOWHERE)
            continue;
        for (int other = item + 1; other < encoder->piece_items; other++) {
            Square square = pieces[encoder->subjects[other]].square;
            if (square != NOWHERE)
                relate_pieces(encoder, item, other, distance(encoder->setup, pieces[id].square, square),
                              inputs);
        }
        for (int other = encoder->piece_items; other < inputs->count; other++) {
            int reach = reach_of(encoder, id, encoder->subjects[other]);
            if (reach == REACHES)
                continue;
            reach += inputs->sides[item] == inputs->sides[other] ? 0 : REACHES;
            add_relation(inputs, item, other, RELATION_OBJECTIVE + reach);
            add_relation(inputs, other, item, RELATION_CLAIMANT + reach);
        }
    }
}
