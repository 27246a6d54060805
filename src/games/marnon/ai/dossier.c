/* A war as the evaluation's network is told it: an item for each area that has figures in it or is worth
   holding, told by the side that it belongs to, or by both if it is nobody's. */
#include <math.h>

#include "games/marnon/ai/appraisal.h"
#include "games/marnon/ai/roads.h"
#include "games/marnon/ai/tactics.h"
#include "games/marnon/ai/temper.h"
#include "games/marnon/rules/turn.h"
#include "games/marnon/show/corps.h"

enum {
    WHOLE_LEAD = MARNON_FEATURES,
    WHOLE_LEVEL,
    WHOLE_CLEAR, /* by more than one objective's changing hands */
    WHOLE_SIZE,
    WHOLE_OBJECTIVES,
    WHOLE_NO_ROUTS,
    WHOLE_NO_SAVINGS,
    WHOLE_TRAPPED_STAND,
    WHOLE_FUNDS, /* from here on in pairs: the side's own, then the enemy's */
    WHOLE_SPENDING = WHOLE_FUNDS + 2,
    WHOLE_INCOME = WHOLE_SPENDING + 2,
    WHOLE_SPARE_FOOT = WHOLE_INCOME + 2,
    WHOLE_SPARE_ARMS = WHOLE_SPARE_FOOT + 2,
    WHOLE_SPARE_LEADERS = WHOLE_SPARE_ARMS + 2,
    WHOLE_TROOPS = WHOLE_SPARE_LEADERS + 2,
    WHOLE_TOWNS = WHOLE_TROOPS + 2,
    WHOLE_CAPITAL = WHOLE_TOWNS + 2,
    WHOLE_MOVES = WHOLE_CAPITAL + 2,
    WHOLE_LAST_MOVE = WHOLE_MOVES + 2,
    WHOLE_FINISHED = WHOLE_LAST_MOVE + 2,
    WHOLE_END = WHOLE_FINISHED + 2,
};
_Static_assert(WHOLE_END + COMMON_TRAITS <= TRAITS, "room for the whole");

enum { RINGS = 4 };

enum {
    /* The place. */
    TRAIT_TOWN,
    TRAIT_FORTRESS,
    TRAIT_WOODS,
    TRAIT_MOUNTAINS,
    TRAIT_POINTS,
    TRAIT_DECISIVE,
    TRAIT_VITAL,
    TRAIT_NOBODYS,
    TRAIT_WORKS,
    TRAIT_NO_RAISING,
    TRAIT_STAKE,
    /* Its figures. */
    TRAIT_KINDS,
    TRAIT_MANNED = TRAIT_KINDS + TROOP_KINDS,
    TRAIT_LEADERS,
    TRAIT_DEFENCE,
    TRAIT_FIRMNESS,
    TRAIT_PUNCH,
    TRAIT_SECOND_PUNCH,
    TRAIT_HORSE_PUNCH,
    TRAIT_UNLED,
    TRAIT_MUSTER,
    TRAIT_FEW_REFUGES,
    /* What the enemy can do to it. */
    TRAIT_RISK,
    TRAIT_WALK_IN,
    TRAIT_DANGER,
    TRAIT_FALLS, /* to the gravest threats, in order */
    TRAIT_FALLS_LATER = TRAIT_FALLS + MOST_THREATS,
    TRAIT_EXCHANGE,
    TRAIT_RAIDERS,
    TRAIT_ENEMY_TOWN_NEAR,
    TRAIT_FOES, /* their corps, at each distance from 1 */
    TRAIT_FOES_IN_TIME = TRAIT_FOES + RINGS,
    /* Who can help. */
    TRAIT_FRIENDS,
    TRAIT_HELPERS = TRAIT_FRIENDS + RINGS,
    TRAIT_OWN_TOWN_NEAR,
    /* What its figures can do. */
    TRAIT_MENACE,
    TRAIT_PRIZE, /* the best at each distance from 1, by its chance and its worth */
    TRAIT_PRIZE_IN_TIME = TRAIT_PRIZE + RINGS,
    TRAIT_PRIZES,
    TRAIT_PRIZE_NEAR,
    TRAIT_CAPITAL_NEAR,
    TRAIT_CAPITAL_FALLS,
    TRAIT_OPEN_PRIZE,
    TRAIT_BRIDGE_WANTED,
    TRAIT_END,
};
_Static_assert((int)TRAIT_END <= TRAITS, "room for an item");

/* About the worth of the whole war, in an appraisal's terms. */
static const float WAR_WORTH = 80;

/* An area with leaders in it. */
typedef struct Camp {
    int area;
    Troops corps; /* the largest */
    float punch;  /* of all its corps */
    uint8_t steps[MOST_AREAS];
} Camp;

typedef struct Staff {
    const Setup *setup;
    const Position *position;
    Appraisal appraisals[2];
    int camp_count[2];
    Camp camps[2][MOST_LEADERS];
} Staff;

static float softened(float x, float half)
{
    return 2 * x / (fabsf(x) + half);
}

static float punch_of(const Staff *staff, Troops corps)
{
    return staff->setup->survey->punch[corps_dice(corps)];
}

static void pitch_camp(Staff *staff, int area)
{
    int side = staff->position->side[area];
    Camp *camp = &staff->camps[side][staff->camp_count[side]++];
    Force force = force_in(staff->position, area);
    camp->area = area;
    camp->corps = largest_corps(force.troops);
    camp->punch = 0;
    while (force.leaders)
        camp->punch += punch_of(staff, take_corps(&force).troops);
    size_t count = (size_t)staff->setup->area_count;
    if (!staff->setup->river_count || troops_count(staff->position->troops[area], ENG)) {
        memcpy(camp->steps, staff->setup->survey->steps + (size_t)area * count, count);
        return;
    }
    memset(camp->steps, OUT_OF_REACH, count);
    camp->steps[area] = 0;
    marnon_count_steps(staff->setup, staff->position, camp->steps);
}

/* One attack by a corps on the area as it is held now. */
typedef struct Storm {
    float falls;
    float exchange; /* the defenders' losses less the attackers', in CU */
} Storm;

static Storm storm(const Staff *staff, Troops corps, int area)
{
    Force defenders = force_in(staff->position, area);
    if (!defenders.troops || !corps)
        return (Storm){corps != 0, 0};
    const Survey *survey = staff->setup->survey;
    Land land = land_of(staff->setup, staff->position, area);
    Harm dealt = survey_harm(survey, dice_total(attack_dice((Force){corps, 1}, land)), defenders.troops);
    Harm taken = survey_harm(survey, dice_total(defence_dice(defenders, land, corps)), corps);
    return (Storm){dealt.cleared * (1 - taken.cleared), dealt.losses - taken.losses};
}

static bool is_prize(const Staff *staff, int area)
{
    return staff->setup->areas[area].points || area_is_town(&staff->setup->areas[area]);
}

static void tell_place(const Staff *staff, int side, int area, float *traits)
{
    const Position *position = staff->position;
    const Area *place = &staff->setup->areas[area];
    const Appraisal *own = &staff->appraisals[side];
    Land land = land_of(staff->setup, position, area);
    traits[TRAIT_WOODS] = land == LAND_WOODS;
    traits[TRAIT_MOUNTAINS] = land == LAND_MOUNTAINS;
    if (!is_prize(staff, area) || position->holder[area] == enemy_of(side))
        return;
    float points = place->points, mean = own->survey->mean_points, held = position->holder[area] == side;
    traits[TRAIT_TOWN] = area_is_town(place);
    traits[TRAIT_FORTRESS] = land == LAND_FORTRESS;
    traits[TRAIT_POINTS] = points / mean;
    traits[TRAIT_DECISIVE] = (softened(own->lead + points * (1 - held), mean / 2) -
                              softened(own->lead - points * (1 + held), mean / 2)) /
                             2;
    traits[TRAIT_VITAL] =
        staff->setup->armies[side].capital == area ||
        (area_is_town(place) && position->towns_held[side] == 1 && position->holder[area] == side);
    traits[TRAIT_NOBODYS] = 1 - held;
    traits[TRAIT_WORKS] =
        land == LAND_TOWN ? (float)position->works[area] / (float)staff->setup->rules.works : 0;
    traits[TRAIT_NO_RAISING] = areas_have(&position->changed_hands, area);
    traits[TRAIT_STAKE] = own->areas[area].stake / WAR_WORTH;
}

static void tell_figures(const Staff *staff, int side, int area, float *traits)
{
    Force force = own_force(&staff->appraisals[side], area);
    traits[TRAIT_LEADERS] = softened((float)__builtin_popcount(force.leaders), 1);
    if (!force.troops)
        return;
    for (int kind = 0; kind < TROOP_KINDS; kind++)
        traits[TRAIT_KINDS + kind] =
            1.5F * softened((float)troops_count(force.troops, kind), kind == INF ? 6 : 3);
    int dice = dice_total(defence_dice(force, land_of(staff->setup, staff->position, area), 0));
    traits[TRAIT_MANNED] = 1;
    traits[TRAIT_DEFENCE] = 1.5F * softened((float)dice, 12);
    traits[TRAIT_FIRMNESS] = 2 - 2 * storm(staff, TROOPS(3, 1, 1, 0), area).falls;
    traits[TRAIT_HORSE_PUNCH] = force.leaders ? 3 * punch_of(staff, largest_cavalry_corps(force.troops)) : 0;
    for (int i = 0; force.leaders; i++)
        traits[i ? TRAIT_SECOND_PUNCH : TRAIT_PUNCH] += 2 * punch_of(staff, take_corps(&force).troops);
    traits[TRAIT_UNLED] = softened((float)troops_cost(force.troops), 5);
}

static void tell_danger(const Staff *staff, int side, int area, float *traits)
{
    const Outlook *outlook = &staff->appraisals[side].areas[area];
    traits[TRAIT_RISK] = 3 * outlook->risk;
    traits[TRAIT_WALK_IN] = staff->position->troops[area] ? 0 : outlook->walk_in;
    traits[TRAIT_DANGER] = softened(outlook->danger, WAR_WORTH / 6);
    traits[TRAIT_MENACE] = softened(staff->appraisals[enemy_of(side)].areas[area].menace, WAR_WORTH / 6);
    for (int i = 0, soon = 0; i < outlook->threat_count; i++) {
        Threat threat = outlook->threats[i];
        Storm attack = storm(staff, threat.troops, area);
        if (threat.chance < temper.assault) {
            traits[TRAIT_FALLS_LATER] = greater(traits[TRAIT_FALLS_LATER], 2 * attack.falls);
            continue;
        }
        traits[TRAIT_EXCHANGE] += soon ? 0 : attack.exchange / 2;
        traits[TRAIT_FALLS + soon++] = 2 * attack.falls;
    }
}

static void tell_neighbours(const Staff *staff, int side, int area, float *traits)
{
    const Position *position = staff->position;
    const Area *place = &staff->setup->areas[area];
    Force force = own_force(&staff->appraisals[side], area);
    int refuges = 0;
    for (int i = 0; i < place->border_count; i++) {
        int to = place->borders[i].to;
        if (!border_open(position, place->borders[i])) {
            traits[TRAIT_BRIDGE_WANTED] = troops_count(force.troops, ENG) > 0;
            continue;
        }
        bool hostile = has_troops(position, to, enemy_of(side));
        refuges += !hostile;
        traits[TRAIT_RAIDERS] += hostile ? 0.5F : 0;
        traits[TRAIT_HELPERS] += has_troops(position, to, side) ? 0.5F : 0;
        if (force.leaders && position->side[to] == side && !position->leaders[to])
            traits[TRAIT_MUSTER] += softened((float)troops_cost(position->troops[to]), 8);
        if (force.troops && !hostile)
            traits[TRAIT_OPEN_PRIZE] = greater(traits[TRAIT_OPEN_PRIZE],
                                               softened(staff->appraisals[side].areas[to].gain, WAR_WORTH));
    }
    traits[TRAIT_FEW_REFUGES] = force.troops && refuges < 2 ? (float)(2 - refuges) : 0;
    for (int i = 0; i < staff->setup->town_count; i++) {
        int town = staff->setup->towns[i];
        if (town == area || position->holder[town] == NOBODY)
            continue;
        float *near = &traits[position->holder[town] == side ? TRAIT_OWN_TOWN_NEAR : TRAIT_ENEMY_TOWN_NEAR];
        *near = greater(*near, 3 / (float)(1 + survey_steps_between(staff->setup, area, town)));
    }
}

static void tell_camps(const Staff *staff, int side, int area, float *traits)
{
    for (int of = RED; of <= BLUE; of++)
        for (const Camp *camp = staff->camps[of]; camp < staff->camps[of] + staff->camp_count[of]; camp++) {
            int steps = camp->steps[area];
            if (steps == 0 && of == side)
                continue;
            /* A leader with no troops matters to his own side's. */
            float punch = camp->punch + (of == side ? 0.1F : 0);
            if (steps > staff->appraisals[of].moves_left[0] + 1)
                continue;
            if (steps <= RINGS)
                traits[(of == side ? TRAIT_FRIENDS : TRAIT_FOES) + steps - (steps > 0)] += 1.5F * punch;
            if (of != side && steps <= staff->appraisals[of].moves_left[0])
                traits[TRAIT_FOES_IN_TIME] += 0.7F * punch;
        }
}

static void tell_aims(const Staff *staff, int side, const Camp *camp, float *traits)
{
    const Appraisal *own = &staff->appraisals[side];
    bool rides = makes_cavalry_corps(camp->corps);
    for (int area = 0; area < staff->setup->area_count && camp->corps; area++) {
        if (own->areas[area].gain <= 0)
            continue;
        int steps = camp->steps[area], moves = rides ? (2 * steps + 1) / 3 : steps;
        if (steps == 0 || moves > own->moves_left[0])
            continue;
        float falls = storm(staff, camp->corps, area).falls, near = 3 / (float)(2 + moves);
        float hope = 1.5F * falls * softened(own->areas[area].gain, WAR_WORTH);
        if (moves <= RINGS)
            traits[TRAIT_PRIZE + moves - 1] = greater(traits[TRAIT_PRIZE + moves - 1], hope);
        traits[TRAIT_PRIZE_IN_TIME] =
            greater(traits[TRAIT_PRIZE_IN_TIME], hope * softened((float)(own->moves_left[0] - moves + 1), 2));
        traits[TRAIT_PRIZES] += hope * near / 2;
        traits[TRAIT_PRIZE_NEAR] = greater(traits[TRAIT_PRIZE_NEAR], 1.5F * near);
        if (area == staff->setup->armies[enemy_of(side)].capital) {
            traits[TRAIT_CAPITAL_NEAR] = 1.5F * near;
            traits[TRAIT_CAPITAL_FALLS] = 3 * falls * near;
        }
    }
}

static void tell_area(const Staff *staff, int side, int area, Dossier *dossier)
{
    float *traits = dossier_add(dossier, side);
    tell_place(staff, side, area, traits);
    tell_figures(staff, side, area, traits);
    tell_danger(staff, side, area, traits);
    tell_neighbours(staff, side, area, traits);
    tell_camps(staff, side, area, traits);
    for (int i = 0; i < staff->camp_count[side]; i++)
        if (staff->camps[side][i].area == area)
            tell_aims(staff, side, &staff->camps[side][i], traits);
}

static void tell_whole(const Staff *staff, int side, Dossier *dossier)
{
    const Setup *setup = staff->setup;
    const Position *position = staff->position;
    const Army *army = &setup->armies[side];
    const Appraisal *appraisal = &staff->appraisals[side];
    float *own = dossier->whole[side], *other = dossier->whole[enemy_of(side)];
    float lead = appraisal->lead / setup->survey->mean_points;
    Troops spare = pool_left(setup, position, side);
    int lost = 0;
    for (int leader = 0; leader < army->leader_count; leader++)
        lost += position->leader_at[side][leader] == NO_AREA;
    own[WHOLE_LEAD] = lead / 2;
    own[WHOLE_LEVEL] = lead == 0;
    own[WHOLE_CLEAR] = (float)((lead > 2) + (lead >= 2) - (lead < -2) - (lead <= -2)) / 2;
    own[WHOLE_SIZE] = 6 * dossier->share - 2;
    own[WHOLE_OBJECTIVES] = softened((float)(marnon_score(&setup->scenario, &position->state, RED) +
                                             marnon_score(&setup->scenario, &position->state, BLUE)),
                                     4 * setup->survey->mean_points);
    own[WHOLE_NO_ROUTS] = !setup->rules.routs;
    own[WHOLE_NO_SAVINGS] = !setup->rules.savings;
    own[WHOLE_TRAPPED_STAND] = setup->rules.trapped_stand;
    own[WHOLE_FUNDS] = other[WHOLE_FUNDS + 1] = softened((float)position->funds[side], 12);
    own[WHOLE_SPENDING] = other[WHOLE_SPENDING + 1] =
        softened((float)least(position->funds[side] + 7 * army->income / 2, troops_cost(spare)), 8);
    own[WHOLE_INCOME] = other[WHOLE_INCOME + 1] = (float)least(army->income, 4) - 2;
    own[WHOLE_SPARE_FOOT] = other[WHOLE_SPARE_FOOT + 1] = softened((float)troops_count(spare, INF), 3);
    own[WHOLE_SPARE_ARMS] = other[WHOLE_SPARE_ARMS + 1] =
        softened((float)(troops_count(spare, CAV) + troops_count(spare, ART)), 3);
    own[WHOLE_SPARE_LEADERS] = other[WHOLE_SPARE_LEADERS + 1] = softened((float)lost, 1);
    own[WHOLE_TROOPS] = other[WHOLE_TROOPS + 1] =
        2 * softened((float)troops_cost(position->on_map[side]), 25) - 2;
    own[WHOLE_TOWNS] = other[WHOLE_TOWNS + 1] = 2 * softened(position->towns_held[side], 3) - 2;
    own[WHOLE_CAPITAL] = other[WHOLE_CAPITAL + 1] = army->capital == NO_AREA;
    own[WHOLE_MOVES] = other[WHOLE_MOVES + 1] = position->state.mover == side;
    own[WHOLE_LAST_MOVE] = other[WHOLE_LAST_MOVE + 1] = appraisal->moves_left[0] == 1;
    own[WHOLE_FINISHED] = other[WHOLE_FINISHED + 1] = appraisal->moves_left[0] == 0;
}

static bool part_begins(const Setup *setup, const Position *position)
{
    if (position->phase < PHASE_INCOME)
        return position->phase == PHASE_INITIATIVE || position->phase == PHASE_ACTIVATION_ROLL;
    return position->state.mover == position->first &&
           (position->phase == PHASE_INCOME || !setup->armies[position->first].income);
}

bool marnon_compile(const Scenario *scenario, const State *state, float *values, Dossier *dossier)
{
    const Setup *setup = setup_of(scenario);
    const Position *position = position_of(state);
    if (!part_begins(setup, position))
        return false;
    Staff staff;
    staff.setup = setup;
    staff.position = position;
    dossier->share = 8 / (float)(8 + setup->town_count + setup->armies[RED].leader_count +
                                 setup->armies[BLUE].leader_count);
    for (int side = RED; side <= BLUE; side++) {
        marnon_appraise_danger(&staff.appraisals[side], setup, position, side);
        staff.camp_count[side] = 0;
        tell_whole(&staff, side, dossier);
    }
    marnon_measure_appraised(staff.appraisals, values);
    for (int area = 0; area < setup->area_count; area++)
        if (position->leaders[area])
            pitch_camp(&staff, area);
    for (int area = 0; area < setup->area_count; area++)
        for (int side = RED; side <= BLUE; side++)
            if (position->side[area] == side ||
                (is_prize(&staff, area) && position->holder[area] != enemy_of(side)))
                tell_area(&staff, side, area, dossier);
    return true;
}
