/* The features of a position, for the evaluation. Each is Red's figure less Blue's, and points are counted in
   units of one ordinary piece, so that they mean the same on any map. */
#include <math.h>

#include "games/frontier/battle.h"
#include "games/frontier/fire.h"
#include "games/frontier/tactics/gunnery.h"
#include "games/frontier/tactics/outlook.h"
#include "games/frontier/tactics/tactics.h"

/* One side's figures. */
typedef struct Army {
    Slots present; /* on the board and not hit */
    int turns;
    float power, gun_power, to_come, margin, ground;
    float exits, exit_progress;    /* points */
    float battles, threats, shots; /* points */
    float guns_in_range, gap;
} Army;

typedef struct Census {
    const Setup *setup;
    const Position *position;
    float unit;
    int volleys;
    Army armies[2];
} Census;

/* The moves that the piece has left: not this turn's, if it has made it. */
static int moves_left(const Census *census, int id)
{
    const Position *position = census->position;
    bool spent = side_of(id) == position->common.mover && position->first != NOBODY &&
                 !(position->phase == PHASE_MOVE && (position->fresh & slot_bit(id)));
    return census->armies[side_of(id)].turns - spent;
}

static void count_exit(const Census *census, int id, Start start, Army *army)
{
    const Setup *setup = census->setup;
    const Troop *troop = troop_of(setup, census->position, id);
    int way =
        frontier_best_exit(setup, side_of(id), census->position->pieces[id].troop, start.square, start.turns);
    if (way < 0)
        return;
    float moves =
        (float)gait_of(setup, troop)->to_exit[way][start.square] / (float)greater(2 * troop->move, 1);
    army->exits += (float)setup->exits[way].points;
    army->exit_progress += (float)setup->exits[way].points * 3 / (3 + moves);
}

static void count_army(Census *census, int side)
{
    const Setup *setup = census->setup;
    const Position *position = census->position;
    Army *army = &census->armies[side];
    army->margin =
        (float)(strength(position, side) - size_of(position->hit[side]) - setup->forces[side].break_at);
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
                            0.5F * (float)ground_is(setup, start.square, WOOD | TOWN);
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
        float gain =
            exchange(census, fight.attacker, fight.defender, fight.powers.attacker, fight.powers.defender);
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
    Army *army = &census->armies[side];
    float best[MOST_PIECES];
    Slots attackers[MOST_PIECES];
    uint8_t sides[MOST_PIECES];
    Slots threatened = 0;
    for (Slots set = army->present & ~position->guns[side]; set; set = rest_of(set)) {
        int id = first_id(side, set);
        const Troop *troop = troop_of(setup, position, id);
        Square home = position->pieces[id].square;
        Square nearest = frontier_nearest(position, enemy_of(side), home);
        int gap = nearest == NOWHERE ? LONGEST_SIDE : distance(home, nearest);
        army->gap += (float)lesser(gap, 8) / 8 / (float)size_of(army->present);
        if (gap > 2 * troop->move + 1 || moves_left(census, id) <= 0)
            continue;
        uint16_t squares[MOST_SQUARES];
        squares[0] = (uint16_t)home;
        int count = in_contact(setup, position, id) ? 1 : frontier_open_squares(setup, position, id, squares);
        for (int i = 0; i < count; i++)
            for (uint64_t ways = enemies_beside(position, side, squares[i]); ways; ways = rest_of(ways)) {
                int facing = first_of(ways);
                int enemy = piece_at(position, beside(squares[i], facing));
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
    Army *army = &census->armies[side];
    bool firing = position->phase <= PHASE_EFFECT;
    if (!census->volleys && !firing)
        return;
    Slots guns = position->guns[side] & position->standing[side];
    /* Red's chance to fire is past once Blue's guns have begun. */
    bool silent = firing && position->phase != PHASE_DEPLOY && side < position->common.mover;
    for (; guns; guns = rest_of(guns)) {
        int id = first_id(side, guns);
        Gun gun = gun_of(setup, position, id);
        Square nearest = frontier_nearest(position, enemy_of(side), gun.square);
        if (nearest == NOWHERE || distance(gun.square, nearest) > gun.range ||
            in_contact(setup, position, id))
            continue;
        army->guns_in_range += 1;
        if (!silent && !(position->fired[side] & slot_bit(id)))
            army->shots += 2 * census->unit * frontier_best_aim(setup, position, id, gun, NULL).gain;
    }
}

/* What a side can bring to one objective. */
typedef struct Claim {
    float soonest; /* in moves; beyond the end of the game if it cannot come in time */
    float weight;  /* its pieces that can come in time, the nearer and stronger counting for more */
} Claim;

static Claim claim_on(const Census *census, int side, Square square)
{
    const Setup *setup = census->setup;
    const Position *position = census->position;
    const Army *army = &census->armies[side];
    Claim claim = {MOST_ROUNDS, 0};
    for (Slots set = army->present | position->waiting[side]; set; set = rest_of(set)) {
        int id = first_id(side, set);
        const Troop *troop = troop_of(setup, position, id);
        Start start = start_of(setup, position, id, moves_left(census, id));
        int far = gait_of(setup, troop)->to_square[square][start.square];
        if (far == FAR || far > 2 * troop->move * start.turns)
            continue;
        float moves =
            (float)far / (float)greater(2 * troop->move, 1) + (float)(army->turns - start.turns) * (far > 0);
        claim.soonest = smaller(claim.soonest, moves);
        claim.weight += (float)(troop->power + 1) / (6 + 2 * moves);
    }
    return claim;
}

/* Adds the objectives' features. Gives how far they are likely to move Red's lead. */
static float measure_objectives(const Census *census, float *values)
{
    const Setup *setup = census->setup;
    float swing = 0;
    for (int i = 0; i < setup->objective_count; i++) {
        Square square = setup->objectives[i].square;
        float points = (float)setup->objectives[i].points;
        Claim red = claim_on(census, RED, square);
        Claim blue = claim_on(census, BLUE, square);
        int holder = likely_holder(setup, census->position, i);
        float held = (float)((holder == RED) - (holder == BLUE));
        float garrison = occupied(census->position, square) ? held : 0;
        float race = saturate(blue.soonest - red.soonest, 1);
        /* The holder keeps it unless the other side can come, and then it goes by their weights. */
        float inertia = 0.15F + 0.6F * garrison * garrison;
        float likely =
            (red.weight - blue.weight + inertia * held + 0.5F * race * (red.weight + blue.weight > 0)) /
            (red.weight + blue.weight + inertia + 0.5F * (red.weight + blue.weight > 0));
        if ((holder == RED && blue.weight == 0) || (holder == BLUE && red.weight == 0))
            likely = held;
        swing += points * (likely - held);
        float share = points / (census->unit * 4 + setup->survey->objective_points / 2);
        values[FEATURE_REACH] += share * race;
        values[FEATURE_GARRISON] += share * garrison;
        values[FEATURE_PRESSURE] += share * saturate(red.weight - blue.weight, 2);
    }
    return swing;
}

static float share_of(float red, float blue)
{
    return red + blue > 0 ? (red - blue) / (red + blue) : 0;
}

static float clipped(float x)
{
    return larger(smaller(x, 5), -5);
}

static void measure_score(const Census *census, float swing, float *values)
{
    const Army *red = &census->armies[RED];
    const Army *blue = &census->armies[BLUE];
    float lead = frontier_lead(census->setup, census->position, RED);
    float prospect = lead + swing + 0.6F * (red->exit_progress - blue->exit_progress) +
                     0.2F * (red->exits - blue->exits) + 0.5F * (red->battles - blue->battles);
    /* The more fighting that can still happen, the less a lead of so many points means. */
    float fighting = smaller(red->power, blue->power) / 5 * saturate((float)(red->turns + blue->turns), 6);
    values[FEATURE_LEAD] = 2 * saturate(lead, 3 * census->unit);
    values[FEATURE_AHEAD] = (float)((lead > 0) - (lead < 0));
    values[FEATURE_PROSPECT] = 2 * saturate(prospect, 2 * census->unit);
    values[FEATURE_SAFETY] = clipped(prospect / (census->unit * sqrtf(0.5F + fighting)));
    values[FEATURE_CLOSING] = saturate(prospect, census->unit) * (red->gap + blue->gap);
}

static void measure_armies(const Census *census, float *values)
{
    const Position *position = census->position;
    const Army *red = &census->armies[RED];
    const Army *blue = &census->armies[BLUE];
    float size = sqrtf(larger(red->power + blue->power, 5) / 50);
    float points = census->unit * size;
    float to_move = position->first == NOBODY ? 0 : position->common.mover == RED ? 1 : -1;
    /* Once the mover's pieces have moved, the next threats are the enemy's. */
    bool red_next = (position->common.mover == RED) == (position->phase == PHASE_MOVE && position->fresh);
    values[FEATURE_FORCE] = 4 * size * share_of(red->power, blue->power);
    values[FEATURE_GUNS] = clipped((red->gun_power - blue->gun_power) / size);
    values[FEATURE_RESERVE] = 3 * share_of(larger(red->margin, 0), larger(blue->margin, 0));
    values[FEATURE_BRINK] = 1 / larger(blue->margin, 0.25F) - 1 / larger(red->margin, 0.25F);
    values[FEATURE_EXITS] = clipped((red->exits - blue->exits) / (3 * points));
    values[FEATURE_EXIT_PROGRESS] = clipped((red->exit_progress - blue->exit_progress) / (3 * points));
    values[FEATURE_BATTLES] = clipped((red->battles - blue->battles) / points);
    values[FEATURE_THREATS] = clipped((red->threats - blue->threats) / points);
    values[FEATURE_NEXT_THREATS] =
        to_move == 0 ? 0 : clipped((red_next ? red->threats : -blue->threats) / points);
    values[FEATURE_SHOTS] = clipped((red->shots - blue->shots) / points);
    values[FEATURE_RANGE] = clipped((red->guns_in_range - blue->guns_in_range) / size);
    values[FEATURE_GROUND] = clipped(red->ground / (float)(size_of(red->present) + 1) -
                                     blue->ground / (float)(size_of(blue->present) + 1));
    values[FEATURE_TO_MOVE] = to_move;
    values[FEATURE_LAST_MOVE] = census->volleys || position->first == NOBODY ? 0
                                : position->first == RED                     ? -1
                                                                             : 1;
    values[FEATURE_TO_COME] = 4 * (red->to_come - blue->to_come) / larger(red->power + blue->power, 1);
}

void frontier_measure(const Scenario *scenario, const State *state, float *values)
{
    const Setup *setup = setup_of(scenario);
    const Position *position = position_of(state);
    Census census = {setup, position, setup->survey->unit, scenario->limit - state->round, {{0}}};
    memset(values, 0, FEATURES * sizeof *values);
    for (int side = RED; side <= BLUE; side++) {
        census.armies[side].present = position->standing[side] & ~position->hit[side];
        census.armies[side].turns = frontier_turns_left(setup, position, side);
        count_army(&census, side);
        count_threats(&census, side);
        count_shots(&census, side);
    }
    count_battles(&census);
    measure_score(&census, measure_objectives(&census, values), values);
    measure_armies(&census, values);
}
