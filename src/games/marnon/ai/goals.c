/* Finds the routes of each force that a side has or can raise, and makes a goal of each prize on them. */
#include "games/marnon/ai/goals.h"

#include "games/marnon/ai/means.h"

/* What is left of a goal's hope for each move that the enemy has to answer it: where he can do nothing, where
   he is not lively, against a corps, and against a single figure. */
static const float UNCONTESTED = 0.99F, WATCHED = 0.93F, CONTESTED = 0.8F, CONTESTED_ALONE = 0.45F;

typedef struct GoalSearch {
    const Appraisal *appraisal;
    int aim_count;
    uint8_t aims[MOST_AREAS];
    int answer[MOST_AREAS]; /* for each aim, the moves in which the enemy can put more troops there */
    bool bridging;          /* there are engineers' routes */
    Routes engineers;
    const Routes *leaders; /* of those with no corps, while troops that wait for one are being tried */
    int count;
    WarGoal *goals;
} GoalSearch;

static int moves_to_answer(const Appraisal *a, int aim)
{
    const Position *position = a->position;
    int enemy = enemy_of(a->side), fewest = NEVER;
    if (a->raises[1] && position->holder[aim] == enemy && area_is_town(&a->setup->areas[aim]))
        return 1;
    for (int area = 0; area < a->setup->area_count; area++) {
        bool depot = a->raises[1] && position->holder[area] == enemy && area_is_town(&a->setup->areas[area]);
        if (area != aim && (depot || has_troops(position, area, enemy)))
            fewest = least(fewest, steps_between(a->setup, aim, area) + depot);
    }
    return fewest;
}

static void find_aims(GoalSearch *search)
{
    const Appraisal *a = search->appraisal;
    search->aim_count = 0;
    for (int area = 0; area < a->setup->area_count; area++) {
        int holder = a->position->holder[area];
        bool town = holder == enemy_of(a->side) && area_is_town(&a->setup->areas[area]);
        if (holder == a->side || (!town && a->areas[area].swing <= 0))
            continue;
        search->answer[search->aim_count] = moves_to_answer(a, area);
        search->aims[search->aim_count++] = (uint8_t)area;
    }
}

static bool unbridged(const Appraisal *a, int from, int to)
{
    return !border_open(a->position, *area_border(&a->setup->areas[from], to));
}

/* The first step of the route to an area, and in `banks` the first river on it. */
static PlanStep first_step(const Appraisal *a, const Routes *routes, int area, int banks[2])
{
    PlanStep step = {DO_MARCH, area, area, routes->force, routes->to[area].delay > 0};
    for (; routes->to[area].previous != NO_AREA; area = step.from) {
        step.to = area;
        step.from = routes->to[area].previous;
        step.fights |= defended_against(a->position, area, a->side);
        if (unbridged(a, step.from, step.to)) {
            banks[0] = step.from;
            banks[1] = step.to;
        }
    }
    step.fights &= step.force.leaders != 0;
    if (routes->to[area].raised)
        return (PlanStep){DO_RAISE, area, area, routes->force, false};
    return step;
}

static PlanStep engineers_step(const GoalSearch *search, const int banks[2])
{
    const Waypoint *ways = search->engineers.to;
    int bank = ways[banks[1]].rank > ways[banks[0]].rank, earlier[2];
    if (ways[banks[bank]].chance == 0)
        return (PlanStep){.verb = DO_END};
    PlanStep step = first_step(search->appraisal, &search->engineers, banks[bank], earlier);
    if (step.verb == DO_RAISE)
        return step;
    step.to = step.from == step.to ? banks[!bank] : step.to;
    step.verb = unbridged(search->appraisal, step.from, step.to) ? DO_BRIDGE : DO_MARCH;
    return step;
}

/* If the route is longer than the straight road, notes what stands on that, and the route's middle. */
static void find_plug(const Appraisal *a, const Routes *routes, WarGoal *goal)
{
    const Setup *setup = a->setup;
    int from = goal->step.from, straight = steps_between(setup, from, goal->aim), length = 0;
    for (int area = goal->aim; routes->to[area].previous != NO_AREA; area = routes->to[area].previous)
        length++;
    for (int area = 0; area < setup->area_count && length > straight; area++)
        if (area != goal->aim && defended_against(a->position, area, a->side) &&
            steps_between(setup, from, area) + steps_between(setup, goal->aim, area) == straight)
            goal->plug = area;
    goal->by = goal->aim;
    for (int i = 0; i < length / 2; i++)
        goal->by = routes->to[goal->by].previous;
}

static void trace_goal(const GoalSearch *search, const Routes *routes, WarGoal *goal)
{
    const Appraisal *a = search->appraisal;
    goal->banks[0] = goal->banks[1] = goal->plug = NO_AREA;
    goal->step = first_step(a, routes, goal->aim, goal->banks);
    bool brings_his_own = troops_count(routes->force.troops, ENG) && goal->banks[0] != goal->step.from;
    if (search->leaders)
        goal->helper = first_step(a, search->leaders, goal->step.from, (int[2]){0});
    else if (goal->banks[0] != NO_AREA && search->bridging && !brings_his_own)
        goal->helper = engineers_step(search, goal->banks);
    find_plug(a, routes, goal);
}

/* The place for a goal with that hope, or NULL if all that are kept have more. */
static WarGoal *place_for(GoalSearch *search, float hope)
{
    if (search->count < MOST_GOALS)
        return &search->goals[search->count++];
    WarGoal *least_hope = search->goals;
    for (WarGoal *goal = search->goals; goal < search->goals + MOST_GOALS; goal++)
        least_hope = goal->hope < least_hope->hope ? goal : least_hope;
    return least_hope->hope < hope ? least_hope : NULL;
}

static void add_goals(GoalSearch *search, const Routes *routes)
{
    for (int i = 0; i < search->aim_count; i++) {
        Waypoint way = routes->to[search->aims[i]];
        if (way.chance == 0)
            continue;
        WarGoal goal = {.aim = search->aims[i], .moves = moves_in(way.time), .delay = way.delay};
        float slack = (float)slack_of(search->appraisal, goal.moves), tries = 1 + slack + slack * slack / 2;
        goal.hope = goal.chance = way.chance * tries / (tries + way.delay);
        goal.contested = search->answer[i] < goal.moves + 1 && search->appraisal->moves_left[1] > 0;
        float fading = !search->appraisal->lively ? WATCHED
                       : routes->force.leaders    ? CONTESTED
                                                  : CONTESTED_ALONE;
        for (int move = !way.raised; move < goal.moves; move++)
            goal.hope *= goal.contested && move < 8 ? fading : UNCONTESTED;
        WarGoal *place = place_for(search, goal.hope);
        if (!place)
            continue;
        trace_goal(search, routes, &goal);
        *place = goal;
    }
}

static void try_routes(GoalSearch *search, Routes *routes)
{
    marnon_find_routes(search->appraisal, search->bridging ? &search->engineers : NULL, routes);
    add_goals(search, routes);
}

/* When the figures, which are in the area, can set out. */
static int start_of(const Appraisal *a, int area, Force force)
{
    const Position *position = a->position;
    const Ride *ride = &position->ride;
    if (position->phase != PHASE_ACTIVATIONS)
        return NEXT_MOVE;
    if (position->activations && figures_fresh(position, area, force))
        return THIS_MOVE;
    bool riding =
        ride->at == area && ride->force.troops == force.troops && ride->force.leaders == force.leaders;
    return riding ? SECOND_STEP : NEXT_MOVE;
}

static void start_figures(const Appraisal *a, int kind, Routes *routes)
{
    const Position *position = a->position;
    marnon_clear_routes(a, one_figure(kind), routes);
    for (int area = 0; area < a->setup->area_count; area++)
        if (position->side[area] == a->side && troops_count(position->troops[area], kind))
            marnon_add_start(a, routes, area, start_of(a, area, routes->force), false);
    int raisings = raisings_to_afford(a->setup, position, a->side, kind);
    int wait = position->phase == PHASE_RAISING || raisings == 0 ? raisings : raisings - 1;
    for (int i = 0; i < a->setup->town_count && raisings != NEVER; i++) {
        Bar bar = depot_bar(a->setup, position, a->side, a->setup->towns[i]);
        if (bar != BAR_NOT_HELD)
            marnon_add_start(a, routes, a->setup->towns[i], NEXT_MOVE + 2 * (bar && !wait ? 1 : wait), true);
    }
}

static void try_force(GoalSearch *search, int area, Force force, int time)
{
    Routes routes;
    marnon_clear_routes(search->appraisal, force, &routes);
    marnon_add_start(search->appraisal, &routes, area, time, false);
    try_routes(search, &routes);
}

/* The corps of each sort that the figures make, and as much of one as each sea crossing takes. */
static void try_corps(GoalSearch *search, int area, Force figures, int earliest)
{
    const Setup *setup = search->appraisal->setup;
    Troops corps[2 + MOST_CROSSINGS] = {largest_army_corps(figures.troops),
                                        largest_cavalry_corps(figures.troops)};
    for (int i = 0; i < setup->crossing_count; i++)
        corps[2 + i] = corps_within(&setup->rules, figures.troops, setup->crossings[i].limit);
    for (int i = 0; i < 2 + setup->crossing_count; i++) {
        bool tried = !corps[i];
        for (int j = 0; j < i; j++)
            tried |= corps[j] == corps[i];
        Force force = {corps[i], figures.leaders & -figures.leaders};
        if (!tried)
            try_force(search, area, force, earliest ? earliest : start_of(search->appraisal, area, force));
    }
}

/* False if it has no corps. */
static bool try_leaders(GoalSearch *search)
{
    const Appraisal *a = search->appraisal;
    const Position *position = a->position;
    bool any = false;
    for (int area = 0; area < a->setup->area_count; area++) {
        Force all = own_force(a, area);
        if (!all.leaders || !largest_corps(all.troops))
            continue;
        any = true;
        try_corps(search, area, all, THIS_MOVE);
        Force fresh = fresh_in(position, area);
        if (fresh.leaders && position->activations &&
            (fresh.troops != all.troops || fresh.leaders != all.leaders))
            try_corps(search, area, fresh, THIS_MOVE);
    }
    const Ride *ride = &position->ride;
    if (ride->force.leaders && ride->force.troops && ride->force.troops != position->troops[ride->at])
        try_force(search, ride->at, ride->force, SECOND_STEP);
    return any;
}

/* The area with the troops that would make the strongest corps, of those that a leader can reach; or NO_AREA.
 */
static int best_muster(const Appraisal *a, const Routes *routes)
{
    int best = NO_AREA;
    float most = 0;
    for (int area = 0; area < a->setup->area_count; area++) {
        float worth = routes->to[area].rank * corps_power(a->setup, largest_corps(own_force(a, area).troops));
        best = worth > most ? area : best;
        most = greater(most, worth);
    }
    return best;
}

/* Troops that would make a corps if a leader came for them. */
static void try_musters(GoalSearch *search)
{
    const Appraisal *a = search->appraisal;
    for (int leader = 0; leader < a->setup->armies[a->side].leader_count; leader++) {
        int at = a->position->leader_at[a->side][leader];
        if (at == NO_AREA)
            continue;
        Routes routes;
        marnon_clear_routes(a, one_leader(leader), &routes);
        marnon_add_start(a, &routes, at, start_of(a, at, routes.force), false);
        marnon_find_routes(a, NULL, &routes);
        int area = best_muster(a, &routes);
        search->leaders = &routes;
        if (area != NO_AREA)
            try_corps(search, area, (Force){a->position->troops[area], routes.force.leaders},
                      2 * moves_in(routes.to[area].time));
        search->leaders = NULL;
    }
}

int marnon_find_goals(const Appraisal *appraisal, WarGoal goals[MOST_GOALS])
{
    GoalSearch search;
    search.appraisal = appraisal;
    search.leaders = NULL;
    search.count = 0;
    search.goals = goals;
    search.bridging = rivers_remain(appraisal->setup, appraisal->position);
    find_aims(&search);
    if (search.bridging) {
        start_figures(appraisal, ENG, &search.engineers);
        marnon_find_routes(appraisal, NULL, &search.engineers);
    }
    if (!try_leaders(&search))
        try_musters(&search);
    for (int kind = 0; kind < TROOP_KINDS; kind++) {
        Routes routes;
        if (kind == ENG && search.bridging) {
            add_goals(&search, &search.engineers);
            continue;
        }
        start_figures(appraisal, kind, &routes);
        try_routes(&search, &routes);
    }
    return search.count;
}
