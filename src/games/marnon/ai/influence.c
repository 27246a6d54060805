/* Influence maps of where a side's figures are wanted: toward prizes, toward its own areas that are in
   danger, and, for a leader who is short of troops, toward troops that have no leader. */
#include <string.h>

#include "games/marnon/ai/appraisal.h"

/* The draw that a side which is not winning feels at the least, and the faintest that can be scaled up to it.
 */
static const float LEAST_DRAW = 10, FAINTEST_DRAW = 1e-25F;

/* Spreads each area's worth to its neighbours, for as many steps as there are moves left. */
static void spread(const Appraisal *a, InfluenceMap *map, float fading, float over_river, int most_steps)
{
    const Setup *setup = a->setup;
    uint8_t queue[256]; /* a ring, in which an area stands at most once */
    bool queued[MOST_AREAS];
    uint8_t steps[MOST_AREAS];
    uint8_t head = 0;
    uint8_t tail = 0;
    for (int area = 0; area < setup->area_count; area++) {
        queued[area] = map->at[area] > 0;
        steps[area] = 0;
        queue[tail] = (uint8_t)area;
        tail += queued[area];
    }
    while (head != tail) {
        int from = queue[head++];
        queued[from] = false;
        if (steps[from] >= most_steps)
            continue;
        bool blocked = steps[from] && defended_against(a->position, from, a->side);
        float passed = map->at[from] * fading * (blocked ? a->parameters->blocked : 1);
        const Area *area = &setup->areas[from];
        for (int i = 0; i < area->border_count; i++) {
            int to = area->borders[i].to;
            float worth = border_open(a->position, area->borders[i]) ? passed : passed * over_river;
            if (border_by_sea(area, i)) {
                float limit = setup->crossings[crossing_between(setup, from, to)].limit;
                worth *= limit / (limit + 1);
            }
            if (worth <= map->at[to])
                continue;
            map->at[to] = worth;
            steps[to] = (uint8_t)(steps[from] + 1);
            queue[tail] = (uint8_t)to;
            tail += !queued[to];
            queued[to] = true;
        }
    }
}

/* What a full corps could hope for in the area. */
static float value_to_a_corps(const Appraisal *a, int area)
{
    const Position *position = a->position;
    const AreaAppraisal *local = &a->areas[area];
    if (!defended_against(position, area, a->side))
        return a->parameters->open_prize * local->gain + a->parameters->rescue * local->risk * local->stake;
    Force defenders = force_in(position, area);
    int dice = dice_total(defence_dice(&a->setup->rules, defenders, land_of(a->setup, position, area), 0));
    Harm theirs = harm_of(a->tables, a->tables->corps_dice, defenders.troops);
    Harm ours = harm_of(a->tables, dice, FULL_ARMY_CORPS);
    float exchange = greater(0, theirs.losses * a->enemy_figures - ours.losses * a->own_figures);
    return theirs.cleared * (1 - ours.cleared) * local->gain +
           (has_neutrals(position, area) ? 0 : a->parameters->hunt * exchange);
}

/* A side that is not winning must go somewhere, however far off the nearest prize is. */
static void keep_in_sight(Appraisal *a)
{
    float strongest = 0;
    for (int area = 0; area < a->setup->area_count; area++)
        if (a->position->side[area] == a->side ||
            (a->position->holder[area] == a->side && area_is_town(&a->setup->areas[area])))
            strongest = greater(strongest, a->over_rivers.at[area]);
    if (a->lead > 0 || strongest >= LEAST_DRAW || strongest < FAINTEST_DRAW)
        return;
    for (int area = 0; area < a->setup->area_count; area++) {
        a->front.at[area] *= LEAST_DRAW / strongest;
        a->over_rivers.at[area] *= LEAST_DRAW / strongest;
    }
}

static void find_front(Appraisal *a)
{
    size_t size = (size_t)a->setup->area_count * sizeof *a->front.at;
    for (int area = 0; area < a->setup->area_count; area++)
        a->front.at[area] = a->parameters->influence * value_to_a_corps(a, area);
    memcpy(a->over_rivers.at, a->front.at, size);
    spread(a, &a->over_rivers, a->parameters->fading, a->parameters->unbridged, a->moves_left[0]);
    if (rivers_remain(a->setup, a->position))
        spread(a, &a->front, a->parameters->fading, a->parameters->unbridged * a->parameters->no_engineer,
               a->moves_left[0]);
    else
        memcpy(a->front.at, a->over_rivers.at, size);
}

/* The troops that the leaders in a force leave over. */
static Troops unled_troops(Force force)
{
    while (force.leaders)
        take_corps(&force);
    return force.troops;
}

static void find_muster(Appraisal *a)
{
    const Setup *setup = a->setup;
    const Position *position = a->position;
    bool funded = setup->armies[a->side].income || a->raises[0];
    Troops levy = funded ? troops_least(pool_left(setup, position, a->side), TROOPS(2, 0, 1, 0)) : 0;
    for (int area = 0; area < setup->area_count; area++) {
        Troops spare = unled_troops(own_force(a, area));
        if (area_is_town(&setup->areas[area]) && position->holder[area] == a->side)
            spare += levy;
        float power = spare ? corps_power(a->setup, largest_corps(spare)) : 0;
        a->muster.at[area] = a->parameters->muster * power * a->over_rivers.at[area];
    }
    spread(a, &a->muster, a->parameters->muster_fading, 0, a->moves_left[0]);
}

float marnon_influence(const Appraisal *appraisal, int area, Force force)
{
    float influence = 0;
    while (force.leaders) {
        Troops corps = take_corps(&force).troops;
        float power = corps_power(appraisal->setup, corps);
        float front = (troops_count(corps, ENG) ? &appraisal->over_rivers : &appraisal->front)->at[area];
        influence += power * front * (troops_count(corps, INF) ? 1 : 1 + appraisal->parameters->horse) +
                     (1 - power) * appraisal->muster.at[area];
    }
    if (!force.troops)
        return influence;
    Troops loose = troops_least(force.troops, FULL_ARMY_CORPS);
    float share = appraisal->parameters->loose *
                      (float)(corps_dice(&appraisal->setup->rules, loose) + troops_count(loose, ENG)) /
                      (float)appraisal->tables->corps_dice +
                  appraisal->parameters->surplus * (float)troops_total(force.troops - loose);
    return influence +
           share * (troops_count(loose, ENG) ? &appraisal->over_rivers : &appraisal->front)->at[area];
}

void marnon_appraise_influence(Appraisal *appraisal, bool advancing)
{
    int count = appraisal->setup->area_count;
    if (!advancing || appraisal->moves_left[0] == 0) {
        for (int area = 0; area < count; area++)
            appraisal->front.at[area] = appraisal->over_rivers.at[area] = appraisal->muster.at[area] = 0;
        return;
    }
    find_front(appraisal);
    keep_in_sight(appraisal);
    find_muster(appraisal);
    for (int area = 0; area < count; area++)
        if (appraisal->position->side[area] == appraisal->side)
            appraisal->areas[area].influence =
                marnon_influence(appraisal, area, force_in(appraisal->position, area));
}
