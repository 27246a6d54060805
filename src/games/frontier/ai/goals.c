/* Chooses a piece's goal and its target. */
#include "games/frontier/ai/goals.h"

int frontier_rivals_for(const Outlook *outlook, int id, int post, int far)
{
    const Setup *setup = outlook->setup;
    const Position *position = outlook->position;
    int rivals = 0;
    Slots friends = position->standing[outlook->side] & ~position->guns[outlook->side] & ~slot_bit(id);
    for (; friends; friends = rest_of(friends)) {
        int friend = first_id(outlook->side, friends);
        const TroopProfile *profile = profile_of(setup, position, friend);
        Square at = position->pieces[friend].square;
        int theirs = profile->distances->to_post[post][at];
        bool posted = theirs && (posts_at(setup, at) || !troop_of(setup, position, friend)->move);
        bool fit = wants_troop(setup, post, outlook->side)
                       ? counts_in_post(setup, post, outlook->side, position->pieces[friend].troop)
                       : !is_baggage(profile);
        rivals += !posted & fit & (theirs < far + (friend < id));
    }
    return rivals;
}

Goal frontier_goal_at(Distances way, Square from, int allowance, int turns, float prize)
{
    float pace = 1 / (float)allowance;
    float moves = (float)way[from] * pace;
    return (Goal){.way = way,
                  .prize = prize / (1 + 0.4F * moves),
                  .pace = pace,
                  .start = way[from],
                  .deadline = allowance * greater(turns - 1, 0),
                  .slack = larger((float)turns - moves, 0)};
}

Goal frontier_goal(const Outlook *outlook, int id)
{
    const Setup *setup = outlook->setup;
    const Piece *piece = &outlook->position->pieces[id];
    const Troop *troop = &setup->troops[piece->troop];
    const DistanceTable *table = distances_of(setup, troop);
    int allowance = 2 * troop->move;
    Goal best = {0};
    if (!allowance)
        return best;
    int turns = outlook->turns + (outlook->position->phase == PHASE_DEPLOY);
    int way_out = frontier_best_exit(setup, outlook->side, piece->troop, piece->square, turns);
    if (way_out >= 0)
        best = frontier_goal_at(table->to_exit[way_out], piece->square, allowance, turns - 1,
                                outlook->point * (float)exit_stake(setup, way_out, piece->troop));
    if (way_out >= 0 && is_baggage(profile_of(setup, outlook->position, id)))
        return best;
    for (int i = 0; i < setup->board_tables->post_count; i++) {
        const Prize *prize = &outlook->prizes[i];
        int far = table->to_post[i][piece->square];
        if (far == FAR || far > allowance * turns + PLAIN_STEP)
            continue;
        Goal goal = frontier_goal_at(table->to_post[i], piece->square, allowance, turns, prize->value);
        if (goal.prize <= best.prize)
            continue;
        goal.square = post_of(setup, i)->square;
        goal.surplus = (float)(frontier_rivals_for(outlook, id, i, far) + 1) - prize->wanted;
        goal.prize /= 1 + 0.5F * larger(goal.surplus, 0);
        if (goal.prize > best.prize)
            best = goal;
    }
    return best;
}

Goal frontier_target(const Outlook *outlook, int id)
{
    const Setup *setup = outlook->setup;
    const Position *position = outlook->position;
    const Troop *troop = troop_of(setup, position, id);
    const DistanceTable *table = distances_of(setup, troop);
    Square home = position->pieces[id].square;
    int enemy = enemy_of(outlook->side);
    Goal best = {0};
    if (!troop->move)
        return best;
    best.pace = 0.5F / (float)troop->move;
    float might = might_of(setup, position, id);
    for (Slots set = position->standing[enemy]; set; set = rest_of(set)) {
        int other = first_id(enemy, set);
        Square square = position->pieces[other].square;
        int far = table->to_square[square][home];
        float gain = might * outlook->values[other] - might_of(setup, position, other) * outlook->values[id];
        float prize = (0.4F + larger(gain, 0) / 6) / (1 + 0.6F * best.pace * (float)far);
        if (far != FAR && prize > best.prize) {
            best.prize = prize;
            best.square = square;
        }
    }
    if (best.square == NOWHERE)
        return best;
    best.way = table->to_square[best.square];
    best.halt = PLAIN_STEP * greater(profile_of(setup, position, id)->range - 1, 1);
    best.start = greater(best.way[home], best.halt);
    return best;
}
