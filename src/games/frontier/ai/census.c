/* Counts each army's strength, threats and shots. */
#include "games/frontier/ai/census.h"

#include "games/frontier/rules/shooting.h"

int frontier_census_squares(Census *census, int id, const uint16_t **squares)
{
    if (!(census->routed[side_of(id)] & slot_bit(id))) {
        census->firsts[id] = (uint16_t)census->square_count;
        census->counts[id] = (uint16_t)frontier_open_squares(census->setup, census->position, id,
                                                             census->squares + census->square_count);
        if (census->square_count + census->counts[id] <= KEPT_SQUARES) {
            census->square_count += census->counts[id];
            census->routed[side_of(id)] |= slot_bit(id);
        }
    }
    *squares = census->squares + census->firsts[id];
    return census->counts[id];
}

Aim frontier_census_aim(Census *census, int id)
{
    if (!(census->aimed[side_of(id)] & slot_bit(id)))
        census->aims[id] = frontier_best_aim(census->setup, census->position, id,
                                             gun_of(census->setup, census->position, id), NULL);
    census->aimed[side_of(id)] |= slot_bit(id);
    return census->aims[id];
}

static void count_exit(const Census *census, int id, Start start, ArmyCounts *army)
{
    const Setup *setup = census->setup;
    const Troop *troop = troop_of(setup, census->position, id);
    int way =
        frontier_best_exit(setup, side_of(id), census->position->pieces[id].troop, start.square, start.turns);
    if (way < 0)
        return;
    float moves =
        (float)distances_of(setup, troop)->to_exit[way][start.square] / (float)greater(2 * troop->move, 1);
    float points = (float)exit_stake(setup, way, census->position->pieces[id].troop);
    army->exits += points;
    army->exit_progress += points * 3 / (3 + moves);
}

static void count_army(Census *census, int side)
{
    const Setup *setup = census->setup;
    const Position *position = census->position;
    ArmyCounts *army = &census->armies[side];
    army->margin = (float)(pieces_left(position, side) - size_of(position->standing[side] & ~army->present) -
                           setup->forces[side].break_at);
    if (setup->reserves_offset)
        army->margin = larger(army->margin + frontier_pieces_to_gain(setup, position, side),
                              smaller(army->margin, 0.5F));
    for (Slots set = army->present | position->waiting[side]; set; set = rest_of(set)) {
        int id = first_id(side, set);
        const TroopProfile *profile = profile_of(setup, position, id);
        Start start = start_of(setup, position, id, moves_left(census, id));
        float wounds = wounds_of(setup, position, id);
        float might =
            (profile->gun ? 4 : profile->might) * (1 - wounds) * expected_share(setup, position, id);
        if (position->waiting[side] & slot_bit(id)) {
            if (start.turns <= 0)
                continue;
            army->to_come += might * (1 - (float)start.turns / (float)(army->turns + 1));
        } else {
            army->ground += (float)setup->ground[start.square].level +
                            0.5F * (float)ground_is(setup, start.square, setup->hiding);
        }
        army->might += might;
        army->wounds += wounds * (float)troop_of(setup, position, id)->worth;
        army->pinned += position->pinned[side] & slot_bit(id) ? might : 0;
        army->gun_might += profile->gun ? 0.6F + 0.08F * (float)lesser(profile->range, 10) : 0;
        if (setup->exit_count)
            count_exit(census, id, start, army);
    }
}

/* A piece's points, and something for its use. */
static float price_of(const Census *census, int id)
{
    const TroopProfile *profile = profile_of(census->setup, census->position, id);
    const Troop *troop = troop_of(census->setup, census->position, id);
    float worth = troop->blind ? frontier_blind_worth(census->setup, census->position,
                                                      census->position->pieces[id].troop)
                               : (float)troop->worth;
    return worth + profile->loss_cost[side_of(id)] +
           census->unit * (profile->gun ? 1 : 0.15F * profile->might) * (census->volleys > 0);
}

/* What harm to the piece is worth, with the harm scale taken out again. */
static float cost_of(const Census *census, int id, Toll toll)
{
    return toll.harm * price_of(census, id) / census->setup->board_tables->harm_scale;
}

static float gain_of(const Census *census, Clash clash)
{
    Tolls odds = frontier_exchange(census->setup, census->position, clash);
    return cost_of(census, clash.defender, odds.dealt) - cost_of(census, clash.attacker, odds.taken);
}

static void count_strike(Census *census, Strike strike)
{
    if (strike.from != NOWHERE && is_standing(census->position, strike.target))
        census->armies[enemy_of(side_of(strike.target))].battles +=
            cost_of(census, strike.target,
                    frontier_effect_toll(census->setup, census->position, strike.effect, strike.target));
}

/* The battles that the mover has set up, and the throws that have yet to be settled. */
static void count_battles(Census *census)
{
    const Setup *setup = census->setup;
    const Position *position = census->position;
    int side = position->common.mover;
    Slots counted = 0;
    for (Slots set = position->ready ? frontier_leaders(setup, position) : 0; set; set = rest_of(set)) {
        Clash clash = clash_led_by(setup, position, first_id(side, set));
        if (!(counted & slot_bit(clash.defender)))
            census->armies[side].battles += gain_of(census, clash);
        counted |= slot_bit(clash.defender);
    }
    count_strike(census, position->strike);
    count_strike(census, position->reply);
    if (position->phase != PHASE_SHOOTING)
        return;
    int target = piece_at(position, position->target);
    Encounter shot = shot_of(setup, position, position->subject, target);
    census->armies[side].battles +=
        cost_of(census, target, frontier_shot_toll(setup, position, shot.own, shot.enemy));
}

/* Each piece's best shot as it stands. Those of this turn count with the battles, as far as there are
 * activations. */
static void count_volleys(Census *census, int side)
{
    const Setup *setup = census->setup;
    const Position *position = census->position;
    ArmyCounts *army = &census->armies[side];
    Slots loaded = side == position->common.mover && in_movement(position) ? position->loaded : 0;
    float share = smaller((float)position->activations / larger((float)size_of(position->fresh), 1), 1);
    for (Slots set = army->present & ~position->pinned[side]; set; set = rest_of(set)) {
        int id = first_id(side, set);
        if (!troop_of(setup, position, id)->shoot.range)
            continue;
        Shot shot = frontier_best_shot(setup, position, fighter_of(setup, position, id), NULL);
        float gain = shot.target == NO_PIECE ? 0 : cost_of(census, shot.target, shot.toll);
        if (loaded & slot_bit(id))
            army->battles += gain * (position->fresh & slot_bit(id) ? share : 1);
        army->volleys += moves_left(census, id) > 0 ? gain : 0;
    }
}

/* The best attack on each enemy that the side's next move could bring, with a pip for each further attacker.
 */
static void count_threats(Census *census, int side)
{
    const Setup *setup = census->setup;
    const Position *position = census->position;
    ArmyCounts *army = &census->armies[side];
    float best[MOST_PIECES];
    Slots attackers[MOST_PIECES];
    uint8_t sides[MOST_PIECES];
    Slots threatened = 0;
    for (Slots set = army->present & ~position->guns[side]; set; set = rest_of(set)) {
        int id = first_id(side, set);
        const Troop *troop = troop_of(setup, position, id);
        int gap = nearest_enemy(setup, position, id).distance;
        army->gap += (float)lesser(gap, 8) / 8 / (float)size_of(army->present);
        if (gap > 2 * troop->move + 1 || moves_left(census, id) <= 0 || position->exhausted[side] ||
            (position->pinned[side] & slot_bit(id)))
            continue;
        const uint16_t *squares = &position->pieces[id].square;
        int count = in_contact(setup, position, id) ? 1 : frontier_census_squares(census, id, &squares);
        for (int i = 0; i < count; i++)
            for (uint64_t ways = enemies_beside(setup, position, side, squares[i]); ways;
                 ways = rest_of(ways)) {
                int facing = first_of(ways);
                int enemy = piece_at(position, beside(setup, squares[i], facing));
                int slot = slot_of(enemy);
                float gain = gain_of(census, clash_at(setup, position, id, squares[i], facing, 0));
                bool first = !has(threatened, slot);
                best[slot] = first ? gain : larger(best[slot], gain);
                attackers[slot] = (first ? 0 : attackers[slot]) | slot_bit(id);
                sides[slot] = (uint8_t)((first ? 0 : sides[slot]) | 1U << facing);
                threatened |= slot_bit(enemy);
            }
    }
    for (; threatened; threatened = rest_of(threatened)) {
        int slot = first_of(threatened);
        int supporters = lesser(size_of(attackers[slot]), size_of(sides[slot])) - 1;
        army->threats +=
            larger(best[slot] + (float)supporters * census->unit / 5 / setup->board_tables->harm_scale, 0);
    }
}

static void count_shots(Census *census, int side)
{
    const Setup *setup = census->setup;
    const Position *position = census->position;
    ArmyCounts *army = &census->armies[side];
    bool firing = position->phase <= PHASE_EFFECT;
    if (!census->volleys && !firing)
        return;
    Slots guns = position->guns[side] & position->standing[side] & ~position->pinned[side];
    /* Red's chance to fire is past once Blue's guns have begun. */
    bool silent = firing && position->phase != PHASE_DEPLOY && side < position->common.mover;
    for (; guns; guns = rest_of(guns)) {
        int id = first_id(side, guns);
        Gun gun = gun_of(setup, position, id);
        if (nearest_enemy(setup, position, id).distance > gun.range || in_contact(setup, position, id))
            continue;
        army->guns_in_range += 1;
        if (!silent && !(position->fired[side] & slot_bit(id)))
            army->shots += 2 * census->unit * frontier_census_aim(census, id).gain;
    }
}

void frontier_census(Census *census, const Setup *setup, const Position *position)
{
    memset(census, 0, offsetof(Census, aims));
    census->setup = setup;
    census->position = position;
    census->unit = setup->board_tables->unit;
    census->volleys = last_round(setup, position) - position->common.round;
    census->square_count = 0;
    for (int side = RED; side <= BLUE; side++) {
        census->armies[side].present = position->standing[side] & ~doomed(setup, position, side);
        census->armies[side].turns = frontier_turns_left(setup, position, side);
        count_army(census, side);
        count_threats(census, side);
        count_shots(census, side);
        if (setup->has_shooting)
            count_volleys(census, side);
    }
    count_battles(census);
}
