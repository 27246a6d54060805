/* Whether the side that leads wins by standing still, because the other can take too little in time. Every
   doubt is settled in favour of the side that is behind. */
#include "core/alternatives.h"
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
    Troops raised; /* one of each kind that it could raise */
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
        invasion->raised += troops_of(kind, bought && troops_count(army->pool, kind));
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

/* Whether figures of that kind stand in the area or could appear there. Any town might be taken for raising.
 */
static bool could_start(const Invasion *invasion, int area, int kind)
{
    const Setup *setup = invasion->setup;
    const Position *position = invasion->position;
    bool own = position->holder[area] == invasion->side;
    if (troops_count(invasion->raised, kind) && area_is_town(&setup->areas[area]) && (own || kind == ENG))
        return true;
    for (int i = 0; i < setup->reinforcement_count; i++) {
        const Reinforcement *due = awaited(setup, position, invasion->side, i);
        if (due && due->area == area && troops_count(due->troops, kind))
            return true;
    }
    return own && troops_count(position->troops[area], kind);
}

/* How far some of the troops could get. */
typedef struct WarAdvance {
    unsigned kinds; /* a bit each */
    bool rides;
    const struct WarAdvance *engineers; /* NULL if these are they */
    int left[MOST_AREAS];               /* the half moves that could be left on coming to each area, or -1 */
} WarAdvance;

static int left_after(const Invasion *invasion, const WarAdvance *advance, int from, Border border)
{
    const Setup *setup = invasion->setup;
    bool climbs = setup->rules.mountains_bar_second_step &&
                  (in_mountains(setup, from) || in_mountains(setup, border.to));
    int left = advance->left[from], cost = advance->rides && !climbs ? 1 : 2;
    if (border_open(invasion->position, border))
        return left - cost;
    /* An engineer cannot cross in the move in which he builds, but anybody else can. */
    if (!advance->engineers)
        return left - cost * (troops_count(invasion->troops, ENG) > 1 ? 1 : 2);
    int near = advance->engineers->left[from], far = advance->engineers->left[border.to];
    return least(left, near > far ? near : far) - cost;
}

static void spread_advance(const Invasion *invasion, WarAdvance *advance)
{
    const Setup *setup = invasion->setup;
    uint8_t queue[256]; /* a ring, in which an area stands at most once */
    bool queued[MOST_AREAS] = {0};
    uint8_t head = 0, tail = 0;
    for (int area = 0; area < setup->area_count; area++) {
        for (int kind = 0; kind < TROOP_KINDS && !queued[area]; kind++)
            queued[area] = (advance->kinds >> kind & 1) && could_start(invasion, area, kind);
        advance->left[area] = queued[area] ? 2 * invasion->moves : -1;
        queue[tail] = (uint8_t)area;
        tail += queued[area];
    }
    while (head != tail) {
        int from = queue[head++];
        queued[from] = false;
        for (int i = 0; i < setup->areas[from].border_count; i++) {
            Border border = setup->areas[from].borders[i];
            int to = border.to, left = left_after(invasion, advance, from, border);
            if (left <= advance->left[to] ||
                (defended_against(invasion->position, to, invasion->side) && !could_storm(invasion, to)))
                continue;
            advance->left[to] = left;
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
    WarAdvance engineers = {.kinds = rivers_remain(setup, position) ? 1U << ENG : 0};
    /* Guns ride only with horse, who could as well go without them. Any troops may raise horse on their way.
     */
    bool remounts = troops_count(invasion->raised, CAV);
    WarAdvance foot = {.kinds = remounts ? 0 : ~0U, .engineers = &engineers};
    WarAdvance horse = {.kinds = remounts ? ~0U : 1U << CAV, .rides = true, .engineers = &engineers};
    spread_advance(invasion, &engineers);
    spread_advance(invasion, &foot);
    spread_advance(invasion, &horse);
    int leader = enemy_of(invasion->side), points = 0, towns = 0;
    for (int area = 0; area < setup->area_count; area++) {
        int holder = position->holder[area];
        if ((foot.left[area] < 0 && horse.left[area] < 0) || holder == invasion->side)
            continue;
        if (setup->armies[leader].capital == area)
            return true;
        points += setup->areas[area].points * (1 + (holder == leader));
        towns += holder == leader && area_is_town(&setup->areas[area]);
    }
    return (float)points >= lead || towns == position->towns_held[leader];
}

int marnon_foregone(const Scenario *scenario, const State *state)
{
    const Setup *setup = setup_in(scenario, state);
    const Position *position = position_of(state);
    float lead = marnon_lead(setup, position, RED);
    int behind = lead > 0 ? BLUE : RED;
    if (lead == 0 || scenario_undecided(scenario) || in_combat(position) ||
        side_beaten(setup, position, enemy_of(behind)) || incidents_may_matter(scenario, state))
        return NOBODY;
    bool moving = position->phase == PHASE_ACTIVATIONS && state->mover == behind;
    Invasion invasion = {.setup = setup,
                         .position = position,
                         .side = behind,
                         .moves = marnon_moves_left(setup, position, behind) + moving};
    count_troops(&invasion);
    return could_catch_up(&invasion, greater(lead, -lead)) ? NOBODY : enemy_of(behind);
}
