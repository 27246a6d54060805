/* Finds routes by correcting each area's best until none improves (Bellman and Ford, with a queue). */
#include "games/marnon/ai/routes.h"

#include <string.h>

/* What half a move costs a route, if the enemy is lively, and if he is not. */
static const float HASTE = 0.05F, LEISURE = 0.004F;
/* The chance that the dice bring the funds for a figure when they are expected to. */
static const float AFFORDED = 0.8F;
/* A route that is less likely than this is none. */
static const float LEAST_CHANCE = 0.1F;

static float rank_of(const Appraisal *a, Waypoint way)
{
    float time = (float)(way.time + way.raised) + 4 * way.delay;
    return way.chance / (1 + time * (a->lively ? HASTE : LEISURE));
}

static bool offer_way(const Appraisal *a, Routes *routes, int area, Waypoint way)
{
    way.rank = rank_of(a, way);
    if (way.rank <= routes->to[area].rank || moves_in(way.time) > a->moves_left[0] + 1)
        return false;
    routes->to[area] = way;
    return true;
}

void marnon_clear_routes(const Appraisal *appraisal, Force force, Routes *routes)
{
    routes->force = force;
    memset(routes->to, 0, (size_t)appraisal->setup->area_count * sizeof *routes->to);
}

void marnon_add_start(const Appraisal *appraisal, Routes *routes, int area, int time, bool raised)
{
    bool diced = raised && appraisal->setup->armies[appraisal->side].income &&
                 purchase_bar(appraisal->setup, appraisal->position, appraisal->side,
                              troops_kind(routes->force.troops));
    if (time < UINT16_MAX)
        offer_way(appraisal, routes, area,
                  (Waypoint){.chance = diced ? AFFORDED : 1,
                             .time = (uint16_t)time,
                             .previous = NO_AREA,
                             .raised = raised});
}

/* Attacks again and again, for as long as enough of the force is left. False if it cannot win. */
static bool fight_into(const Appraisal *a, Force force, int area, Waypoint *way)
{
    if (attack_bar(a->setup, area, force) || !can_do_harm(a->setup, force))
        return false;
    AttackEstimate attack = estimate_attack(a->setup, a->position, force, area);
    if (attack.taken <= 0)
        return false;
    float lost = attack.suffered.losses / (float)troops_cost(&a->setup->rules, force.troops);
    float again = (1 - attack.taken) * greater(0, 1 - 1.5F * lost - attack.suffered.cleared / 4);
    way->chance *= attack.taken / (1 - again);
    way->delay += again / (1 - again);
    return way->chance >= LEAST_CHANCE;
}

/* When the force can cross the river. Troops may follow an engineer in the move in which he builds, but he
   himself must wait for the next. */
static int time_to_cross(const Routes *engineers, const Routes *routes, int from, int to)
{
    int here = 2 * moves_in(routes->to[from].time);
    int soonest = troops_count(routes->force.troops, ENG) ? here + 2 : UINT16_MAX;
    for (int i = 0; i < 2 && engineers; i++) {
        Waypoint builder = engineers->to[i ? to : from];
        int built = 2 * moves_in(builder.time);
        if (builder.chance > 0)
            soonest = least(soonest, built > here ? built : here);
    }
    return soonest;
}

/* Whether a mounted force that has just come to `from` can go on in the same move. */
static bool rides_on(const Appraisal *a, const Routes *routes, int from, int to, bool attack)
{
    Waypoint here = routes->to[from];
    Ride ride = {.force = routes->force,
                 .from = here.previous,
                 .at = (uint8_t)from,
                 .fought = defended_against(a->position, from, a->side)};
    return here.time % 2 &&
           !onward_bar(a->setup, here.previous == NO_AREA ? &a->position->ride : &ride, to, attack);
}

static bool step_on(const Appraisal *a, const Routes *engineers, Routes *routes, int from, int index)
{
    const Setup *setup = a->setup;
    Border border = setup->areas[from].borders[index];
    Waypoint way = routes->to[from];
    int to = border.to;
    if (routes->to[to].rank >= way.rank)
        return false;
    if (border_by_sea(&setup->areas[from], index) &&
        troops_total(routes->force.troops) > setup->crossings[crossing_between(setup, from, to)].limit)
        return false;
    bool attack = defended_against(a->position, to, a->side);
    if (attack && !fight_into(a, routes->force, to, &way))
        return false;
    int time = way.time;
    if (!border_open(a->position, border))
        time = time_to_cross(engineers, routes, from, to);
    else if (!rides_on(a, routes, from, to, attack))
        time = 2 * moves_in(time);
    if (time == UINT16_MAX)
        return false;
    /* It must wait for a turn with activations enough. */
    way.delay += 0.2F * (float)(step_cost(setup, from, to) - 1);
    way.time = (uint16_t)(time + (force_mounted(routes->force) ? 1 : 2));
    way.previous = (uint8_t)from;
    return offer_way(a, routes, to, way);
}

void marnon_find_routes(const Appraisal *appraisal, const Routes *engineers, Routes *routes)
{
    uint8_t queue[256]; /* a ring, in which an area stands at most once */
    bool queued[MOST_AREAS];
    uint8_t head = 0, tail = 0;
    for (int area = 0; area < appraisal->setup->area_count; area++) {
        queued[area] = routes->to[area].chance > 0;
        queue[tail] = (uint8_t)area;
        tail += queued[area];
    }
    while (head != tail) {
        int from = queue[head++];
        const Area *area = &appraisal->setup->areas[from];
        queued[from] = false;
        for (int i = 0; i < area->border_count; i++) {
            int to = area->borders[i].to;
            if (step_on(appraisal, engineers, routes, from, i) && !queued[to]) {
                queue[tail++] = (uint8_t)to;
                queued[to] = true;
            }
        }
    }
}
