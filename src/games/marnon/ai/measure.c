/* The features of a position, from which the chances of each side are estimated. */
#include <math.h>

#include "games/marnon/ai/appraisal.h"
#include "games/marnon/ai/means.h"
#include "games/marnon/ai/roads.h"
#include "games/marnon/ai/tactics.h"

const Feature marnon_features[MARNON_FEATURES] = {
    [MEASURE_LEAD] = {"lead", "holds more of the objectives"},
    [MEASURE_AHEAD] = {"ahead", "stands to win if nothing changes"},
    [MEASURE_PROJECTED_LEAD] = {"projected-lead", "is placed to take more objectives than it loses"},
    [MEASURE_PROJECTED_AHEAD] = {"projected-ahead", "stands to be ahead after the coming attacks"},
    [MEASURE_POINTS_THREATENED] = {"points-threatened",
                                   "threatens the enemy's objectives and guards its own"},
    [MEASURE_POINTS_THREATENED_NOW] = {"points-threatened-now", "leaves less open to the very next move"},
    [MEASURE_CAPITAL_THREATENED] = {"capital-threatened", "threatens the enemy's capital, or guards its own"},
    [MEASURE_CAPITAL_THREATENED_NOW] = {"capital-threatened-now",
                                        "keeps its capital safe from the very next move"},
    [MEASURE_CAPITAL_TAKEN] = {"capital-taken", "takes the town that the enemy cannot do without"},
    [MEASURE_CAPITAL_DISTANCE] = {"capital-distance",
                                  "has its corps nearer the enemy's capital than his are to its own"},
    [MEASURE_TROOPS] = {"troops", "has more troops on the map"},
    [MEASURE_MEANS] = {"means", "has more troops and funds"},
    [MEASURE_CORPS] = {"corps", "has stronger corps under its leaders"},
    [MEASURE_PRESSURE] = {"pressure", "brings its corps nearer to the enemy's objectives"},
    [MEASURE_TOWNS] = {"towns", "holds more towns to raise figures in"},
    [MEASURE_GARRISONS] = {"garrisons", "holds its objectives more strongly"},
    [MEASURE_INCOME_DICE] = {"income", "has the larger income"},
    [MEASURE_MOVES_NEXT] = {"moves-next", "moves next"},
    [MEASURE_LAST_WORD] = {"last-word", "moves last in the last turn"},
};

/* One side's part in each feature, before the two are compared. */
typedef struct SideTotals {
    float lead;           /* in objectives */
    float points_at_risk; /* what it may lose to the enemy's next move, likewise */
    float open_points;    /* those that nobody holds, and that it may take */
    float capital_risk, capital_siege;
    float corps, pressure, garrisons;
    float tempo; /* how much of a move it has before the enemy's next */
} SideTotals;

static float tempo_of(const Position *position, int side)
{
    if (position->phase < PHASE_ACTIVATION_ROLL || position->phase > PHASE_RETREAT)
        return 0;
    float left = position->phase == PHASE_ACTIVATION_ROLL
                     ? 1
                     : (float)least(position->activations + in_combat(position), 3) / 3;
    if (side == position->state.mover)
        return left;
    return position->state.mover == position->first ? 1 - left : 0;
}

static void measure_holdings(const Appraisal *a, SideTotals *own, SideTotals *enemy)
{
    const Setup *setup = a->setup;
    const Position *position = a->position;
    for (int area = 0; area < setup->area_count; area++) {
        const AreaAppraisal *local = &a->areas[area];
        float points = (float)setup->areas[area].points / a->tables->mean_points;
        if (position->holder[area] == NOBODY)
            enemy->open_points += position->troops[area] ? 0 : points * local->walk_in;
        if (position->holder[area] != a->side)
            continue;
        own->points_at_risk += points * local->risk;
        bool last_town = position->towns_held[a->side] == 1 && area_is_town(&setup->areas[area]);
        if (last_town || setup->armies[a->side].capital == area)
            own->capital_risk = local->risk;
        if (points > 0 && has_troops(position, area, a->side)) {
            float dice = (float)dice_total(
                defence_dice(&a->setup->rules, force_in(position, area), land_of(setup, position, area), 0));
            own->garrisons += points * dice / (dice + 8);
        }
    }
}

/* Counts for less with each step, and for nothing if it is too far to reach in time. */
static float nearness(const Appraisal *a, int steps)
{
    return steps > a->moves_left[0] ? 0 : 2 / (float)(2 + steps * steps);
}

static void measure_corps(const Appraisal *a, SideTotals *own, SideTotals *enemy)
{
    const Setup *setup = a->setup;
    const Position *position = a->position;
    uint8_t to_prize[MOST_AREAS];
    uint8_t to_capital[MOST_AREAS];
    for (int area = 0; area < setup->area_count; area++) {
        to_prize[area] = setup->areas[area].points && position->holder[area] != a->side ? 0 : OUT_OF_REACH;
        to_capital[area] = setup->armies[enemy_of(a->side)].capital == area ? 0 : OUT_OF_REACH;
    }
    marnon_count_steps(setup, NULL, to_prize);
    marnon_count_steps(setup, NULL, to_capital);
    for (int area = 0; area < setup->area_count; area++) {
        for (Force force = own_force(a, area); force.leaders;) {
            float power = corps_power(a->setup, take_corps(&force).troops);
            own->corps += power;
            own->pressure += power * nearness(a, to_prize[area]);
            enemy->capital_siege += power * nearness(a, to_capital[area]);
        }
    }
}

/* Red's excess, as a share of the whole. `floor` keeps small totals from counting for much. */
static float share(float red, float blue, float floor)
{
    return (red - blue) / (red + blue + floor);
}

static float saturated(float lead, float half)
{
    return lead / (fabsf(lead) + half);
}

static void measure_means(const Setup *setup, const Position *position, float *values)
{
    float troops[2];
    float means[2];
    for (int side = RED; side <= BLUE; side++) {
        troops[side] = (float)troops_cost(&setup->rules, position->on_map[side]);
        means[side] =
            troops[side] +
            (float)least(position->funds[side], troops_cost(&setup->rules, pool_left(setup, position, side)));
        for (int i = 0; i < setup->reinforcement_count; i++) {
            const Reinforcement *due = awaited(setup, position, side, i);
            means[side] += due ? (float)troops_cost(&setup->rules, due->troops) : 0;
        }
    }
    values[MEASURE_TROOPS] = 4 * share(troops[RED], troops[BLUE], 4);
    values[MEASURE_MEANS] = 4 * share(means[RED], means[BLUE], 4);
    values[MEASURE_TOWNS] = 2 * share(position->towns_held[RED], position->towns_held[BLUE], 1);
    values[MEASURE_INCOME_DICE] =
        2 * share(income_in_dice(setup, position, RED), income_in_dice(setup, position, BLUE), 1);
    values[MEASURE_CAPITAL_TAKEN] =
        (float)(side_beaten(setup, position, BLUE) - side_beaten(setup, position, RED));
    bool last = position->state.round == setup->scenario.limit && position->first != NOBODY;
    values[MEASURE_LAST_WORD] = (float)(last * (position->first == BLUE ? 1 : -1));
}

void marnon_measure_appraised(const Appraisal appraisals[2], float *values)
{
    const Setup *setup = appraisals[RED].setup;
    const Position *position = appraisals[RED].position;
    SideTotals sides[2] = {0};
    for (int side = RED; side <= BLUE; side++) {
        sides[side].lead = appraisals[side].lead / setup->tables->mean_points;
        sides[side].tempo = tempo_of(position, side);
        measure_holdings(&appraisals[side], &sides[side], &sides[enemy_of(side)]);
        measure_corps(&appraisals[side], &sides[side], &sides[enemy_of(side)]);
    }
    const SideTotals *red = &sides[RED];
    const SideTotals *blue = &sides[BLUE];
    float threatened = blue->points_at_risk - red->points_at_risk;
    float threatened_now = red->tempo * blue->points_at_risk - blue->tempo * red->points_at_risk;
    float projected = red->lead + threatened + threatened_now + (red->open_points - blue->open_points);
    values[MEASURE_LEAD] = 2 * saturated(red->lead, 3);
    values[MEASURE_AHEAD] = (float)((red->lead > 0) - (red->lead < 0));
    values[MEASURE_PROJECTED_LEAD] = 2 * saturated(projected, 3);
    values[MEASURE_PROJECTED_AHEAD] = saturated(projected, 0.5F);
    values[MEASURE_POINTS_THREATENED] = 2 * saturated(threatened, 2);
    values[MEASURE_POINTS_THREATENED_NOW] = 2 * saturated(threatened_now, 2);
    values[MEASURE_CAPITAL_THREATENED] = 2 * (blue->capital_risk - red->capital_risk);
    values[MEASURE_CAPITAL_THREATENED_NOW] =
        2 * (red->tempo * blue->capital_risk - blue->tempo * red->capital_risk);
    values[MEASURE_CAPITAL_DISTANCE] = 2 * (blue->capital_siege - red->capital_siege);
    values[MEASURE_CORPS] = 2 * share(red->corps, blue->corps, 1);
    values[MEASURE_PRESSURE] = 2 * (red->pressure - blue->pressure);
    values[MEASURE_GARRISONS] = 2 * share(red->garrisons, blue->garrisons, 1);
    values[MEASURE_MOVES_NEXT] = red->tempo - blue->tempo;
    measure_means(setup, position, values);
}

void marnon_measure(const Scenario *scenario, const State *state, float *values)
{
    Appraisal appraisals[2];
    for (int side = RED; side <= BLUE; side++)
        marnon_appraise_danger(&appraisals[side], &marnon_parameters, setup_in(scenario, state),
                               position_of(state), side);
    marnon_measure_appraised(appraisals, values);
}
