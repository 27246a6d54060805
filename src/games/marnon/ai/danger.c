/* What each area is worth to a side, and how likely the enemy is to take it. */
#include <math.h>
#include <string.h>

#include "games/marnon/ai/appraisal.h"
#include "games/marnon/ai/means.h"
#include "games/marnon/ai/prospects.h"

enum { FARTHEST_THREAT = 5 };

int marnon_moves_left(const Setup *setup, const Position *position, int side)
{
    int later = setup->scenario.limit - position->state.round;
    if (position->phase <= PHASE_CHOOSING)
        return later + 1;
    if (position->phase >= PHASE_INCOME)
        return later;
    return later + (side == position->state.mover ? position->phase == PHASE_ACTIVATION_ROLL
                                                  : side != position->first);
}

float marnon_lead(const Setup *setup, const Position *position, int side)
{
    const Scenario *scenario = &setup->scenario;
    int enemy = enemy_of(side);
    int lead =
        marnon_score(scenario, &position->state, side) - marnon_score(scenario, &position->state, enemy);
    return (float)lead + 0.5F * (float)((scenario->ties == side) - (scenario->ties == enemy));
}

/* A lead counts for more as the turns run out, so a side that is behind grows bolder. */
static float standing_of(float lead, float doubt)
{
    return lead / sqrtf(lead * lead + doubt * doubt);
}

bool marnon_is_vital(const Appraisal *appraisal, int side, int area)
{
    const Position *position = appraisal->position;
    bool last_town = area_is_town(&appraisal->setup->areas[area]) &&
                     position->towns_held[side] == (position->holder[area] == side);
    return last_town || appraisal->setup->armies[side].capital == area;
}

static void value_area(Appraisal *a, int area, float doubt, float future)
{
    const Area *place = &a->setup->areas[area];
    AreaAppraisal *local = &a->areas[area];
    int holder = a->position->holder[area];
    float town = (area_is_town(place) ? a->parameters->town * future : 0) +
                 local->bounty * (a->own_figures + a->enemy_figures);
    if (holder == a->side) {
        local->stake =
            a->parameters->victory * (a->standing - standing_of(a->lead - local->swing, doubt)) + town;
        if (marnon_is_vital(a, a->side, area))
            local->stake += a->parameters->victory * a->parameters->capital_loss * (1.2F + a->standing);
        return;
    }
    local->gain = a->parameters->victory * (standing_of(a->lead + local->swing, doubt) - a->standing) + town;
    local->stake = a->parameters->retaken * local->gain;
    if (holder != NOBODY && marnon_is_vital(a, holder, area)) {
        local->gain += a->parameters->victory * a->parameters->capital_gain * (1.2F - a->standing);
        local->stake = 0;
    }
    /* Enemies in retreat have taken what we cannot do without, and the check comes when we end. */
    if (marnon_is_vital(a, a->side, area))
        local->gain += 4 * a->parameters->victory;
}

static float figure_worth(const Appraisal *a, int side, float future)
{
    return a->parameters->figures * future * a->parameters->idle_funds /
           (a->parameters->idle_funds + (float)a->position->funds[side]);
}

static void value_areas(Appraisal *a)
{
    const Setup *setup = a->setup;
    const Position *position = a->position;
    int enemy = enemy_of(a->side);
    for (int area = 0; area < setup->area_count; area++)
        a->areas[area].swing =
            (float)(setup->areas[area].points * (position->holder[area] == NOBODY ? 1 : 2));
    a->lead = marnon_lead(setup, position, a->side);
    a->loss_points[0] = a->loss_points[1] = 0;
    marnon_appraise_prospects(a);
    float turns = 0.5F * (float)(a->moves_left[0] + a->moves_left[1]);
    float doubt = a->tables->mean_points * (a->parameters->doubt + a->parameters->doubt_turns * sqrtf(turns));
    float future = turns / (turns + 1);
    a->standing = standing_of(a->lead, doubt);
    /* A figure costs about 2 CU. */
    a->own_figures =
        figure_worth(a, a->side, future) +
        a->parameters->victory * (a->standing - standing_of(a->lead - a->loss_points[0], doubt)) / 2;
    a->enemy_figures =
        figure_worth(a, enemy, future) +
        a->parameters->victory * (standing_of(a->lead + a->loss_points[1], doubt) - a->standing) / 2;
    for (int area = 0; area < setup->area_count; area++)
        if (a->areas[area].swing > 0 || a->areas[area].bounty > 0 || area_is_town(&setup->areas[area]))
            value_area(a, area, doubt, future);
}

static Threat threat_of(const Appraisal *a, Troops corps, float chance, int from)
{
    return (Threat){corps, chance, (uint8_t)corps_dice(&a->setup->rules, corps), (uint8_t)from};
}

static float weight_of(const Appraisal *a, Threat threat)
{
    return threat.chance * a->tables->power[threat.dice];
}

/* Keeps the gravest threats, in order. */
static void add_threat(Appraisal *a, int area, Threat threat)
{
    AreaAppraisal *local = &a->areas[area];
    int i = local->threat_count;
    local->threat_count += i < MOST_THREATS;
    for (; i > 0 && weight_of(a, local->threats[i - 1]) < weight_of(a, threat); i--)
        if (i < MOST_THREATS)
            local->threats[i] = local->threats[i - 1];
    if (i < MOST_THREATS)
        local->threats[i] = threat;
}

/* Where the enemy in one area can be after one step or two. */
typedef struct Range {
    int count, adjacent; /* the adjacent areas come first */
    uint8_t areas[MOST_AREAS];
    bool seen[MOST_AREAS];   /* for each area: it is listed, or is the start */
    bool ride[MOST_AREAS];   /* its horse can reach it by a second step */
    bool charge[MOST_AREAS]; /* and can attack it so */
} Range;

static void extend_range(const Appraisal *a, int from, int via, Range *range)
{
    const Area *area = &a->setup->areas[via];
    Ride ride = {.force = {TROOPS(0, 1, 0, 0), 0}, .from = (uint8_t)from, .at = (uint8_t)via};
    bool open = troops_count(a->position->troops[from], CAV) &&
                !defended_against(a->position, via, enemy_of(a->side));
    for (int i = 0; i < area->border_count; i++) {
        int to = area->borders[i].to;
        if (!border_open(a->position, area->borders[i]))
            continue;
        range->areas[range->count] = (uint8_t)to;
        range->count += !range->seen[to];
        range->seen[to] = true;
        if (open) {
            range->ride[to] |= !onward_bar(a->setup, &ride, to, false);
            range->charge[to] |= !onward_bar(a->setup, &ride, to, true);
        }
    }
}

static void find_range(const Appraisal *a, int from, Range *range)
{
    const Area *area = &a->setup->areas[from];
    bool bridges =
        troops_count(a->position->troops[from], ENG) && troops_total(a->position->troops[from]) > 1;
    size_t size = (size_t)a->setup->area_count;
    memset(range->areas, 0, size);
    memset(range->seen, 0, size);
    memset(range->ride, 0, size);
    memset(range->charge, 0, size);
    range->seen[from] = true;
    range->count = 0;
    for (int i = 0; i < area->border_count; i++) {
        int to = area->borders[i].to;
        if (bridges || border_open(a->position, area->borders[i])) {
            range->seen[to] = true;
            range->areas[range->count++] = (uint8_t)to;
        }
    }
    range->adjacent = range->count;
    for (int i = 0; i < range->adjacent; i++)
        extend_range(a, from, range->areas[i], range);
}

static void spread_corps(Appraisal *a, int from, const Range *range, Troops corps, Troops horse)
{
    Threat threat = threat_of(a, corps, a->parameters->counter, from);
    Threat charge = threat_of(a, horse, a->parameters->assault, from);
    add_threat(a, from, threat);
    for (int i = 0; i < range->count; i++) {
        int to = range->areas[i];
        bool adjacent = i < range->adjacent;
        int crossing = adjacent && a->setup->areas[from].by_sea ? crossing_between(a->setup, from, to) : -1;
        if (crossing >= 0) {
            Troops landed = corps_within(&a->setup->rules, corps, a->setup->crossings[crossing].limit);
            if (landed)
                add_threat(a, to, threat_of(a, landed, a->parameters->assault, from));
            continue;
        }
        threat.chance = adjacent ? a->parameters->assault : a->parameters->approach * (a->moves_left[1] > 1);
        bool charges = !adjacent && horse && range->charge[to] && weight_of(a, charge) > weight_of(a, threat);
        if (charges || threat.chance > 0)
            add_threat(a, to, charges ? charge : threat);
    }
}

/* A town cannot be reinforced at the last moment, so a corps that is still far from it counts for something.
 */
static void spread_from_afar(Appraisal *a, int from, Troops corps)
{
    for (int i = 0; i < a->setup->town_count; i++) {
        int town = a->setup->towns[i];
        int steps = steps_between(a->setup, from, town);
        if (a->position->holder[town] != a->side || steps < 3 ||
            steps > least(a->moves_left[1], FARTHEST_THREAT))
            continue;
        Threat threat = threat_of(a, corps, a->parameters->approach, from);
        for (; steps > 2; steps--)
            threat.chance *= a->parameters->distant;
        add_threat(a, town, threat);
        a->areas[town].walk_in = greater(a->areas[town].walk_in, threat.chance);
    }
}

/* Some house rules make a single figure as much of a threat as a small corps. */
static void spread_single_figures(Appraisal *a, int from, const Range *range)
{
    for (int kind = 0; kind < TROOP_KINDS; kind++) {
        int dice = dice_total(attack_dice(&a->setup->rules, one_figure(kind), LAND_OPEN));
        if (a->tables->power[dice] == 0 || !troops_count(a->position->troops[from], kind))
            continue;
        for (int i = 0; i < range->adjacent; i++)
            add_threat(a, range->areas[i],
                       (Threat){troops_of(kind, 1), a->parameters->assault, (uint8_t)dice, (uint8_t)from});
    }
}

static void spread_threats(Appraisal *a, int from)
{
    Force force = force_in(a->position, from);
    Range range;
    find_range(a, from, &range);

    for (int i = 0; i < range.count; i++) {
        AreaAppraisal *local = &a->areas[range.areas[i]];
        bool near = i < range.adjacent || range.ride[range.areas[i]];
        local->walk_in = greater(local->walk_in, near ? a->parameters->walk_in : a->parameters->far_walk_in);
    }
    spread_single_figures(a, from, &range);
    while (force.leaders) {
        Troops riders = largest_cavalry_corps(force.troops);
        Troops corps = take_corps(&force).troops;
        if (!corps)
            break;
        spread_corps(a, from, &range, corps, riders);
        spread_from_afar(a, from, corps);
    }
}

/* The side that goes second raises before the enemy moves again, so it need leave no garrison behind. */
static void count_on_raising(Appraisal *a)
{
    const Position *position = a->position;
    const Army *army = &a->setup->armies[a->side];
    bool raises_next = position->phase >= PHASE_ACTIVATION_ROLL && position->phase <= PHASE_RETREAT &&
                       position->state.mover != position->first;
    if (!raises_next || !troops_count(pool_left(a->setup, position, a->side), INF) ||
        position->funds[a->side] + army->income + marnon_revenue(a->setup, position, a->side) <=
            kind_cost(&a->setup->rules, INF))
        return;
    for (int i = 0; i < a->setup->town_count; i++)
        if (!depot_bar(a->setup, position, a->side, a->setup->towns[i]))
            a->areas[a->setup->towns[i]].relief = TROOPS(1, 0, 0, 0);
}

typedef struct AreaRisk {
    float risk, cost;
    float shares[MOST_THREATS]; /* of the cost, by threat */
} AreaRisk;

static inline AreaRisk risk_of(const Appraisal *a, int area, Land land, Force force)
{
    const AreaAppraisal *local = &a->areas[area];
    AreaRisk risk = {0};
    force.troops += force.troops ? 0 : local->relief;
    if (!force.troops) {
        float stake = a->position->holder[area] == a->side ? local->stake : 0;
        risk.risk = local->walk_in;
        risk.cost = risk.risk * (stake + (force.leaders ? a->parameters->leader * a->own_figures : 0));
        return risk;
    }
    /* Only an attacking engineer changes the defenders' dice. */
    int against[] = {dice_total(defence_dice(&a->setup->rules, force, land, 0)),
                     dice_total(defence_dice(&a->setup->rules, force, land, troops_of(ENG, 1)))};
    float held = 1;
    float turn = 1;
    float next =
        a->parameters->next_assault *
        (a->tables->activations[enemy_of(a->side)] < 0.6F ? a->tables->activations[enemy_of(a->side)] : 1);
    for (int i = 0; i < local->threat_count; i++, turn *= next) {
        Threat threat = local->threats[i];
        int dice = land == LAND_MOUNTAINS
                       ? dice_total(attack_dice(&a->setup->rules, (Force){threat.troops, 1}, land))
                       : threat.dice;
        Harm ours = harm_of(a->tables, dice, force.troops);
        Harm theirs = harm_of(a->tables, against[troops_count(threat.troops, ENG)], threat.troops);
        float falls = ours.cleared * (1 - theirs.cleared);
        float exchange = ours.losses * a->own_figures - theirs.losses * a->enemy_figures;
        float chance = held * turn * threat.chance;
        risk.shares[i] = chance * greater(0, falls * local->stake + a->parameters->skirmish * exchange);
        risk.cost += risk.shares[i];
        held -= chance * falls;
    }
    risk.risk = 1 - held;
    return risk;
}

__attribute__((flatten)) float marnon_danger(const Appraisal *appraisal, int area, Land land, Force force)
{
    return risk_of(appraisal, area, land, force).cost;
}

static bool has_corps(const Setup *setup, const Position *position, int side)
{
    for (int leader = 0; leader < setup->armies[side].leader_count; leader++) {
        int area = position->leader_at[side][leader];
        if (area != NO_AREA && largest_corps(position->troops[area]))
            return true;
    }
    return false;
}

/* Funds that pile up while the pool has infantry in it show a side that does not mean to raise any. */
static bool hoards(const Setup *setup, const Position *position, int side)
{
    const Army *army = &setup->armies[side];
    return 2 * troops_count(pool_left(setup, position, side), INF) > troops_count(army->pool, INF) &&
           (float)(position->funds[side] - army->funds) > 2 * mean_income(setup, position, side);
}

void marnon_appraise_danger(Appraisal *appraisal, const Parameters *parameters, const Setup *setup,
                            const Position *position, int side)
{
    appraisal->setup = setup;
    appraisal->position = position;
    appraisal->tables = setup->tables;
    appraisal->parameters = parameters;
    appraisal->side = side;
    appraisal->moves_left[0] = marnon_moves_left(setup, position, side);
    appraisal->moves_left[1] = marnon_moves_left(setup, position, enemy_of(side));
    memset(appraisal->areas, 0, (size_t)setup->area_count * sizeof *appraisal->areas);
    appraisal->raises[0] = can_raise(setup, position, side);
    appraisal->raises[1] = can_raise(setup, position, enemy_of(side));
    appraisal->opposed = has_corps(setup, position, enemy_of(side));
    appraisal->lively =
        appraisal->opposed && appraisal->raises[1] && !hoards(setup, position, enemy_of(side));
    value_areas(appraisal);
    count_on_raising(appraisal);
    bool threatened = appraisal->moves_left[1] && setup->tables->activations[enemy_of(side)] > 0;
    for (int area = 0; area < setup->area_count && threatened; area++)
        if (has_troops(position, area, enemy_of(side)))
            spread_threats(appraisal, area);
    for (int area = 0; area < setup->area_count; area++) {
        AreaAppraisal *local = &appraisal->areas[area];
        if (position->side[area] != side && (position->holder[area] != side || local->stake == 0))
            continue;
        AreaRisk risk = risk_of(appraisal, area, land_of(setup, position, area), own_force(appraisal, area));
        local->danger = risk.cost;
        local->risk = risk.risk;
        for (int i = 0; i < local->threat_count; i++)
            appraisal->areas[local->threats[i].from].menace += risk.shares[i];
    }
}
