/* The policy network's inputs. They are chances, worths and shares, which mean the same under any rules. */
#include "games/marnon/ai/policy_inputs.h"

#include <math.h>
#include <string.h>

#include "games/marnon/ai/merits.h"

/* An area that figures leave or enter. */
enum {
    PLACE_TOWN,
    PLACE_FORTRESS,
    PLACE_ROUGH,
    PLACE_STAKE,
    PLACE_CAPITAL,
    PLACE_WALK_IN,
    PLACE_THREAT,
    PLACE_NEXT_THREAT,
    PLACE_FRONT,
    PLACE_MANNED, /* from here on, the first is before the choice and the second after it */
    PLACE_DEFENCE = PLACE_MANNED + 2,
    PLACE_POWER = PLACE_DEFENCE + 2,
    PLACE_UNLED = PLACE_POWER + 2,
    PLACE_FALLS = PLACE_UNLED + 2,
    PLACE_INPUTS = PLACE_FALLS + 2,
};

enum {
    CHOICE_VERB,
    CHOICE_MERIT = CHOICE_VERB + VERBS,
    CHOICE_PRIZE,
    CHOICE_SAFETY,
    CHOICE_ADVANCE,
    CHOICE_EXCHANGE,
    CHOICE_RELIEF,
    /* The figures. */
    CHOICE_KINDS,
    CHOICE_LEADER = CHOICE_KINDS + TROOP_KINDS,
    CHOICE_POWER,
    CHOICE_RIDES_ON,
    CHOICE_SCARCE,
    /* The attack, if it is one. */
    CHOICE_FIGHTS,
    CHOICE_TAKEN,
    CHOICE_ROUTED,
    CHOICE_DEALT,
    CHOICE_SUFFERED,
    CHOICE_TARGET_POWER,
    CHOICE_FOLLOW_UP,
    CHOICE_CORNERED,
    /* Where the figures end, and what lies next to it. */
    CHOICE_GAIN,
    CHOICE_NEXT_PRIZE,
    CHOICE_NEXT_OPEN_PRIZE,
    CHOICE_NEXT_STAKE,
    CHOICE_NEXT_OPEN_STAKE,
    CHOICE_NEXT_FRIENDS,
    CHOICE_NEXT_MUSTER,
    CHOICE_NEXT_LEADERS,
    CHOICE_NEXT_FOES,
    CHOICE_FEW_REFUGES,
    CHOICE_TO_PRIZE,
    CHOICE_NEARER,
    CHOICE_TO_CAPITAL,
    CHOICE_FROM,
    CHOICE_TO = CHOICE_FROM + PLACE_INPUTS,
    CHOICE_END = CHOICE_TO + PLACE_INPUTS,
};
_Static_assert((int)CHOICE_END == CHOICE_INPUTS, "the inputs are counted");

/* From -2 to 2, and 1 at `half`. */
static float squashed(float x, float half)
{
    return 2 * x / (fabsf(x) + half);
}

static float power_of(const Appraisal *a, Force force)
{
    float power = 0;
    while (force.leaders)
        power += corps_power(a->setup, take_corps(&force).troops);
    return power;
}

void marnon_situation_inputs(const Appraisal *appraisal, float best, float *inputs)
{
    const Setup *setup = appraisal->setup;
    const Position *position = appraisal->position;
    int side = appraisal->side, enemy = enemy_of(side), fresh_corps = 0;
    float danger = 0, power = 0;
    for (int area = 0; area < setup->area_count; area++) {
        danger += appraisal->areas[area].danger;
        if (!position->leaders[area])
            continue;
        bool own = position->side[area] == side;
        power += (own ? 1.0F : -1.0F) * power_of(appraisal, force_in(position, area));
        fresh_corps += own && fresh_in(position, area).leaders && position->troops[area];
    }
    float ours = (float)troops_cost(&setup->rules, position->on_map[side]);
    float theirs = (float)troops_cost(&setup->rules, position->on_map[enemy]);
    const float values[SITUATION_INPUTS] = {
        appraisal->standing,
        appraisal->lead > 0 ? 0.5F : -0.5F,
        3 / (float)(2 + appraisal->moves_left[0]) - 0.6F,
        appraisal->moves_left[0] == 0,
        appraisal->moves_left[1] == 0,
        appraisal->moves_left[0] == 1,
        (float)(position->first == side) - (float)(position->first == enemy),
        position->activations == 1,
        (float)least(position->activations, 6) / 3,
        squashed((float)fresh_corps, 3),
        squashed(best, 5) - 1,
        squashed(danger, 30) - 1,
        squashed(power, 2),
        3 * (ours - theirs) / (ours + theirs + 4),
        squashed((float)position->funds[side], 8),
        squashed((float)position->funds[enemy], 8),
        squashed((float)troops_cost(&setup->rules, pool_left(setup, position, side)), 16) - 1,
        position->state.mover != side,
    };
    memcpy(inputs, values, sizeof values);
}

static void encode_garrison(const Appraisal *a, int area, Force force, float *row)
{
    const AreaAppraisal *local = &a->areas[area];
    if (!force.troops)
        return;
    Land land = land_of(a->setup, a->position, area);
    row[PLACE_MANNED] = 1;
    row[PLACE_DEFENCE] = squashed((float)dice_total(defence_dice(&a->setup->rules, force, land, 0)), 10);
    if (local->threat_count)
        row[PLACE_FALLS] =
            3 * estimate_combat(a->setup, (Force){local->threats[0].troops, 1}, force, land).taken;
    row[PLACE_POWER] = 1.5F * power_of(a, force);
    while (force.leaders)
        take_corps(&force);
    row[PLACE_UNLED] = squashed((float)troops_total(force.troops), 4);
}

static void encode_place(const Appraisal *a, int area, Force after, float *row)
{
    const AreaAppraisal *local = &a->areas[area];
    Land land = land_of(a->setup, a->position, area);
    row[PLACE_TOWN] = land >= LAND_TOWN;
    row[PLACE_FORTRESS] = land == LAND_FORTRESS;
    row[PLACE_ROUGH] = land == LAND_MOUNTAINS ? 1 : land == LAND_WOODS ? 0.5F : 0;
    row[PLACE_STAKE] = squashed(local->stake, 60);
    row[PLACE_CAPITAL] = a->setup->armies[RED].capital == area || a->setup->armies[BLUE].capital == area;
    row[PLACE_WALK_IN] = local->walk_in;
    for (int i = 0; i < local->threat_count; i++)
        row[i ? PLACE_NEXT_THREAT : PLACE_THREAT] +=
            4 * local->threats[i].chance * a->tables->power[local->threats[i].dice];
    row[PLACE_FRONT] = squashed(a->front.at[area], 20);
    encode_garrison(a, area, own_force(a, area), row);
    encode_garrison(a, area, after, row + 1);
}

static void encode_attack(const Appraisal *a, Decision decision, int via, float *inputs)
{
    const Position *position = a->position;
    AttackEstimate attack = estimate_attack(a->setup, position, decision.force, decision.to);
    uint8_t refuges[MOST_BORDERS];
    inputs[CHOICE_FIGHTS] = 1;
    inputs[CHOICE_TAKEN] = 4 * attack.taken;
    inputs[CHOICE_ROUTED] = 3 * attack.suffered.cleared;
    inputs[CHOICE_DEALT] = squashed(attack.dealt.losses, 2);
    inputs[CHOICE_SUFFERED] = squashed(attack.suffered.losses, 2);
    inputs[CHOICE_TARGET_POWER] = 1.5F * power_of(a, force_in(position, decision.to));
    inputs[CHOICE_CORNERED] = has_neutrals(position, decision.to) ||
                              !find_refuges(a->setup, position, enemy_of(a->side), decision.to, via, refuges);
    const Area *target = &a->setup->areas[decision.to];
    for (int i = 0; i < target->border_count && position->activations > 1; i++) {
        int area = target->borders[i].to;
        if (position->side[area] != a->side || !border_open(position, target->borders[i]))
            continue;
        Force fresh = fresh_in(position, area);
        bool same = area == decision.from && force_includes(fresh, decision.force);
        inputs[CHOICE_FOLLOW_UP] += 2 * power_of(a, same ? force_without(fresh, decision.force) : fresh);
    }
}

static void keep_greater(float *most, float value)
{
    *most = greater(*most, value);
}

/* One area next to where the figures end. `corps` is the largest that will stand there. */
static void encode_neighbour(const Appraisal *a, Decision decision, Force corps, int area, float *inputs)
{
    const AreaAppraisal *local = &a->areas[area];
    if (defended_against(a->position, area, a->side)) {
        inputs[CHOICE_NEXT_FOES] += has_neutrals(a->position, area) ? 0 : 0.5F;
        if (corps.troops && local->gain > 0)
            keep_greater(
                &inputs[CHOICE_NEXT_PRIZE],
                squashed(local->gain * estimate_attack(a->setup, a->position, corps, area).taken, 15));
        return;
    }
    Force force = own_force(a, area);
    if (area == decision.from && force_includes(force, decision.force))
        force = force_without(force, decision.force);
    keep_greater(&inputs[CHOICE_NEXT_OPEN_PRIZE], squashed(local->gain, 50));
    if (a->position->holder[area] == a->side)
        keep_greater(&inputs[force.troops ? CHOICE_NEXT_STAKE : CHOICE_NEXT_OPEN_STAKE],
                     squashed(local->stake * local->walk_in, 50));
    float power = power_of(a, force);
    inputs[CHOICE_NEXT_FRIENDS] += power;
    if (force.leaders)
        keep_greater(&inputs[CHOICE_NEXT_LEADERS], 1 - power);
    else
        keep_greater(&inputs[CHOICE_NEXT_MUSTER], squashed((float)troops_total(force.troops), 4));
}

static int steps_to_prize(const Appraisal *a, int from)
{
    int fewest = 9;
    for (int i = 0; i < a->setup->town_count; i++)
        if (a->position->holder[a->setup->towns[i]] != a->side)
            fewest = least(fewest, steps_between(a->setup, from, a->setup->towns[i]));
    return fewest;
}

static void encode_arrival(const Appraisal *a, Decision decision, float *inputs)
{
    Force there = own_force(a, decision.to);
    Force joined = {there.troops + decision.force.troops, there.leaders | decision.force.leaders};
    encode_place(a, decision.to, joined, inputs + CHOICE_TO);
    inputs[CHOICE_GAIN] = squashed(a->areas[decision.to].gain, 60);
    Force corps = {joined.leaders ? largest_corps(joined.troops) : 0, 1};
    const Area *area = &a->setup->areas[decision.to];
    int refuges = 0;
    for (int i = 0; i < area->border_count; i++) {
        if (!border_open(a->position, area->borders[i]))
            continue;
        refuges += !defended_against(a->position, area->borders[i].to, a->side);
        encode_neighbour(a, decision, corps, area->borders[i].to, inputs);
    }
    inputs[CHOICE_FEW_REFUGES] = refuges < 2 ? (float)(2 - refuges) : 0;
    int steps = steps_to_prize(a, decision.to), capital = a->setup->armies[enemy_of(a->side)].capital;
    inputs[CHOICE_TO_PRIZE] = 3 / (float)(1 + steps) - 1;
    if (decision.from != NO_AREA)
        inputs[CHOICE_NEARER] = (float)(steps_to_prize(a, decision.from) - steps);
    if (capital != NO_AREA)
        inputs[CHOICE_TO_CAPITAL] = 3 / (float)(1 + steps_between(a->setup, decision.to, capital));
}

static void encode_figures(const Appraisal *a, Decision decision, float *inputs)
{
    for (int kind = 0; kind < TROOP_KINDS; kind++)
        inputs[CHOICE_KINDS + kind] = squashed((float)troops_count(decision.force.troops, kind), 1.5F);
    inputs[CHOICE_LEADER] = decision.force.leaders != 0;
    inputs[CHOICE_POWER] = 2 * power_of(a, decision.force);
    if (decision.verb == DO_RAISE && decision.force.troops) {
        int kind = troops_kind(decision.force.troops);
        inputs[CHOICE_SCARCE] = 2 / (float)troops_count(pool_left(a->setup, a->position, a->side), kind);
    }
    if (decision.from != NO_AREA)
        encode_place(a, decision.from, force_without(own_force(a, decision.from), decision.force),
                     inputs + CHOICE_FROM);
}

static void encode_merits(Merits merits, float *inputs)
{
    inputs[CHOICE_PRIZE] = squashed(merits.prize, 20);
    inputs[CHOICE_SAFETY] = squashed(merits.safety, 5);
    inputs[CHOICE_ADVANCE] = squashed(merits.advance, 4);
    inputs[CHOICE_EXCHANGE] = squashed(merits.exchange, 2);
    inputs[CHOICE_RELIEF] = squashed(merits.relief, 8);
}

/* Gives the first step of a ride the place where it is meant to end. */
static Merits weigh_whole_move(const Appraisal *a, Decision *decision, bool first_step)
{
    if (!first_step || !force_mounted(decision->force))
        return marnon_weigh(a, *decision);
    Departure departure = marnon_depart(a, decision->from, decision->force);
    int via = decision->to, then = marnon_best_ride(a, &departure, via, &(AreaSet){0}).then;
    if (then == NO_AREA)
        return marnon_weigh_march(a, &departure, via);
    decision->to = then == decision->from ? via : then;
    return marnon_weigh_ride(a, &departure, via, then);
}

void marnon_choice_inputs(const Appraisal *appraisal, RatedAction choice, float *inputs)
{
    const Position *position = appraisal->position;
    Verb verb = decision_of(choice.action).verb;
    Decision decision = decision_in_full(position, decision_of(choice.action));
    memset(inputs, 0, CHOICE_INPUTS * sizeof *inputs);
    inputs[CHOICE_VERB + verb] = 1;
    inputs[CHOICE_MERIT] = 2 * squashed(choice.merit, 10);
    if (verb == DO_END || verb == DO_FIRST || verb == DO_SECOND)
        return;
    int step = decision.to;
    encode_merits(weigh_whole_move(appraisal, &decision, verb == DO_MARCH), inputs);
    inputs[CHOICE_RIDES_ON] = decision.to != step;
    if (verb == DO_FORTIFY || verb == DO_BRIDGE) {
        encode_place(appraisal, decision.to, own_force(appraisal, decision.to), inputs + CHOICE_TO);
        return;
    }
    if (verb == DO_RETREAT || verb == DO_SURRENDER) {
        decision.from = combat_area(position, position->combat.retiring);
        if (force_empty(decision.force))
            decision.force = combat_force(position, position->combat.retiring);
    }
    decision.from = verb == DO_RAISE ? NO_AREA : decision.from;
    encode_figures(appraisal, decision, inputs);
    if (verb == DO_SURRENDER || decision.to == decision.from)
        return;
    if (defended_against(position, decision.to, appraisal->side))
        encode_attack(appraisal, decision, decision.to == step ? decision.from : step, inputs);
    encode_arrival(appraisal, decision, inputs);
}
