/* A war as the evaluation network's inputs: an item for each area that has figures in it or is worth
   holding, for the side that it belongs to, or for both if it is nobody's. */
#include <math.h>

#include "games/marnon/ai/appraisal.h"
#include "games/marnon/ai/inputs_relations.h"
#include "games/marnon/ai/means.h"
#include "games/marnon/ai/roads.h"
#include "games/marnon/ai/tactics.h"
#include "games/marnon/rules/turn.h"
#include "games/marnon/show/corps.h"

enum {
    GLOBAL_LEAD = MARNON_FEATURES,
    GLOBAL_LEVEL,
    GLOBAL_CLEAR, /* by more than one objective's changing hands */
    GLOBAL_SIZE,
    GLOBAL_OBJECTIVES,
    GLOBAL_NO_ROUTS,
    GLOBAL_NO_SAVINGS,
    GLOBAL_TRAPPED_STAND,
    GLOBAL_FUNDS, /* from here on in pairs: the side's own, then the enemy's */
    GLOBAL_SPENDING = GLOBAL_FUNDS + 2,
    GLOBAL_INCOME = GLOBAL_SPENDING + 2,
    GLOBAL_SPARE_FOOT = GLOBAL_INCOME + 2,
    GLOBAL_SPARE_ARMS = GLOBAL_SPARE_FOOT + 2,
    GLOBAL_SPARE_LEADERS = GLOBAL_SPARE_ARMS + 2,
    GLOBAL_TROOPS = GLOBAL_SPARE_LEADERS + 2,
    GLOBAL_TOWNS = GLOBAL_TROOPS + 2,
    GLOBAL_CAPITAL = GLOBAL_TOWNS + 2,
    GLOBAL_MOVES = GLOBAL_CAPITAL + 2,
    GLOBAL_LAST_MOVE = GLOBAL_MOVES + 2,
    GLOBAL_FINISHED = GLOBAL_LAST_MOVE + 2,
    GLOBAL_END = GLOBAL_FINISHED + 2,
};
_Static_assert(GLOBAL_END + COMMON_INPUTS <= INPUT_WIDTH, "the global inputs fit");

enum { RINGS = 4 };

enum {
    /* The place. */
    ITEM_TOWN,
    ITEM_FORTRESS,
    ITEM_WOODS,
    ITEM_MOUNTAINS,
    ITEM_POINTS,
    ITEM_DECISIVE,
    ITEM_VITAL,
    ITEM_NOBODYS,
    ITEM_WORKS,
    ITEM_NO_RAISING,
    ITEM_STAKE,
    /* Its figures. */
    ITEM_KINDS,
    ITEM_MANNED = ITEM_KINDS + TROOP_KINDS,
    ITEM_LEADERS,
    ITEM_DEFENCE,
    ITEM_FIRMNESS,
    ITEM_POWER,
    ITEM_SECOND_POWER,
    ITEM_HORSE_POWER,
    ITEM_UNLED,
    ITEM_MUSTER,
    ITEM_FEW_REFUGES,
    /* What the enemy can do to it. */
    ITEM_RISK,
    ITEM_WALK_IN,
    ITEM_DANGER,
    ITEM_FALLS, /* to the gravest threats, in order */
    ITEM_FALLS_LATER = ITEM_FALLS + MOST_THREATS,
    ITEM_EXCHANGE,
    ITEM_RAIDERS,
    ITEM_ENEMY_TOWN_NEAR,
    ITEM_FOES, /* their corps, at each distance from 1 */
    ITEM_FOES_IN_TIME = ITEM_FOES + RINGS,
    /* Who can help. */
    ITEM_FRIENDS,
    ITEM_HELPERS = ITEM_FRIENDS + RINGS,
    ITEM_OWN_TOWN_NEAR,
    /* What its figures can do. */
    ITEM_MENACE,
    ITEM_PRIZE, /* the best at each distance from 1, by its chance and its worth */
    ITEM_PRIZE_IN_TIME = ITEM_PRIZE + RINGS,
    ITEM_PRIZES,
    ITEM_PRIZE_NEAR,
    ITEM_CAPITAL_NEAR,
    ITEM_CAPITAL_FALLS,
    ITEM_OPEN_PRIZE,
    ITEM_BRIDGE_WANTED,
    ITEM_END,
};
_Static_assert((int)ITEM_END <= INPUT_WIDTH, "an item's inputs fit");

/* About the worth of the whole war, in an appraisal's terms. */
static const float WAR_WORTH = 80;

/* An area with leaders in it. */
typedef struct LedForce {
    int area;
    Troops corps; /* the largest */
    float power;  /* of all its corps */
    uint8_t steps[MOST_AREAS];
} LedForce;

typedef struct WarEncoder {
    const Setup *setup;
    const Position *position;
    Appraisal appraisals[2];
    int led_count[2];
    LedForce led_forces[2][MOST_LEADERS];
    uint8_t areas[MOST_ITEMS + 1]; /* of each item */
} WarEncoder;

static float softened(float x, float half)
{
    return 2 * x / (fabsf(x) + half);
}

static float power_of(const WarEncoder *encoder, Troops corps)
{
    return corps_power(encoder->setup, corps);
}

static void add_led_force(WarEncoder *encoder, int area)
{
    int side = encoder->position->side[area];
    LedForce *led = &encoder->led_forces[side][encoder->led_count[side]++];
    Force force = force_in(encoder->position, area);
    led->area = area;
    led->corps = largest_corps(force.troops);
    led->power = 0;
    while (force.leaders)
        led->power += power_of(encoder, take_corps(&force).troops);
    size_t count = (size_t)encoder->setup->area_count;
    if (!encoder->setup->river_count || troops_count(encoder->position->troops[area], ENG)) {
        memcpy(led->steps, encoder->setup->tables->steps + (size_t)area * count, count);
        return;
    }
    memset(led->steps, OUT_OF_REACH, count);
    led->steps[area] = 0;
    marnon_count_steps(encoder->setup, encoder->position, led->steps);
}

/* One attack by a corps on the area as it is held now. */
static AttackEstimate corps_attack(const WarEncoder *encoder, Troops corps, int area)
{
    if (!encoder->position->troops[area] || !corps)
        return (AttackEstimate){.taken = corps != 0};
    return estimate_attack(encoder->setup, encoder->position, (Force){corps, 1}, area);
}

static bool is_prize(const WarEncoder *encoder, int area)
{
    return encoder->setup->areas[area].points || area_is_town(&encoder->setup->areas[area]);
}

static void encode_place(const WarEncoder *encoder, int side, int area, float *row)
{
    const Position *position = encoder->position;
    const Area *place = &encoder->setup->areas[area];
    const Appraisal *own = &encoder->appraisals[side];
    Land land = land_of(encoder->setup, position, area);
    row[ITEM_WOODS] = land == LAND_WOODS;
    row[ITEM_MOUNTAINS] = land == LAND_MOUNTAINS;
    if (!is_prize(encoder, area) || position->holder[area] == enemy_of(side))
        return;
    float points = place->points, mean = own->tables->mean_points, held = position->holder[area] == side;
    row[ITEM_TOWN] = area_is_town(place);
    row[ITEM_FORTRESS] = land == LAND_FORTRESS;
    row[ITEM_POINTS] = points / mean;
    row[ITEM_DECISIVE] = (softened(own->lead + points * (1 - held), mean / 2) -
                          softened(own->lead - points * (1 + held), mean / 2)) /
                         2;
    row[ITEM_VITAL] =
        encoder->setup->armies[side].capital == area ||
        (area_is_town(place) && position->towns_held[side] == 1 && position->holder[area] == side);
    row[ITEM_NOBODYS] = 1 - held;
    row[ITEM_WORKS] =
        land == LAND_TOWN ? (float)position->works[area] / (float)encoder->setup->rules.works : 0;
    row[ITEM_NO_RAISING] = areas_have(&position->changed_hands, area);
    row[ITEM_STAKE] = own->areas[area].stake / WAR_WORTH;
}

static void encode_figures(const WarEncoder *encoder, int side, int area, float *row)
{
    Force force = own_force(&encoder->appraisals[side], area);
    row[ITEM_LEADERS] = softened((float)__builtin_popcount(force.leaders), 1);
    if (!force.troops)
        return;
    for (int kind = 0; kind < TROOP_KINDS; kind++)
        row[ITEM_KINDS + kind] =
            1.5F * softened((float)troops_count(force.troops, kind), kind == INF ? 6 : 3);
    int dice = dice_total(
        defence_dice(&encoder->setup->rules, force, land_of(encoder->setup, encoder->position, area), 0));
    row[ITEM_MANNED] = 1;
    row[ITEM_DEFENCE] = 1.5F * softened((float)dice, 12);
    row[ITEM_FIRMNESS] = 2 - 2 * corps_attack(encoder, TROOPS(3, 1, 1, 0), area).taken;
    row[ITEM_HORSE_POWER] = force.leaders ? 3 * power_of(encoder, largest_cavalry_corps(force.troops)) : 0;
    for (int i = 0; force.leaders; i++)
        row[i ? ITEM_SECOND_POWER : ITEM_POWER] += 2 * power_of(encoder, take_corps(&force).troops);
    row[ITEM_UNLED] = softened((float)troops_cost(&encoder->setup->rules, force.troops), 5);
}

static void encode_danger(const WarEncoder *encoder, int side, int area, float *row)
{
    const AreaAppraisal *local = &encoder->appraisals[side].areas[area];
    row[ITEM_RISK] = 3 * local->risk;
    row[ITEM_WALK_IN] = encoder->position->troops[area] ? 0 : local->walk_in;
    row[ITEM_DANGER] = softened(local->danger, WAR_WORTH / 6);
    row[ITEM_MENACE] = softened(encoder->appraisals[enemy_of(side)].areas[area].menace, WAR_WORTH / 6);
    for (int i = 0, soon = 0; i < local->threat_count; i++) {
        Threat threat = local->threats[i];
        AttackEstimate attack = corps_attack(encoder, threat.troops, area);
        if (threat.chance < marnon_parameters.assault) {
            row[ITEM_FALLS_LATER] = greater(row[ITEM_FALLS_LATER], 2 * attack.taken);
            continue;
        }
        row[ITEM_EXCHANGE] += soon ? 0 : (attack.dealt.losses - attack.suffered.losses) / 2;
        row[ITEM_FALLS + soon++] = 2 * attack.taken;
    }
}

static void encode_neighbours(const WarEncoder *encoder, int side, int area, float *row)
{
    const Position *position = encoder->position;
    const Area *place = &encoder->setup->areas[area];
    Force force = own_force(&encoder->appraisals[side], area);
    int refuges = 0;
    for (int i = 0; i < place->border_count; i++) {
        int to = place->borders[i].to;
        if (!border_open(position, place->borders[i])) {
            row[ITEM_BRIDGE_WANTED] = troops_count(force.troops, ENG) > 0;
            continue;
        }
        bool hostile = defended_against(position, to, side);
        refuges += !hostile;
        row[ITEM_RAIDERS] += has_troops(position, to, enemy_of(side)) ? 0.5F : 0;
        row[ITEM_HELPERS] += has_troops(position, to, side) ? 0.5F : 0;
        if (force.leaders && position->side[to] == side && !position->leaders[to])
            row[ITEM_MUSTER] += softened((float)troops_cost(&encoder->setup->rules, position->troops[to]), 8);
        if (force.troops && !hostile)
            row[ITEM_OPEN_PRIZE] =
                greater(row[ITEM_OPEN_PRIZE], softened(encoder->appraisals[side].areas[to].gain, WAR_WORTH));
    }
    row[ITEM_FEW_REFUGES] = force.troops && refuges < 2 ? (float)(2 - refuges) : 0;
    for (int i = 0; i < encoder->setup->town_count; i++) {
        int town = encoder->setup->towns[i];
        if (town == area || position->holder[town] == NOBODY)
            continue;
        float *near = &row[position->holder[town] == side ? ITEM_OWN_TOWN_NEAR : ITEM_ENEMY_TOWN_NEAR];
        *near = greater(*near, 3 / (float)(1 + steps_between(encoder->setup, area, town)));
    }
}

static void encode_led_forces(const WarEncoder *encoder, int side, int area, float *row)
{
    for (int of = RED; of <= BLUE; of++)
        for (const LedForce *led = encoder->led_forces[of];
             led < encoder->led_forces[of] + encoder->led_count[of]; led++) {
            int steps = led->steps[area];
            if (steps == 0 && of == side)
                continue;
            /* A leader with no troops matters to his own side's. */
            float power = led->power + (of == side ? 0.1F : 0);
            if (steps > encoder->appraisals[of].moves_left[0] + 1)
                continue;
            if (steps <= RINGS)
                row[(of == side ? ITEM_FRIENDS : ITEM_FOES) + steps - (steps > 0)] += 1.5F * power;
            if (of != side && steps <= encoder->appraisals[of].moves_left[0])
                row[ITEM_FOES_IN_TIME] += 0.7F * power;
        }
}

static void encode_aims(const WarEncoder *encoder, int side, const LedForce *led, float *row)
{
    const Appraisal *own = &encoder->appraisals[side];
    bool rides = makes_cavalry_corps(led->corps);
    for (int area = 0; area < encoder->setup->area_count && led->corps; area++) {
        if (own->areas[area].gain <= 0)
            continue;
        int steps = led->steps[area], moves = rides ? (2 * steps + 1) / 3 : steps;
        if (steps == 0 || moves > own->moves_left[0])
            continue;
        float falls = corps_attack(encoder, led->corps, area).taken, near = 3 / (float)(2 + moves);
        float hope = 1.5F * falls * softened(own->areas[area].gain, WAR_WORTH);
        if (moves <= RINGS)
            row[ITEM_PRIZE + moves - 1] = greater(row[ITEM_PRIZE + moves - 1], hope);
        row[ITEM_PRIZE_IN_TIME] =
            greater(row[ITEM_PRIZE_IN_TIME], hope * softened((float)(own->moves_left[0] - moves + 1), 2));
        row[ITEM_PRIZES] += hope * near / 2;
        row[ITEM_PRIZE_NEAR] = greater(row[ITEM_PRIZE_NEAR], 1.5F * near);
        if (area == encoder->setup->armies[enemy_of(side)].capital) {
            row[ITEM_CAPITAL_NEAR] = 1.5F * near;
            row[ITEM_CAPITAL_FALLS] = 3 * falls * near;
        }
    }
}

static void encode_area(WarEncoder *encoder, int side, int area, NetworkInputs *inputs)
{
    encoder->areas[inputs->count] = (uint8_t)area;
    float *row = add_item(inputs, side);
    encode_place(encoder, side, area, row);
    encode_figures(encoder, side, area, row);
    encode_danger(encoder, side, area, row);
    encode_neighbours(encoder, side, area, row);
    encode_led_forces(encoder, side, area, row);
    for (int i = 0; i < encoder->led_count[side]; i++)
        if (encoder->led_forces[side][i].area == area)
            encode_aims(encoder, side, &encoder->led_forces[side][i], row);
}

static void encode_global(const WarEncoder *encoder, int side, NetworkInputs *inputs)
{
    const Setup *setup = encoder->setup;
    const Position *position = encoder->position;
    const Army *army = &setup->armies[side];
    const Appraisal *appraisal = &encoder->appraisals[side];
    float *own = inputs->global[side], *other = inputs->global[enemy_of(side)];
    float lead = appraisal->lead / setup->tables->mean_points;
    Troops spare = pool_left(setup, position, side);
    int lost = 0;
    for (int leader = 0; leader < army->leader_count; leader++)
        lost += position->leader_at[side][leader] == NO_AREA;
    own[GLOBAL_LEAD] = lead / 2;
    own[GLOBAL_LEVEL] = lead == 0;
    own[GLOBAL_CLEAR] = (float)((lead > 2) + (lead >= 2) - (lead < -2) - (lead <= -2)) / 2;
    own[GLOBAL_SIZE] = 6 * inputs->share - 2;
    own[GLOBAL_OBJECTIVES] = softened((float)(marnon_score(&setup->scenario, &position->state, RED) +
                                              marnon_score(&setup->scenario, &position->state, BLUE)),
                                      4 * setup->tables->mean_points);
    own[GLOBAL_NO_ROUTS] = !setup->rules.routs;
    own[GLOBAL_NO_SAVINGS] = !setup->rules.savings;
    own[GLOBAL_TRAPPED_STAND] = setup->rules.trapped_stand;
    own[GLOBAL_FUNDS] = other[GLOBAL_FUNDS + 1] = softened((float)position->funds[side], 12);
    own[GLOBAL_SPENDING] = other[GLOBAL_SPENDING + 1] =
        softened((float)least(position->funds[side] + (int)mean_income(setup, position, side),
                              troops_cost(&encoder->setup->rules, spare)),
                 8);
    own[GLOBAL_INCOME] = other[GLOBAL_INCOME + 1] = fminf(income_in_dice(setup, position, side), 4) - 2;
    own[GLOBAL_SPARE_FOOT] = other[GLOBAL_SPARE_FOOT + 1] = softened((float)troops_count(spare, INF), 3);
    own[GLOBAL_SPARE_ARMS] = other[GLOBAL_SPARE_ARMS + 1] =
        softened((float)(troops_count(spare, CAV) + troops_count(spare, ART)), 3);
    own[GLOBAL_SPARE_LEADERS] = other[GLOBAL_SPARE_LEADERS + 1] = softened((float)lost, 1);
    own[GLOBAL_TROOPS] = other[GLOBAL_TROOPS + 1] =
        2 * softened((float)troops_cost(&encoder->setup->rules, position->on_map[side]), 25) - 2;
    own[GLOBAL_TOWNS] = other[GLOBAL_TOWNS + 1] = 2 * softened(position->towns_held[side], 3) - 2;
    own[GLOBAL_CAPITAL] = other[GLOBAL_CAPITAL + 1] = army->capital == NO_AREA;
    own[GLOBAL_MOVES] = other[GLOBAL_MOVES + 1] = position->state.mover == side;
    own[GLOBAL_LAST_MOVE] = other[GLOBAL_LAST_MOVE + 1] = appraisal->moves_left[0] == 1;
    own[GLOBAL_FINISHED] = other[GLOBAL_FINISHED + 1] = appraisal->moves_left[0] == 0;
}

static bool part_begins(const Setup *setup, const Position *position)
{
    if (position->phase < PHASE_INCOME)
        return position->phase == PHASE_INITIATIVE || position->phase == PHASE_ACTIVATION_ROLL;
    return position->state.mover == position->first &&
           (position->phase == PHASE_INCOME || !setup->armies[position->first].income);
}

bool marnon_encode(const Scenario *scenario, const State *state, float *values, NetworkInputs *inputs)
{
    const Setup *setup = setup_in(scenario, state);
    const Position *position = position_of(state);
    if (!part_begins(setup, position))
        return false;
    WarEncoder encoder;
    encoder.setup = setup;
    encoder.position = position;
    inputs->share = 8 / (float)(8 + setup->town_count + setup->armies[RED].leader_count +
                                setup->armies[BLUE].leader_count);
    for (int side = RED; side <= BLUE; side++) {
        marnon_appraise_danger(&encoder.appraisals[side], &marnon_parameters, setup, position, side);
        encoder.led_count[side] = 0;
        encode_global(&encoder, side, inputs);
    }
    marnon_measure_appraised(encoder.appraisals, values);
    for (int area = 0; area < setup->area_count; area++)
        if (position->leaders[area])
            add_led_force(&encoder, area);
    for (int area = 0; area < setup->area_count; area++)
        for (int side = RED; side <= BLUE; side++)
            if (position->side[area] == side ||
                (is_prize(&encoder, area) && position->holder[area] != enemy_of(side)))
                encode_area(&encoder, side, area, inputs);
    marnon_encode_relations(setup, position, encoder.areas, inputs);
    return true;
}
