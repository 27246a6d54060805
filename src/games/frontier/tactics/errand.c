#include "games/frontier/tactics/errand.h"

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
static Errand errand_to(const Outlook *outlook, Distances way, Square from, int allowance, int turns,
                        float prize)
{
    const Doctrine *doctrine = outlook->doctrine;
    float moves = (float)way[from] / (float)allowance;
    float slack = larger((float)turns - moves, 0);
    float appeal = prize / (1 + doctrine->remoteness * moves);
    return (Errand){.way = way,
                    .pull = appeal * (doctrine->march + doctrine->hurry / (1 + slack)) / (float)allowance,
                    .deadline = allowance * greater(turns - 1, 0),
                    .prize = appeal * doctrine->in_time};
}

Errand frontier_mission(const Outlook *outlook, int id)
{
    const Setup *setup = outlook->setup;
    const Doctrine *doctrine = outlook->doctrine;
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
        best = errand_to(outlook, gait->to_exit[way_out], piece->square, allowance, turns - 1,
                         doctrine->exit_prize * (float)setup->exits[way_out].points);
    if (way_out >= 0 && troop->class == TRAIN)
        return best;
    for (int i = 0; i < setup->objective_count; i++) {
        Square goal = setup->objectives[i].square;
        int far = gait->to_square[goal][piece->square];
        if (outlook->prizes[i].points == 0 || far == FAR || far > allowance * turns + PLAIN_STEP)
            continue;
        float surplus = (float)(rivals_for(outlook, id, goal, far) + 1) - outlook->prizes[i].wanted;
        float prize = outlook->prizes[i].points * (is_fighter(troop) ? 1 : doctrine->gun_errand) /
                      (1 + doctrine->crowding * larger(surplus, 0));
        Errand errand = errand_to(outlook, gait->to_square[goal], piece->square, allowance, turns, prize);
        errand.goal = goal;
        if (!best.way || errand.prize > best.prize)
            best = errand;
    }
    return best;
}

Errand frontier_quarry(const Outlook *outlook, int id)
{
    const Setup *setup = outlook->setup;
    const Position *position = outlook->position;
    const Doctrine *doctrine = outlook->doctrine;
    const Troop *troop = troop_of(setup, position, id);
    const Gait *gait = gait_of(setup, troop);
    int enemy = enemy_of(outlook->side);
    Errand best = {.deadline = FAR};
    if (!troop->move || troop->class == TRAIN)
        return best;
    float allowance = (float)(2 * troop->move);
    float keenness =
        outlook->unit * (troop->range ? doctrine->gun_hunt
                                      : doctrine->hunt * larger(1 + doctrine->hunt_need * outlook->need, 0));
    for (Slots set = position->standing[enemy]; set; set = rest_of(set)) {
        int prey = first_id(enemy, set);
        Square square = position->pieces[prey].square;
        int far = gait->to_square[square][position->pieces[id].square];
        float gain = (float)troop->power * outlook->values[prey] -
                     (float)troop_of(setup, position, prey)->power * outlook->values[id];
        float appeal = keenness + (troop->range ? 0 : doctrine->hunt_prey * larger(gain, 0) / 6);
        float pull = appeal / (allowance + doctrine->remoteness * (float)far);
        if (far != FAR && pull > best.pull) {
            best.pull = pull;
            best.goal = square;
        }
    }
    best.way = best.goal == NOWHERE ? NULL : gait->to_square[best.goal];
    best.halt = troop->range ? (int)(2 * doctrine->standoff * (float)troop->range) : PLAIN_STEP;
    return best;
}
