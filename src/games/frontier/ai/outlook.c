/* Works out the values, the prizes and the threats of a position. */
#include "games/frontier/ai/outlook.h"

#include "games/frontier/ai/event_stakes.h"
#include "games/frontier/rules/pieces.h"
#include "games/frontier/rules/victory.h"

int frontier_turns_left(const Setup *setup, const Position *position, int side)
{
    bool had_its_turn = position->first == side && position->common.mover != side;
    return last_round(setup, position) - position->common.round + !had_its_turn;
}

float frontier_lead(const Setup *setup, const Position *position, int side)
{
    int points[2];
    for (int of = RED; of <= BLUE; of++) {
        points[of] = position->loss_points[of] + position->exit_points[of] + position->earned_points[of] +
                     position->common.awarded[of];
        for (Slots set = doomed(setup, position, enemy_of(of)); set; set = rest_of(set))
            points[of] += troop_of(setup, position, first_id(enemy_of(of), set))->worth;
    }
    for (int i = 0; i < setup->objective_count; i++) {
        int holder = likely_holder(setup, position, i);
        if (holder != NOBODY)
            points[holder] += objective_stake(setup, position, i);
    }
    int ties = (setup->common.ties == side) - (setup->common.ties == enemy_of(side));
    float lead = (float)(points[side] - points[enemy_of(side)]) + 0.5F * (float)ties;
    return setup->common.incidents ? lead + frontier_event_lead(setup, position, side) : lead;
}

int frontier_best_exit(const Setup *setup, int side, int troop, Square square, int turns)
{
    const Troop *type = &setup->troops[troop];
    int best = -1;
    int nearest = FAR;
    for (int i = 0; i < setup->exit_count && turns > 0; i++) {
        int points = setup->exits[i].side == side ? exit_stake(setup, i, troop) : 0;
        if (!points)
            continue;
        int far = distances_of(setup, type)->to_exit[i][square];
        int gain = best < 0 ? 1 : points - exit_stake(setup, best, troop);
        if (far != FAR && far <= 2 * type->move * (turns - 1) && (gain > 0 || (gain == 0 && far < nearest))) {
            best = i;
            nearest = far;
        }
    }
    return best;
}

float frontier_wear(const Setup *setup, const Position *position, int side)
{
    if (!setup->forces[side].exhausted_at)
        return 0;
    Attrition attrition = frontier_attrition(setup, position, side);
    float share = (float)attrition.lost / (float)greater(attrition.limit, 1);
    return position->exhausted[side] || share >= 1 ? 1.5F : 0.1F + 0.6F * share * share;
}

/* One side's sums. */
typedef struct ForceTotals {
    float might, fire, guns, to_come, cargo, margin;
    bool active; /* some piece can both move and do harm */
} ForceTotals;

static void count_reserves(const Outlook *outlook, int side, ForceTotals *totals)
{
    totals->margin =
        larger(totals->margin + frontier_pieces_to_gain(outlook->setup, outlook->position, side), 1);
    totals->to_come = 0;
    for (Slots set = outlook->position->waiting[side]; set; set = rest_of(set))
        totals->to_come += expected_share(outlook->setup, outlook->position, first_id(side, set));
}

/* A piece is worth its points, what it may yet do, a share of its side's nearness to breaking, and most of
   any exit's points that it carries. */
static ForceTotals value_pieces(Outlook *outlook, int side)
{
    const Setup *setup = outlook->setup;
    const Position *position = outlook->position;
    ForceTotals totals = {.margin =
                              (float)greater(pieces_left(position, side) - setup->forces[side].break_at, 1),
                          .to_come = (float)size_of(position->waiting[side])};
    if (setup->reserves_offset)
        count_reserves(outlook, side, &totals);
    float shared = outlook->future * (0.2F + 0.5F / totals.margin) + 1.5F / (totals.margin * totals.margin);
    int turns = side == outlook->side ? outlook->turns : outlook->enemy_turns;
    for (Slots set = position->standing[side]; set; set = rest_of(set)) {
        int id = first_id(side, set);
        const Piece *piece = &position->pieces[id];
        const Troop *troop = &setup->troops[piece->troop];
        const TroopProfile *profile = profile_of(setup, position, id);
        float use =
            profile->gun ? 0.5F + 0.1F * (float)lesser(profile->range, 10) : 0.15F * (profile->might - 1);
        int way =
            setup->exit_count ? frontier_best_exit(setup, side, piece->troop, piece->square, turns) : -1;
        float cargo = way < 0 ? 0 : 0.7F * (float)exit_stake(setup, way, piece->troop) * outlook->point;
        float worth =
            troop->blind ? frontier_blind_worth(setup, position, piece->troop) : (float)troop->worth;
        outlook->values[id] =
            (worth + profile->loss_cost[side]) * outlook->point + shared + outlook->future * use + cargo;
        totals.might += might_of(setup, position, id) * expected_share(setup, position, id);
        totals.fire += profile->fire;
        totals.guns += profile->gun ? use : 0;
        totals.active |= troop->move && !is_baggage(profile);
        totals.cargo += cargo;
    }
    return totals;
}

static Prize prize_of(const Outlook *outlook, int index)
{
    const Setup *setup = outlook->setup;
    const Position *position = outlook->position;
    int enemy = enemy_of(outlook->side);
    int in_time = 0;
    int close = 0;
    for (Slots set = position->standing[enemy] | position->waiting[enemy]; set; set = rest_of(set)) {
        int id = first_id(enemy, set);
        const Troop *troop = troop_of(setup, position, id);
        Start start = start_of(setup, position, id, outlook->enemy_turns);
        int far = distances_of(setup, troop)->to_post[index][start.square];
        in_time += far <= 2 * troop->move * start.turns;
        close += far <= 2 * troop->move * lesser(start.turns - outlook->enemy_turns + 2, start.turns);
    }
    bool garrisoned = is_garrisoned(setup, position, enemy, index);
    float wanted = 1 + 0.4F * (float)close + (float)garrisoned;
    if (index >= setup->objective_count) {
        float stake = frontier_post_stake(setup, position, outlook->side, index);
        float points = stake * outlook->point;
        return (Prize){points, points, wanted, .swing = stake / 2, .urgent = stake > 0};
    }
    /* A friend that has yet to move may still walk out of it, so it does not count as holding it. */
    int holder = option(setup, OPTION_OBJECTIVES) ? NOBODY : position->holder[index];
    float stakes = garrisoned || holder == enemy || in_time ? 1 : 0.5F;
    if (holder == outlook->side && !garrisoned)
        stakes = (in_time ? 0.35F : 0) + (close ? 0.45F : 0);
    int stake = objective_stake(setup, position, index);
    float points = (float)stake * outlook->point;
    bool ours = holder == outlook->side && !garrisoned;
    return (Prize){.value = stakes * points,
                   .points = points,
                   .swing = (float)(stake * (garrisoned || holder == enemy ? 2 : holder == NOBODY)),
                   .wanted = wanted,
                   .ours = ours,
                   .urgent = setup->objectives[index].earns && !ours};
}

/* Adds the battles that pieces which have moved must fight to the lead. Gives their number. */
static int add_battles_to_lead(Outlook *outlook)
{
    const Setup *setup = outlook->setup;
    const Position *position = outlook->position;
    int count = 0;
    for (Slots set = position->common.mover == outlook->side ? position->ready & ~position->fresh : 0; set;
         set = rest_of(set)) {
        int id = first_id(outlook->side, set);
        if (!has(fronts_on(position, outlook->side, position->pieces[id].square),
                 position->pieces[id].facing))
            continue;
        Clash clash = clash_led_by(setup, position, id);
        Tolls odds = frontier_exchange(setup, position, clash);
        outlook->lead += odds.dealt.lost * (float)troop_of(setup, position, clash.defender)->worth -
                         odds.taken.lost * (float)troop_of(setup, position, id)->worth;
        count++;
    }
    outlook->doubt = (0.3F + 0.2F * (float)count) * setup->board_tables->unit;
    return count;
}

static void read_side_inputs(Outlook *outlook, ForceTotals own, ForceTotals enemy)
{
    const Position *position = outlook->position;
    float *inputs = outlook->inputs;
    float lead = frontier_lead(outlook->setup, position, outlook->side);
    float pieces = (float)size_of(position->standing[outlook->side]);
    float at_stake[2] = {0};
    float unguarded = 0;
    outlook->lead = lead;
    for (int i = 0; i < outlook->setup->board_tables->post_count; i++) {
        outlook->prizes[i] = prize_of(outlook, i);
        at_stake[i < outlook->setup->objective_count &&
                 likely_holder(outlook->setup, position, i) == outlook->side] += outlook->prizes[i].value;
        if (!outlook->prizes[i].ours && !occupied(position, post_of(outlook->setup, i)->square))
            unguarded += outlook->prizes[i].value;
    }
    inputs[INPUT_BATTLES] = saturate((float)add_battles_to_lead(outlook), 1);
    inputs[INPUT_LIKELY] = standing_after(outlook, 0);
    inputs[INPUT_NUMBERS] =
        1.5F * saturate(pieces - (float)size_of(position->standing[enemy_of(outlook->side)]), 2);
    inputs[INPUT_UNGUARDED] = 1.5F * saturate(unguarded, 1.5F);
    inputs[INPUT_HASTE] = 2 / (float)(outlook->turns + 1);
    inputs[INPUT_LAST_TURN] = (float)(outlook->turns == 1);
    inputs[INPUT_LAST_BUT_ONE] = (float)(outlook->turns == 2);
    inputs[INPUT_FUTURE] = 2 * outlook->future - 1;
    inputs[INPUT_SECOND] = position->first == outlook->side ? -0.5F : 0.5F;
    inputs[INPUT_LAST_WORD] = (float)(outlook->enemy_turns == 0);
    inputs[INPUT_NEED] = -1.5F * saturate(lead * outlook->point, 2);
    inputs[INPUT_AHEAD] = 0.5F * (float)((lead > 0) - (lead < 0));
    inputs[INPUT_FORCE] = 3 * (own.might - enemy.might) / (own.might + enemy.might + 5);
    inputs[INPUT_GUNS] = 1.5F * saturate(own.guns - enemy.guns, 1);
    inputs[INPUT_TO_COME] = 1.5F * saturate(own.to_come - enemy.to_come, 2);
    inputs[INPUT_OWN_BRINK] = 1.5F / own.margin;
    inputs[INPUT_ENEMY_BRINK] = 1.5F / enemy.margin;
    inputs[INPUT_TO_TAKE] = 2 * saturate(at_stake[0], 2) - 0.5F;
    inputs[INPUT_TO_LOSE] = 2 * saturate(at_stake[1], 2) - 0.5F;
    inputs[INPUT_CARGO] = 1.5F * saturate(own.cargo - enemy.cargo, 2);
    inputs[INPUT_UNMOVED] = (float)size_of(outlook->fresh) / (pieces + 1) - 0.5F;
    inputs[INPUT_SIZE] = 3 * saturate(pieces, 6) - 1.5F;
    inputs[INPUT_DEPLOYING] = (float)(position->phase == PHASE_DEPLOY);
    inputs[INPUT_FOLLOWING_UP] = (float)(position->phase == PHASE_ADVANCE);
}

static void read_rule_inputs(Outlook *outlook, ForceTotals own, ForceTotals enemy)
{
    const Setup *setup = outlook->setup;
    const Position *position = outlook->position;
    float *inputs = outlook->inputs;
    inputs[INPUT_RETREATING] = (float)(position->phase == PHASE_RETREAT);
    inputs[INPUT_MILD] = 1.5F * mildness(setup);
    inputs[INPUT_SHOOTING] = 2 * setup->board_tables->fire_share;
    inputs[INPUT_MOVE_OR_SHOOT] = (float)(setup->has_shooting && !shoots_on_the_move(setup));
    inputs[INPUT_FIRE] = 2 * (own.fire - enemy.fire) / (own.fire + enemy.fire + 5);
    inputs[INPUT_SCARCE] = outlook->scarce ? 0.5F + scarcity(setup, position, outlook->side) : 0;
    inputs[INPUT_OWN_WEAR] = frontier_wear(setup, position, outlook->side);
    inputs[INPUT_ENEMY_WEAR] = frontier_wear(setup, position, enemy_of(outlook->side));
}

void frontier_outlook(Outlook *outlook, const Setup *setup, const Position *position,
                      const PolicyNetwork *policy)
{
    int side = position->common.actor;
    outlook->setup = setup;
    outlook->position = position;
    outlook->policy = policy;
    outlook->side = side;
    outlook->fresh = side == position->common.mover ? position->fresh : 0;
    outlook->scarce = position->phase == PHASE_MOVE &&
                      position->activations < size_of(position->fresh | rallying_pieces(position));
    outlook->rooted = false;
    outlook->most_attackers = greater((int)setup->board_tables->activations[enemy_of(side)], 1);
    outlook->turns = frontier_turns_left(setup, position, side);
    outlook->enemy_turns = frontier_turns_left(setup, position, enemy_of(side));
    outlook->volleys =
        last_round(setup, position) - position->common.round + (position->phase == PHASE_DEPLOY);
    outlook->point = 0.6F / setup->board_tables->unit;
    outlook->future = saturate((float)(outlook->turns + outlook->enemy_turns - 1), 4);
    ForceTotals own = value_pieces(outlook, side);
    ForceTotals enemy = value_pieces(outlook, enemy_of(side));
    if (position->phase == PHASE_FIRE)
        return;
    outlook->opposed = enemy.active || position->waiting[enemy_of(side)];
    read_side_inputs(outlook, own, enemy);
    read_rule_inputs(outlook, own, enemy);
    outlook->mapped = 0;
    outlook->marked = false;
    memset(outlook->approaches, 0, (size_t)(setup->height + 2) * STRIDE * sizeof(Attackers));
}

static void add_approach(Attackers *approach, int id, const TroopProfile *profile)
{
    approach->who |= (uint16_t)(1U << (id & 15));
    if (profile->rank > approach->rank) {
        approach->rank = profile->rank;
        approach->id = (uint8_t)id;
    }
}

/* An enemy that is engaged by a piece that has moved can attack no other. */
static bool tied_down(const Outlook *outlook, int id)
{
    const Setup *setup = outlook->setup;
    const Position *position = outlook->position;
    Square square = position->pieces[id].square;
    for (uint64_t set = fronts_on(position, side_of(id), square); set; set = rest_of(set))
        if (!(outlook->fresh & slot_bit(piece_at(position, beside(setup, square, first_of(set))))))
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
    return bearing_of(setup, from, to).distance <= reach ||
           distances_of(setup, troop)->to_square[to][from] <= 2 * reach;
}

void frontier_map_approaches(Outlook *outlook, int id)
{
    const Setup *setup = outlook->setup;
    const Position *position = outlook->position;
    int side = enemy_of(outlook->side);
    Slots rest = outlook->enemy_turns ? position->standing[side] &
                                            ~(position->guns[side] | position->pinned[side] | outlook->mapped)
                                      : 0;
    for (; rest; rest = rest_of(rest)) {
        int enemy = first_id(side, rest);
        if (id != NO_PIECE && !within_striking(setup, position, enemy, id))
            continue;
        outlook->mapped |= slot_bit(enemy);
        const TroopProfile *profile = profile_of(setup, position, enemy);
        if (!profile->fights || tied_down(outlook, enemy))
            continue;
        uint16_t squares[MOST_SQUARES];
        int count = frontier_open_squares(setup, position, enemy, squares);
        for (int i = 0; i < count; i++)
            add_approach(&outlook->approaches[squares[i]], enemy, profile);
    }
}

Attackers frontier_approach_behind(const Outlook *outlook, int id)
{
    const Position *position = outlook->position;
    Square square = position->pieces[id].square;
    Attackers approach = {0};
    for (Slots set = outlook->mapped; set; set = rest_of(set)) {
        int enemy = first_id(enemy_of(outlook->side), set);
        const Troop *troop = troop_of(outlook->setup, position, enemy);
        if (distances_of(outlook->setup, troop)->to_square[square][position->pieces[enemy].square] <=
                2 * troop->move &&
            !tied_down(outlook, enemy))
            add_approach(&approach, enemy, profile_of(outlook->setup, position, enemy));
    }
    return approach;
}

void frontier_value_gun_hits(const Outlook *outlook, float values[2 * MOST_PIECES])
{
    for (int side = RED; side <= BLUE; side++)
        for (Slots set = outlook->position->standing[side]; set; set = rest_of(set)) {
            int id = first_id(side, set);
            values[id] = outlook->values[id] * gun_harm(outlook->setup, outlook->position, id);
        }
}

/* What a shot that fell on the square would be expected to gain. */
static float stake_in(const Outlook *outlook, Square square)
{
    int id = piece_at(outlook->position, square);
    if (id == NO_PIECE || is_blind(outlook->position, id))
        return 0;
    const Troop *troop = troop_of(outlook->setup, outlook->position, id);
    float chance =
        (float)size_of(hitting_faces(troop, !ground_is(outlook->setup, square, outlook->setup->hiding))) / 6;
    float stake = chance * outlook->values[id] * gun_harm(outlook->setup, outlook->position, id);
    return side_of(id) == outlook->side ? -stake : stake;
}

void frontier_mark_targets(Outlook *outlook)
{
    const Setup *setup = outlook->setup;
    const Position *position = outlook->position;
    int enemy = enemy_of(outlook->side);
    for (Slots set = outlook->marked ? 0 : position->standing[enemy]; set; set = rest_of(set)) {
        Square square = position->pieces[first_id(enemy, set)].square;
        float own = stake_in(outlook, square);
        float around = 0;
        for (int facing = 0; facing < setup->grid.facings; facing++)
            around += stake_in(outlook, beside(setup, square, facing));
        /* With friends around it, a gunner aims off and hopes that the shot drifts on. */
        outlook->marks[first_of(set)] = larger(2 * own + around, own) / 6;
    }
    outlook->marked = true;
}
