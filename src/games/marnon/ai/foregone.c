/* Whether the side that leads wins by standing still, because the other can take too little in time. Every
   doubt is settled in favour of the side that is behind. */
#include "core/incidents/prospects.h"
#include "games/marnon/ai/appraisal.h"
#include "games/marnon/ai/means.h"
#include "games/marnon/ai/tactics.h"

/* A garrison holds if all the attacks that there is time for have less chance than this between them. */
static const float HOPELESS = 0.02F;

/* The side that is behind. */
typedef struct Invasion {
    const Setup *setup;
    const Position *position;
    int side, moves;
    Troops troops; /* all that it has or could get */
    bool raises;
    int leaders;
} Invasion;

static void count_troops(Invasion *invasion)
{
    const Setup *setup = invasion->setup;
    const Position *position = invasion->position;
    const Army *army = &setup->armies[invasion->side];
    bool paid = army->income || setup->has_revenue;
    invasion->troops = position->on_map[invasion->side];
    for (int kind = 0; kind < TROOP_KINDS; kind++) {
        int bought = paid ? MOST_OF_A_KIND : position->funds[invasion->side] / kind_cost(&setup->rules, kind);
        int count = least(bought, troops_count(pool_left(setup, position, invasion->side), kind));
        invasion->troops += troops_of(kind, count);
        invasion->raises |= bought && troops_count(army->pool, kind);
    }
    for (int i = 0; i < setup->reinforcement_count; i++) {
        const Reinforcement *due = awaited(setup, position, invasion->side, i);
        invasion->troops += due ? troops_least(due->troops, MOST_TROOPS - invasion->troops) : 0;
    }
    invasion->leaders = army->leader_count;
}

static bool could_storm(const Invasion *invasion, int area)
{
    const Setup *setup = invasion->setup;
    Force forces[2 + TROOP_KINDS] = {{largest_army_corps(invasion->troops), 1},
                                     {largest_cavalry_corps(invasion->troops), 1}};
    for (int kind = 0; kind < TROOP_KINDS; kind++)
        forces[2 + kind].troops = troops_least(invasion->troops, troops_of(kind, 1));
    float chance = 0, losses = 0;
    for (int i = invasion->leaders ? 0 : 2; i < COUNT_OF(forces); i++) {
        if (attack_bar(setup, area, forces[i]))
            continue;
        int count = i < 2 ? invasion->leaders : troops_count(invasion->troops, i - 2);
        AttackEstimate attack = estimate_attack(setup, invasion->position, forces[i], area);
        chance += (float)(count * invasion->moves) * attack.taken;
        losses += (float)(count * invasion->moves) * attack.dealt.losses;
    }
    return chance >= HOPELESS ||
           4 * losses >= (float)troops_cost(&setup->rules, invasion->position->troops[area]);
}

/* The steps that troops who start in the area could take, or -1 if none could start there. */
static int range_from(const Invasion *invasion, int area)
{
    const Setup *setup = invasion->setup;
    const Position *position = invasion->position;
    bool depot =
        invasion->raises && position->holder[area] == invasion->side && area_is_town(&setup->areas[area]);
    for (int i = 0; i < setup->reinforcement_count; i++)
        depot |= awaited(setup, position, invasion->side, i) && setup->reinforcements[i].area == area;
    if (!depot && !has_troops(position, area, invasion->side))
        return -1;
    /* Guns can ride with horse, and troops who take a town can raise some. */
    Troops riders = depot || invasion->raises ? invasion->troops : position->troops[area];
    bool rides =
        troops_count(riders, CAV) || (troops_count(riders, ART) && troops_count(invasion->troops, CAV));
    return invasion->moves * (1 + rides);
}

/* Gives each area the steps that could be left on coming to it, or -1. */
static void spread_range(const Invasion *invasion, int *left)
{
    const Setup *setup = invasion->setup;
    uint8_t queue[256]; /* a ring, in which an area stands at most once */
    bool queued[MOST_AREAS];
    uint8_t head = 0, tail = 0;
    for (int area = 0; area < setup->area_count; area++) {
        left[area] = range_from(invasion, area);
        queued[area] = left[area] > 0;
        queue[tail] = (uint8_t)area;
        tail += queued[area];
    }
    while (head != tail) {
        int from = queue[head++];
        queued[from] = false;
        for (int i = 0; i < setup->areas[from].border_count; i++) {
            Border border = setup->areas[from].borders[i];
            int to = border.to;
            if (left[to] >= left[from] - 1 ||
                !(border_open(invasion->position, border) || troops_count(invasion->troops, ENG)) ||
                (defended_against(invasion->position, to, invasion->side) && !could_storm(invasion, to)))
                continue;
            left[to] = left[from] - 1;
            queue[tail] = (uint8_t)to;
            tail += !queued[to];
            queued[to] = true;
        }
    }
}

static bool could_catch_up(const Invasion *invasion, float lead)
{
    const Setup *setup = invasion->setup;
    const Position *position = invasion->position;
    int leader = enemy_of(invasion->side), left[MOST_AREAS], points = 0, towns = 0;
    spread_range(invasion, left);
    for (int area = 0; area < setup->area_count; area++) {
        int holder = position->holder[area];
        if (left[area] < 0 || holder == invasion->side)
            continue;
        if (setup->armies[leader].capital == area)
            return true;
        points += setup->areas[area].points * (1 + (holder == leader));
        towns += holder == leader && area_is_town(&setup->areas[area]);
    }
    return (float)points >= lead || towns == position->towns_held[leader];
}

static bool events_may_tell(const Scenario *scenario, const State *state)
{
    for (int i = 0; i < incident_count(scenario); i++) {
        Payoff stakes = incident_at(scenario, i)->stakes;
        bool tells = stakes.ends != 0;
        for (int side = RED; side <= BLUE; side++)
            tells |= stakes.points[side] != 0 || stakes.brought[side] != 0 || stakes.removed[side] != 0;
        if (tells && incident_pending(scenario, state, i))
            return true;
    }
    return false;
}

int marnon_foregone(const Scenario *scenario, const State *state)
{
    const Setup *setup = setup_of(scenario);
    const Position *position = position_of(state);
    float lead = marnon_lead(setup, position, RED);
    int behind = lead > 0 ? BLUE : RED;
    if (lead == 0 || in_combat(position) || side_beaten(setup, position, enemy_of(behind)) ||
        events_may_tell(scenario, state))
        return NOBODY;
    bool moving = position->phase == PHASE_ACTIVATIONS && state->mover == behind;
    Invasion invasion = {setup, position, behind, marnon_moves_left(setup, position, behind) + moving,
                         0,     false,    0};
    count_troops(&invasion);
    return could_catch_up(&invasion, greater(lead, -lead)) ? NOBODY : enemy_of(behind);
}
