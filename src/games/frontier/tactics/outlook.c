#include "games/frontier/tactics/outlook.h"

#include "games/frontier/fire.h"

int frontier_turns_left(const Setup *setup, const Position *position, int side)
{
    bool had_its_turn = position->first == side && position->common.mover != side;
    return setup->common.limit - position->common.round + !had_its_turn;
}

float frontier_lead(const Setup *setup, const Position *position, int side)
{
    int points[2];
    for (int of = RED; of <= BLUE; of++) {
        points[of] = position->loss_points[of] + position->exit_points[of];
        for (Slots set = position->hit[enemy_of(of)]; set; set = rest_of(set))
            points[of] += troop_of(setup, position, first_id(enemy_of(of), set))->worth;
    }
    for (int i = 0; i < setup->objective_count; i++) {
        int holder = likely_holder(setup, position, i);
        if (holder != NOBODY)
            points[holder] += setup->objectives[i].points;
    }
    int ties = (setup->common.ties == side) - (setup->common.ties == enemy_of(side));
    return (float)(points[side] - points[enemy_of(side)]) + 0.5F * (float)ties;
}

int frontier_best_exit(const Setup *setup, int side, int troop, Square square, int turns)
{
    const Troop *type = &setup->troops[troop];
    int best = -1;
    int nearest = FAR;
    for (int i = 0; i < setup->exit_count && turns > 0; i++) {
        const Exit *way = &setup->exits[i];
        if (way->side != side || (way->troop != ANY_TROOP && way->troop != troop) || !way->points)
            continue;
        int far = gait_of(setup, type)->to_exit[i][square];
        int gain = best < 0 ? 1 : way->points - setup->exits[best].points;
        if (far != FAR && far <= 2 * type->move * (turns - 1) && (gain > 0 || (gain == 0 && far < nearest))) {
            best = i;
            nearest = far;
        }
    }
    return best;
}

static void value_pieces(Outlook *outlook, int side, float scale)
{
    const Setup *setup = outlook->setup;
    const Position *position = outlook->position;
    const Doctrine *doctrine = outlook->doctrine;
    float margin = (float)greater(strength(position, side) - setup->forces[side].break_at, 1);
    float promise = outlook->unit * outlook->future;
    float shared = promise * (doctrine->body + doctrine->attrition / margin) +
                   outlook->unit * doctrine->last_stand / (margin * margin);
    int turns = side == outlook->side ? outlook->turns : outlook->enemy_turns;
    for (Slots set = position->standing[side]; set; set = rest_of(set)) {
        int id = first_id(side, set);
        const Piece *piece = &position->pieces[id];
        const Troop *troop = &setup->troops[piece->troop];
        float use = troop->range ? doctrine->gun + doctrine->gun_range * (float)lesser(troop->range, 10)
                                 : doctrine->muscle * (float)(troop->power - 1) / 4;
        float value = (float)troop->worth + shared + promise * use;
        int way =
            setup->exit_count ? frontier_best_exit(setup, side, piece->troop, piece->square, turns) : -1;
        if (way >= 0)
            value += doctrine->cargo * (float)setup->exits[way].points;
        outlook->values[id] = scale * value;
    }
}

static Prize prize_of(const Outlook *outlook, int index)
{
    const Setup *setup = outlook->setup;
    const Position *position = outlook->position;
    const Doctrine *doctrine = outlook->doctrine;
    Square square = setup->objectives[index].square;
    int enemy = enemy_of(outlook->side);
    int in_time = 0;
    int close = 0;
    for (Slots set = position->standing[enemy] | position->waiting[enemy]; set; set = rest_of(set)) {
        int id = first_id(enemy, set);
        const Troop *troop = troop_of(setup, position, id);
        Start start = start_of(setup, position, id, outlook->enemy_turns);
        int far = gait_of(setup, troop)->to_square[square][start.square];
        in_time += far <= 2 * troop->move * start.turns;
        close += far <= 2 * troop->move * lesser(start.turns - outlook->enemy_turns + 2, start.turns);
    }
    bool garrisoned = side_at(position, enemy, square);
    /* A friend that has yet to move may still walk out of it, so it does not count as holding it. */
    int holder = garrisoned ? enemy : position->holder[index];
    if (option(setup, OPTION_OBJECTIVES) && !garrisoned)
        holder = NOBODY;
    float rate = holder == enemy ? doctrine->seize : doctrine->claim;
    if (holder == outlook->side)
        rate = (in_time ? doctrine->guard : 0) + (close ? doctrine->guard_close : 0);
    return (Prize){rate * (float)setup->objectives[index].points,
                   1 + doctrine->escorts * (float)close + (garrisoned ? doctrine->stormers : 0)};
}

static float unit_of(const Setup *setup, const Doctrine *doctrine)
{
    return larger(setup->survey->mean_worth + doctrine->objective_stake * setup->survey->mean_prize, 0.25F);
}

void frontier_outlook(Outlook *outlook, const Setup *setup, const Position *position,
                      const Doctrine *doctrine)
{
    int side = position->common.mover;
    outlook->setup = setup;
    outlook->position = position;
    outlook->doctrine = doctrine;
    outlook->side = side;
    outlook->turns = frontier_turns_left(setup, position, side);
    outlook->enemy_turns = frontier_turns_left(setup, position, enemy_of(side));
    outlook->volleys = setup->common.limit - position->common.round + (position->phase == PHASE_DEPLOY);
    outlook->second = position->first != side;
    outlook->unit = unit_of(setup, doctrine);
    float ahead = (float)(outlook->turns + outlook->enemy_turns - 1) / 2;
    outlook->future = saturate(ahead, doctrine->horizon);
    /* A draw is not enough, so a side that is level feels a little behind. */
    outlook->need =
        saturate(0.25F - frontier_lead(setup, position, side), doctrine->lead_scale * outlook->unit);
    float daring = outlook->need * (doctrine->daring + doctrine->late_daring / (float)outlook->turns);
    value_pieces(outlook, side, 1);
    value_pieces(outlook, enemy_of(side), doctrine->base_daring * larger(1 + daring, 0.25F));
    for (int i = 0; position->phase != PHASE_FIRE && i < setup->objective_count; i++)
        outlook->prizes[i] = prize_of(outlook, i);
    outlook->mapped = 0;
    outlook->marked = false;
    if (position->phase != PHASE_FIRE)
        memset(outlook->approaches, 0, (size_t)(setup->height + 2) * STRIDE * sizeof(Approach));
}

static void add_approach(Approach *approach, int id, const Troop *troop)
{
    approach->who |= (uint16_t)(1U << (id & 15));
    if (troop->power > approach->power) {
        approach->power = troop->power;
        approach->id = (uint8_t)id;
    }
}

/* An enemy that is engaged by a piece that has moved can attack no other. */
static bool pinned(const Position *position, int id)
{
    Square square = position->pieces[id].square;
    for (uint64_t set = fronts_on(position, side_of(id), square); set; set = rest_of(set))
        if (!(position->fresh & slot_bit(piece_at(position, beside(square, first_of(set))))))
            return true;
    return false;
}

/* Whether the enemy could come beside the piece after both have moved. */
static bool within_striking(const Setup *setup, const Position *position, int enemy, int id)
{
    const Troop *troop = troop_of(setup, position, enemy);
    Square from = position->pieces[enemy].square;
    Square to = position->pieces[id].square;
    int reach = troop->move + troop_of(setup, position, id)->move + 1;
    return distance(from, to) <= reach || gait_of(setup, troop)->to_square[to][from] <= 2 * reach;
}

void frontier_map_approaches(Outlook *outlook, int id)
{
    const Setup *setup = outlook->setup;
    const Position *position = outlook->position;
    int side = enemy_of(outlook->side);
    Slots rest =
        outlook->enemy_turns ? position->standing[side] & ~position->guns[side] & ~outlook->mapped : 0;
    for (; rest; rest = rest_of(rest)) {
        int enemy = first_id(side, rest);
        if (id != NO_PIECE && !within_striking(setup, position, enemy, id))
            continue;
        outlook->mapped |= slot_bit(enemy);
        const Troop *troop = troop_of(setup, position, enemy);
        if (troop->power == 1 || pinned(position, enemy))
            continue;
        uint16_t squares[MOST_SQUARES];
        int count = frontier_open_squares(setup, position, enemy, squares);
        for (int i = 0; i < count; i++)
            add_approach(&outlook->approaches[squares[i]], enemy, troop);
    }
}

Approach frontier_approach_behind(const Outlook *outlook, int id)
{
    const Position *position = outlook->position;
    Square square = position->pieces[id].square;
    Approach approach = {0};
    for (Slots set = outlook->mapped; set; set = rest_of(set)) {
        int enemy = first_id(enemy_of(outlook->side), set);
        const Troop *troop = troop_of(outlook->setup, position, enemy);
        if (gait_of(outlook->setup, troop)->to_square[square][position->pieces[enemy].square] <=
                2 * troop->move &&
            !pinned(position, enemy))
            add_approach(&approach, enemy, troop);
    }
    return approach;
}

/* What a shot that fell on the square would be expected to gain. */
static float stake_in(const Outlook *outlook, Square square)
{
    int id = piece_at(outlook->position, square);
    if (id == NO_PIECE)
        return 0;
    const Troop *troop = troop_of(outlook->setup, outlook->position, id);
    float chance = (float)size_of(hitting_faces(troop, !ground_is(outlook->setup, square, WOOD | TOWN))) / 6;
    return side_of(id) == outlook->side ? -chance * outlook->values[id] : chance * outlook->values[id];
}

void frontier_mark_targets(Outlook *outlook)
{
    const Position *position = outlook->position;
    int enemy = enemy_of(outlook->side);
    for (Slots set = outlook->marked ? 0 : position->standing[enemy]; set; set = rest_of(set)) {
        Square square = position->pieces[first_id(enemy, set)].square;
        float own = stake_in(outlook, square);
        float around = 0;
        for (int facing = 0; facing < FACINGS; facing++)
            around += stake_in(outlook, beside(square, facing));
        /* With friends around it, a gunner aims off and hopes that the shot drifts on. */
        outlook->marks[first_of(set)] = larger(2 * own + around, own) / 6;
    }
    outlook->marked = true;
}
