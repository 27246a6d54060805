/* Where a side's figures are wanted: toward prizes, toward its own areas that are in danger, and, for a
   leader who is short of troops, toward troops that have no leader. */
#include <string.h>

#include "games/marnon/ai/appraisal.h"
#include "games/marnon/ai/temper.h"
#include "games/marnon/rules/legal.h"
#include "games/marnon/show/corps.h"

/* Spreads each area's worth to its neighbours, for as many steps as there are moves left. */
static void spread(const Appraisal *a, Field *field, float fading, float over_river, int most_steps)
{
    const Setup *setup = a->setup;
    uint8_t queue[256]; /* a ring, in which an area stands at most once */
    bool queued[MOST_AREAS];
    uint8_t steps[MOST_AREAS];
    uint8_t head = 0;
    uint8_t tail = 0;
    for (int area = 0; area < setup->area_count; area++) {
        queued[area] = field->at[area] > 0;
        steps[area] = 0;
        queue[tail] = (uint8_t)area;
        tail += queued[area];
    }
    while (head != tail) {
        int from = queue[head++];
        queued[from] = false;
        if (steps[from] >= most_steps)
            continue;
        bool blocked = steps[from] && has_troops(a->position, from, enemy_of(a->side));
        float passed = field->at[from] * fading * (blocked ? temper.blocked : 1);
        const Area *area = &setup->areas[from];
        for (int i = 0; i < area->border_count; i++) {
            int to = area->borders[i].to;
            float worth = border_open(a->position, area->borders[i]) ? passed : passed * over_river;
            if (worth <= field->at[to])
                continue;
            field->at[to] = worth;
            steps[to] = (uint8_t)(steps[from] + 1);
            queue[tail] = (uint8_t)to;
            tail += !queued[to];
            queued[to] = true;
        }
    }
}

/* What a full corps could hope for in the area. */
static float lure_of(const Appraisal *a, int area)
{
    const Position *position = a->position;
    const Outlook *outlook = &a->areas[area];
    if (!has_troops(position, area, enemy_of(a->side)))
        return temper.open_prize * outlook->gain + temper.rescue * outlook->risk * outlook->stake;
    Force defenders = force_in(position, area);
    int dice = dice_total(defence_dice(defenders, land_of(a->setup, position, area), 0));
    Harm theirs = survey_harm(a->survey, MOST_ATTACK_DICE, defenders.troops);
    Harm ours = survey_harm(a->survey, dice, FULL_ARMY_CORPS);
    float exchange = greater(0, theirs.losses * a->enemy_figures - ours.losses * a->own_figures);
    return theirs.cleared * (1 - ours.cleared) * outlook->gain + temper.hunt * exchange;
}

static bool rivers_remain(const Setup *setup, const Position *position)
{
    return __builtin_popcountll(position->bridges[0]) + __builtin_popcountll(position->bridges[1]) <
           setup->river_count;
}

static void find_front(Appraisal *a)
{
    size_t size = (size_t)a->setup->area_count * sizeof *a->front.at;
    for (int area = 0; area < a->setup->area_count; area++)
        a->front.at[area] = temper.drive * lure_of(a, area);
    memcpy(a->over_rivers.at, a->front.at, size);
    spread(a, &a->over_rivers, temper.fading, temper.unbridged, a->moves_left[0]);
    if (rivers_remain(a->setup, a->position))
        spread(a, &a->front, temper.fading, temper.unbridged * temper.no_engineer, a->moves_left[0]);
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
    bool funded = setup->armies[a->side].income || position->funds[a->side];
    Troops levy = funded ? troops_least(pool_left(setup, position, a->side), TROOPS(2, 0, 1, 0)) : 0;
    for (int area = 0; area < setup->area_count; area++) {
        Troops spare = unled_troops(own_force(a, area));
        if (area_is_town(&setup->areas[area]) && position->holder[area] == a->side)
            spare += levy;
        float punch = spare ? a->survey->punch[corps_dice(largest_corps(spare))] : 0;
        a->muster.at[area] = temper.muster * punch * a->over_rivers.at[area];
    }
    spread(a, &a->muster, temper.muster_fading, 0, a->moves_left[0]);
}

float marnon_drive(const Appraisal *appraisal, int area, Force force)
{
    float drive = 0;
    while (force.leaders) {
        Troops corps = take_corps(&force).troops;
        float punch = appraisal->survey->punch[corps_dice(corps)];
        float front = (troops_count(corps, ENG) ? &appraisal->over_rivers : &appraisal->front)->at[area];
        drive += punch * front * (troops_count(corps, INF) ? 1 : 1 + temper.horse) +
                 (1 - punch) * appraisal->muster.at[area];
    }
    if (!force.troops)
        return drive;
    Troops loose = troops_least(force.troops, FULL_ARMY_CORPS);
    float share = temper.loose * (float)(corps_dice(loose) + troops_count(loose, ENG)) / MOST_ATTACK_DICE +
                  temper.surplus * (float)troops_total(force.troops - loose);
    return drive + share * (troops_count(loose, ENG) ? &appraisal->over_rivers : &appraisal->front)->at[area];
}

void marnon_appraise_drive(Appraisal *appraisal, bool advancing)
{
    int count = appraisal->setup->area_count;
    if (!advancing || appraisal->moves_left[0] == 0) {
        for (int area = 0; area < count; area++)
            appraisal->front.at[area] = appraisal->over_rivers.at[area] = appraisal->muster.at[area] = 0;
        return;
    }
    find_front(appraisal);
    find_muster(appraisal);
    for (int area = 0; area < count; area++)
        if (appraisal->position->side[area] == appraisal->side)
            appraisal->areas[area].drive = marnon_drive(appraisal, area, force_in(appraisal->position, area));
}
