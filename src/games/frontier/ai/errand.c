#include "games/frontier/ai/errand.h"

/* The friends that are nearer to an objective, and free to go there. */
static int rivals_for(const Outlook *outlook, int id, Square goal, int far)
{
    const Setup *setup = outlook->setup;
    const Position *position = outlook->position;
    int rivals = 0;
    Slots friends = position->standing[outlook->side] & ~position->guns[outlook->side] & ~slot_bit(id);
    for (; friends; friends = rest_of(friends)) {
        int friend = first_id(outlook->side, friends);
        const Troop *troop = troop_of(setup, position, friend);
        Square square = position->pieces[friend].square;
        int theirs = gait_of(setup, troop)->to_square[goal][square];
        bool posted = square != goal && setup->ground[square].objective;
        rivals += !posted & (troop->class != TRAIN) & (theirs < far + (friend < id));
    }
    return rivals;
}

/* `turns` are those that the piece may spend on the way. */
static Errand errand_to(Distances way, Square from, int allowance, int turns, float prize)
{
    float pace = 1 / (float)allowance;
    float moves = (float)way[from] * pace;
    return (Errand){.way = way,
                    .prize = prize / (1 + 0.4F * moves),
                    .pace = pace,
                    .start = way[from],
                    .deadline = allowance * greater(turns - 1, 0),
                    .slack = larger((float)turns - moves, 0)};
}

Errand frontier_mission(const Outlook *outlook, int id)
{
    const Setup *setup = outlook->setup;
    const Piece *piece = &outlook->position->pieces[id];
    const Troop *troop = &setup->troops[piece->troop];
    const Gait *gait = gait_of(setup, troop);
    int allowance = 2 * troop->move;
    Errand best = {0};
    if (!allowance)
        return best;
    int turns = outlook->turns + (outlook->position->phase == PHASE_DEPLOY);
    int way_out = frontier_best_exit(setup, outlook->side, piece->troop, piece->square, turns);
    if (way_out >= 0)
        best = errand_to(gait->to_exit[way_out], piece->square, allowance, turns - 1,
                         outlook->point * (float)setup->exits[way_out].points);
    if (way_out >= 0 && troop->class == TRAIN)
        return best;
    for (int i = 0; i < setup->objective_count; i++) {
        const Prize *prize = &outlook->prizes[i];
        Square goal = setup->objectives[i].square;
        int far = gait->to_square[goal][piece->square];
        if (far == FAR || far > allowance * turns + PLAIN_STEP)
            continue;
        Errand errand = errand_to(gait->to_square[goal], piece->square, allowance, turns, prize->value);
        if (errand.prize <= best.prize)
            continue;
        errand.goal = goal;
        errand.surplus = (float)(rivals_for(outlook, id, goal, far) + 1) - prize->wanted;
        errand.prize /= 1 + 0.5F * larger(errand.surplus, 0);
        if (errand.prize > best.prize)
            best = errand;
    }
    return best;
}

Errand frontier_quarry(const Outlook *outlook, int id)
{
    const Setup *setup = outlook->setup;
    const Position *position = outlook->position;
    const Troop *troop = troop_of(setup, position, id);
    const Gait *gait = gait_of(setup, troop);
    Square home = position->pieces[id].square;
    int enemy = enemy_of(outlook->side);
    Errand best = {0};
    if (!troop->move)
        return best;
    best.pace = 0.5F / (float)troop->move;
    for (Slots set = position->standing[enemy]; set; set = rest_of(set)) {
        int prey = first_id(enemy, set);
        Square square = position->pieces[prey].square;
        int far = gait->to_square[square][home];
        float gain = (float)troop->power * outlook->values[prey] -
                     (float)troop_of(setup, position, prey)->power * outlook->values[id];
        float prize = (0.4F + larger(gain, 0) / 6) / (1 + 0.6F * best.pace * (float)far);
        if (far != FAR && prize > best.prize) {
            best.prize = prize;
            best.goal = square;
        }
    }
    if (best.goal == NOWHERE)
        return best;
    best.way = gait->to_square[best.goal];
    best.halt = PLAIN_STEP * greater(troop->range - 1, 1);
    best.start = greater(best.way[home], best.halt);
    return best;
}
