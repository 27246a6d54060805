/* Counts each army's strength, threats and shots. */
#include "games/frontier/ai/census.h"
#include "games/frontier/ai/exchange.h"

#include "games/frontier/rules/battle.h"
#include "games/frontier/show/advice.h"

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
    army->exits += (float)setup->exits[way].points;
    army->exit_progress += (float)setup->exits[way].points * 3 / (3 + moves);
}

static void count_army(Census *census, int side)
{
    const Setup *setup = census->setup;
    const Position *position = census->position;
    ArmyCounts *army = &census->armies[side];
    army->margin =
        (float)(pieces_left(position, side) - size_of(position->hit[side]) - setup->forces[side].break_at);
    for (Slots set = army->present | position->waiting[side]; set; set = rest_of(set)) {
        int id = first_id(side, set);
        const Troop *troop = troop_of(setup, position, id);
        Start start = start_of(setup, position, id, moves_left(census, id));
        float power = troop->range ? 4 : (float)troop->power;
        if (position->waiting[side] & slot_bit(id)) {
            if (start.turns <= 0)
                continue;
            army->to_come += power * (1 - (float)start.turns / (float)(army->turns + 1));
        } else {
            army->ground += (float)setup->ground[start.square].level +
                            0.5F * (float)ground_is(setup, start.square, setup->hiding);
        }
        army->power += power;
        army->gun_power += troop->range ? 0.6F + 0.08F * (float)lesser(troop->range, 10) : 0;
        if (setup->exit_count)
            count_exit(census, id, start, army);
    }
}

/* A piece's points, and something for its use. */
static float price_of(const Census *census, int id)
{
    const Troop *troop = troop_of(census->setup, census->position, id);
    return (float)troop->worth +
           census->unit * (troop->range ? 1 : 0.15F * (float)troop->power) * (census->volleys > 0);
}

static float exchange(const Census *census, int attacker, int defender, int attack, int defence)
{
    return ((float)attack * price_of(census, defender) - (float)defence * price_of(census, attacker)) / 6;
}

/* The battles that the mover has set up. */
static void count_battles(Census *census)
{
    const Position *position = census->position;
    int side = position->common.mover;
    Slots counted = 0;
    for (Slots set = position->ready ? frontier_leaders(census->setup, position) : 0; set;
         set = rest_of(set)) {
        Fight fight = frontier_fight(census->setup, position, first_id(side, set));
        float gain = exchange(census, fight.attacker, fight.defender, fight_powers(&fight).attacker,
                              fight_powers(&fight).defender);
        if (!(counted & slot_bit(fight.defender)))
            census->armies[side].battles += gain;
        counted |= slot_bit(fight.defender);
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
        Square home = position->pieces[id].square;
        Square nearest = frontier_nearest(setup, position, enemy_of(side), home);
        int gap = nearest == NOWHERE ? LONGEST_SIDE : distance(setup, home, nearest);
        army->gap += (float)lesser(gap, 8) / 8 / (float)size_of(army->present);
        if (gap > 2 * troop->move + 1 || moves_left(census, id) <= 0)
            continue;
        uint16_t squares[MOST_SQUARES];
        squares[0] = (uint16_t)home;
        int count = in_contact(setup, position, id) ? 1 : frontier_open_squares(setup, position, id, squares);
        for (int i = 0; i < count; i++)
            for (uint64_t ways = enemies_beside(setup, position, side, squares[i]); ways;
                 ways = rest_of(ways)) {
                int facing = first_of(ways);
                int enemy = piece_at(position, beside(setup, squares[i], facing));
                int slot = slot_of(enemy);
                int flankers = size_of(fronts_on(position, side, squares[i]) & ~(1U << facing));
                Powers powers = powers_of(
                    setup, (Clash){troop, troop_of(setup, position, enemy), squares[i], facing, flankers, 0});
                float gain = exchange(census, id, enemy, powers.attacker, powers.defender);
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
        army->threats += larger(best[slot] + (float)supporters * census->unit / 5, 0);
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
    Slots guns = position->guns[side] & position->standing[side];
    /* Red's chance to fire is past once Blue's guns have begun. */
    bool silent = firing && position->phase != PHASE_DEPLOY && side < position->common.mover;
    for (; guns; guns = rest_of(guns)) {
        int id = first_id(side, guns);
        Gun gun = gun_of(setup, position, id);
        Square nearest = frontier_nearest(setup, position, enemy_of(side), gun.square);
        if (nearest == NOWHERE || distance(setup, gun.square, nearest) > gun.range ||
            in_contact(setup, position, id))
            continue;
        army->guns_in_range += 1;
        if (!silent && !(position->fired[side] & slot_bit(id)))
            army->shots += 2 * census->unit * frontier_best_aim(setup, position, id, gun, NULL).gain;
    }
}

void frontier_census(Census *census, const Setup *setup, const Position *position)
{
    *census = (Census){setup, position, setup->board_tables->unit,
                       .volleys = setup->common.limit - position->common.round};
    for (int side = RED; side <= BLUE; side++) {
        census->armies[side].present = position->standing[side] & ~position->hit[side];
        census->armies[side].turns = frontier_turns_left(setup, position, side);
        count_army(census, side);
        count_threats(census, side);
        count_shots(census, side);
    }
    count_battles(census);
}
