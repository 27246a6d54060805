/* The network's inputs for one piece: what it is, who is near it, and what it could reach. */
#include "games/frontier/ai/encoder.h"

static void encode_friends(const BattleEncoder *encoder, int id, float *row)
{
    const Position *position = encoder->position;
    float close = 0, about = 0;
    int beside_it = 0;
    for (Slots set = position->standing[side_of(id)] & ~slot_bit(id); set; set = rest_of(set)) {
        int friend = first_id(side_of(id), set);
        int far = distance(encoder->setup, position->pieces[id].square, position->pieces[friend].square);
        float might = might_of(encoder->setup, position, friend) - 1;
        beside_it += far == 1;
        close += might * (float)(far <= 3);
        about += might * (float)greater(7 - far, 0);
    }
    row[ITEM_FRIENDS_BESIDE] = (float)beside_it / 2;
    row[ITEM_FRIENDS_CLOSE] = close / 10;
    row[ITEM_FRIENDS_ABOUT] = about / 50;
}

static void encode_foes(const BattleEncoder *encoder, int id, float *row)
{
    const Setup *setup = encoder->setup;
    const Position *position = encoder->position;
    const Troop *troop = troop_of(setup, position, id);
    Square square = position->pieces[id].square, nearest = NOWHERE;
    int enemy = enemy_of(side_of(id)), gap = 2 * LONGEST_SIDE, reachable = 0, hunters = 0;
    float close = 0, about = 0;
    for (Slots set = position->standing[enemy]; set; set = rest_of(set)) {
        const Piece *foe = &position->pieces[first_id(enemy, set)];
        const Troop *other = &setup->troops[foe->troop];
        int far = distance(setup, square, foe->square);
        nearest = far < gap ? foe->square : nearest;
        gap = lesser(gap, far);
        float might = might_of(setup, position, first_id(enemy, set)) - 1;
        close += might * (float)(far <= 4);
        about += might * (float)greater(9 - far, 0);
        reachable +=
            distances_of(setup, troop)->to_square[foe->square][square] <= 4 * troop->move + PLAIN_STEP;
        hunters +=
            is_fighter(profile_of(setup, position, first_id(enemy, set))) &&
            (distances_of(setup, other)->to_square[square][foe->square] <= 4 * other->move + PLAIN_STEP);
    }
    row[ITEM_ENEMY_NEAR] = 6 / (float)(gap + 2);
    row[ITEM_FOES_CLOSE] = close / 8;
    row[ITEM_FOES_ABOUT] = about / 50;
    row[ITEM_WITHIN_TWO_MOVES] = encoder->turns[side_of(id)] > 1 ? 2 * saturate((float)reachable, 2) : 0;
    row[ITEM_HUNTED] = encoder->turns[enemy] > 1 ? 2 * saturate((float)hunters, 2) : 0;
    row[ITEM_WATCHFUL] =
        gap <= 5 && position->pieces[id].facing == frontier_facing_toward(setup, square, nearest);
}

static void encode_exit(const BattleEncoder *encoder, int id, Start start, float *row)
{
    const Setup *setup = encoder->setup;
    const Troop *troop = troop_of(setup, encoder->position, id);
    int way = frontier_best_exit(setup, side_of(id), encoder->position->pieces[id].troop, start.square,
                                 start.turns);
    if (way < 0)
        return;
    int allowance = greater(2 * troop->move, 1), far = distances_of(setup, troop)->to_exit[way][start.square];
    int moves = (far + allowance - 1) / allowance;
    float points = (float)exit_stake(setup, way, encoder->position->pieces[id].troop);
    row[ITEM_EXIT] = in_units(encoder, points);
    row[ITEM_EXIT_NEAR] = row[ITEM_EXIT] * 3 / (float)(2 + moves);
    row[ITEM_EXIT_SLACK] = 2 * saturate((float)(start.turns - 1) - (float)far / (float)allowance, 1);
    row[ITEM_EXIT_DECISIVE] = turning(encoder, side_of(id), points);
}

/* Fills in the piece's row, and adds to its side's claims on each objective. */
static void encode_objectives(const BattleEncoder *encoder, int id, Start start, float *row,
                              float (*claims)[2][CLAIMS])
{
    const Setup *setup = encoder->setup;
    const Troop *troop = troop_of(setup, encoder->position, id);
    int side = side_of(id), allowance = 2 * troop->move;
    for (int i = 0; i < setup->objective_count && allowance; i++) {
        Square square = setup->objectives[i].square;
        int far = distances_of(setup, troop)->to_post[i][start.square];
        if (far == FAR || far > allowance * start.turns + PLAIN_STEP || start.turns <= 0)
            continue;
        int delay = encoder->turns[side] - start.turns;
        float moves = (float)far / (float)allowance + (float)delay, near = 2 / (1 + moves);
        float worth = in_units(encoder, (float)objective_stake(setup, encoder->position, i)),
              might =
                  might_of(setup, encoder->position, id) * expected_share(setup, encoder->position, id) / 5;
        float *claim = claims[i][side];
        if (far > 0)
            claim[CLAIM_SOONEST] = larger(claim[CLAIM_SOONEST], near);
        claim[CLAIM_NEXT_TURN] += !delay && far <= allowance + PLAIN_STEP ? might / 2 : 0;
        claim[CLAIM_IN_TWO] += far <= allowance * lesser(2 - delay, start.turns) ? might / 3 : 0;
        claim[CLAIM_IN_TIME] += far <= allowance * start.turns ? might / 5 : 0;
        claim[CLAIM_WEIGHT] += might * near / 3;
        if (likely_holder(setup, encoder->position, i) == side) {
            row[ITEM_TO_GUARD] = larger(row[ITEM_TO_GUARD], far ? worth * near : 0);
            continue;
        }
        if (!delay && far <= allowance && !occupied(encoder->position, square))
            row[ITEM_RAID] = larger(row[ITEM_RAID], worth);
        if (worth * near > row[ITEM_TO_TAKE]) {
            row[ITEM_TO_TAKE] = worth * near;
            row[ITEM_TO_TAKE_SLACK] = 2 * saturate((float)encoder->turns[side] - moves, 1);
        }
    }
}

void frontier_encode_piece(const BattleEncoder *encoder, int id, float *row, float (*claims)[2][CLAIMS])
{
    const Setup *setup = encoder->setup;
    const Position *position = encoder->position;
    const Troop *troop = troop_of(setup, position, id);
    int side = side_of(id);
    Start start = start_of(setup, position, id, encoder->turns[side]);
    const TroopProfile *profile = profile_of(setup, position, id);
    row[profile->fights ? ITEM_FIGHTER : profile->range ? ITEM_GUN : ITEM_BAGGAGE] = 1;
    row[ITEM_MIGHT] = is_fighter(profile) ? (profile->might - 5) * 0.7F : 0;
    row[ITEM_WOUNDS] = 4 * wounds_of(setup, position, id);
    row[ITEM_PINNED] = has(position->pinned[side], slot_of(id));
    row[ITEM_FIRE] = profile->fire / 3;
    row[ITEM_WEAR] = encoder->wear[side];
    row[ITEM_SPEED] = (float)(lesser(troop->move, 5) - 2) * 0.7F;
    row[ITEM_WORTH] = in_units(encoder, troop->worth);
    row[ITEM_RANGE] = (float)lesser(profile->range, 12) / 6;
    encode_objectives(encoder, id, start, row, claims);
    encode_exit(encoder, id, start, row);
    if (position->waiting[side] & slot_bit(id)) {
        row[ITEM_TO_COME] = 1 + saturate((float)(encoder->turns[side] - start.turns), 1);
        return;
    }
    float points = points_at(encoder, start.square);
    row[ITEM_HEIGHT] = setup->ground[start.square].level;
    row[ITEM_COVER] = ground_is(setup, start.square, setup->hiding);
    row[ITEM_ENGAGED] = (float)size_of(fronts_on(position, side, start.square));
    row[ITEM_ENGAGING] = engages(setup, position, side, start.square, position->pieces[id].facing);
    row[ITEM_POINTS] = in_units(encoder, points);
    row[ITEM_DECISIVE] = -turning(encoder, side, -(float)troop->worth - 2 * points);
    frontier_encode_danger(encoder, id, row);
    frontier_encode_attack(encoder, id, row);
    encode_friends(encoder, id, row);
    encode_foes(encoder, id, row);
}
