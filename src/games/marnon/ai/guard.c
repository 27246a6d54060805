/* Finds what must be guarded and from whom, and weighs a move by the cover that it gives or takes away. */
#include "games/marnon/ai/guard.h"

#include <math.h>
#include <string.h>

#include "games/marnon/ai/roads.h"

enum { SOONEST, SOONEST_CORPS, STRONGEST, MOST_ASSAULTS = 6 };

/* The weight of each leash. Only the first is sure, so it counts for most. */
static const float LUCK[LUCKS] = {0.7F, 0.2F, 0.1F};

/* The weight of an area whose loss would put a side further behind. */
static const float SETBACK = 0.6F;

static void note_raider(const Appraisal *a, Ward *ward, int from, Force force, int steps, int horizon)
{
    Raider raider = {.force = force, .from = from, .moves = force_mounted(force) ? (steps + 1) / 2 : steps};
    if (!force.troops || steps == OUT_OF_REACH || raider.moves > horizon)
        return;
    const HouseRules *rules = &a->setup->rules;
    bool harmful = can_do_harm(a->setup, force);
    ward->assaults += harmful ? a->moves_left[1] - raider.moves + 1 : 0;
    for (int i = 0; i < (harmful ? RAIDER_KINDS : SOONEST_CORPS); i++) {
        const Raider *known = &ward->raiders[i];
        int stronger = dice_total(attack_dice(rules, force, LAND_OPEN)) -
                       dice_total(attack_dice(rules, known->force, LAND_OPEN));
        int sooner = known->moves - raider.moves;
        int first = i == STRONGEST ? stronger : sooner, second = i == STRONGEST ? sooner : stronger;
        if (!known->force.troops || first > 0 || (first == 0 && second > 0))
            ward->raiders[i] = raider;
    }
}

static void find_raiders(const Appraisal *a, Ward *ward, int horizon)
{
    const Position *position = a->position;
    for (int area = 0; area < a->setup->area_count; area++) {
        if (position->side[area] != enemy_of(a->side))
            continue;
        Troops troops = position->troops[area];
        int steps = troops_count(troops, ENG) ? steps_between(a->setup, ward->area, area) : ward->steps[area];
        for (int kind = 0; kind < TROOP_KINDS; kind++)
            if (troops_count(troops, kind))
                note_raider(a, ward, area, one_figure(kind), steps, horizon);
        if (!position->leaders[area])
            continue;
        note_raider(a, ward, area, (Force){largest_army_corps(troops), 1}, steps, horizon);
        note_raider(a, ward, area, (Force){largest_cavalry_corps(troops), 1}, steps, horizon);
    }
}

static float chance_to_hold(const Appraisal *a, const Ward *ward, const Raider *raider, Force cover)
{
    if (!cover.troops)
        return 0;
    if (attack_bar(a->setup, ward->area, raider->force) || !can_do_harm(a->setup, raider->force))
        return 1;
    Land land = land_of(a->setup, a->position, ward->area);
    float repulsed = 1 - estimate_combat(a->setup, raider->force, cover, land).taken, held = 1;
    for (int i = 0; i < least(ward->assaults, MOST_ASSAULTS); i++)
        held *= repulsed;
    return held;
}

/* A side that goes first in this turn may go second in every other, and so be a move behind. Leaders are
   counted, not named, so that they can be added and taken away. */
static void find_cover(const Appraisal *a, const Ward *ward, Raider *raider)
{
    for (int luck = 0; luck < LUCKS; luck++) {
        int leash = raider->moves - 1 - (a->position->first == a->side) + luck;
        raider->leash[luck] = leash > 0 ? leash : 0;
        for (int area = 0; area < a->setup->area_count; area++) {
            if (a->position->side[area] != a->side || ward->steps[area] > raider->leash[luck])
                continue;
            raider->cover[luck].troops += a->position->troops[area];
            raider->cover[luck].leaders += (uint32_t)__builtin_popcount(a->position->leaders[area]);
        }
        raider->held[luck] = chance_to_hold(a, ward, raider, raider->cover[luck]);
    }
}

static float weight_of(const Appraisal *a, int area)
{
    if (a->position->holder[area] != a->side)
        return 0;
    if (marnon_is_vital(a, a->side, area))
        return 1;
    if (a->lead <= 0)
        return a->areas[area].swing > 0 ? SETBACK : 0;
    float share = a->areas[area].swing / a->lead;
    return share < 1 ? share * share : 0.99F;
}

static bool make_ward(const Appraisal *a, int area, int horizon, Ward *ward)
{
    *ward = (Ward){.area = area, .weight = weight_of(a, area)};
    memset(ward->steps, OUT_OF_REACH, sizeof ward->steps);
    ward->steps[area] = 0;
    marnon_count_steps(a->setup, a->position, ward->steps);
    find_raiders(a, ward, horizon);
    for (int i = 0; i < RAIDER_KINDS; i++)
        if (ward->raiders[i].force.troops)
            find_cover(a, ward, &ward->raiders[i]);
    return ward->raiders[SOONEST].force.troops;
}

int marnon_find_wards(const Appraisal *appraisal, int horizon, Ward wards[MOST_WARDS])
{
    int count = 0;
    AreaSet tried = {0};
    while (count < MOST_WARDS) {
        int best = NO_AREA;
        float most = 0.05F;
        for (int area = 0; area < appraisal->setup->area_count; area++) {
            if (!areas_have(&tried, area) && weight_of(appraisal, area) > most) {
                most = weight_of(appraisal, area);
                best = area;
            }
        }
        if (best == NO_AREA)
            break;
        areas_add(&tried, best);
        count += make_ward(appraisal, best, horizon, &wards[count]);
    }
    return count;
}

/* Against one raider, once the force has moved. */
static float safety_from(const Appraisal *a, const Ward *ward, const Raider *raider, Decision move)
{
    float held = 0;
    for (int luck = 0; luck < LUCKS; luck++) {
        int joins =
            (ward->steps[move.to] <= raider->leash[luck]) - (ward->steps[move.from] <= raider->leash[luck]);
        Force cover = raider->cover[luck];
        cover.troops += (Troops)joins * move.force.troops;
        cover.leaders += (uint32_t)(joins * __builtin_popcount(move.force.leaders));
        held += LUCK[luck] * (joins ? chance_to_hold(a, ward, raider, cover) : raider->held[luck]);
    }
    return held;
}

/* A corps that could not be withstood is no reason to leave the gate open to a horseman, so he counts too. */
static float safety_of(const Appraisal *a, const Ward *ward, Decision move)
{
    float soonest = safety_from(a, ward, &ward->raiders[SOONEST], move), lowest = soonest;
    for (int i = SOONEST_CORPS; i < RAIDER_KINDS && ward->raiders[i].force.troops; i++)
        lowest = fminf(lowest, safety_from(a, ward, &ward->raiders[i], move));
    return (soonest + lowest) / 2;
}

static bool crosses_a_leash(const Ward *ward, int from, int to)
{
    for (const Raider *raider = ward->raiders; raider < ward->raiders + RAIDER_KINDS; raider++)
        for (int luck = 0; luck < LUCKS && raider->force.troops; luck++)
            if ((ward->steps[to] <= raider->leash[luck]) != (ward->steps[from] <= raider->leash[luck]))
                return true;
    return false;
}

float marnon_cover_gained(const Appraisal *appraisal, const Ward *ward, int from, int to, Force force)
{
    if (ward->steps[from] == ward->steps[to] || !crosses_a_leash(ward, from, to))
        return 0;
    return safety_of(appraisal, ward, (Decision){DO_MARCH, from, to, force}) -
           safety_of(appraisal, ward, (Decision){DO_MARCH, from, from, force});
}
