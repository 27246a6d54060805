/* The veteran tries each sensible force on each step open to it, and does what is worth most. */
#include "games/marnon/ai/veteran.h"

#include <math.h>

#include "games/marnon/ai/tactics.h"
#include "games/marnon/rules/turn.h"
#include "games/marnon/show/corps.h"

typedef struct Deliberation {
    const Appraisal *appraisal;
    const WarPlan *plan;
    const Setup *setup;
    const Position *position;
    bool advancing;
    Shortlist *shortlist;
} Deliberation;

/* A second step costs nothing, but is lost unless it is taken at once. */
static const float AT_ONCE = 12;

/* The root, so that the policy network's say counts in great matters as in small ones. */
static void offer(Deliberation *work, Decision decision, float worth)
{
    float merit = worth < 0 ? -sqrtf(-worth) : sqrtf(worth);
    float planned = marnon_plan_merit(work->appraisal, work->plan, decision);
    merit += planned + (decision.verb == DO_ONWARD && merit + planned > 0 ? AT_ONCE : 0);
    shortlist_offer(work->shortlist, action_of(decision), merit);
}

static void weigh_and_offer(Deliberation *work, Decision decision)
{
    Merits merits = marnon_weigh(work->appraisal, decision);
    if (!merits.forlorn)
        offer(work, decision, merits_total(merits));
}

static void try_force(Deliberation *work, int from, Force force)
{
    const Appraisal *appraisal = work->appraisal;
    const Position *position = work->position;
    const Area *area = &work->setup->areas[from];
    Departure departure = marnon_depart(appraisal, from, force);
    AreaSet tried = {0};
    bool rides = work->advancing && force_mounted(force);
    for (int i = 0; i < area->border_count; i++) {
        int to = area->borders[i].to;
        bool attack = defended_against(position, to, appraisal->side);
        if (!border_open(position, area->borders[i]) ||
            step_bar(work->setup, position, from, to, force, attack) ||
            (!work->advancing && position->holder[to] != appraisal->side))
            continue;
        if (attack && !can_do_harm(work->setup, force))
            continue;
        Merits merits = {0};
        if (attack || !rides)
            merits = (attack ? marnon_weigh_attack : marnon_weigh_march)(appraisal, &departure, to);
        float worth = attack || !rides ? merits_total(merits)
                                       : marnon_best_ride(appraisal, &departure, to, &tried).worth;
        if (!merits.forlorn)
            offer(work, (Decision){attack ? DO_ATTACK : DO_MARCH, from, to, force},
                  worth / (float)step_cost(work->setup, from, to));
    }
}

/* The fullest corps of each sort, the same with a garrison left behind, as much as a sea crossing takes, and
 * the leader alone. */
static void try_corps(Deliberation *work, int from, Force fresh)
{
    const Area *area = &work->setup->areas[from];
    uint32_t leader = fresh.leaders & -fresh.leaders;
    Troops army = largest_army_corps(fresh.troops);
    Troops horse = largest_cavalry_corps(fresh.troops);
    if (army)
        try_force(work, from, (Force){army, leader});
    if (horse && (!army || troops_total(horse) > 1))
        try_force(work, from, (Force){horse, leader});
    if (work->appraisal->areas[from].stake > 0) {
        static const int garrisons[] = {ENG, INF, CAV};
        Troops corps = largest_corps(fresh.troops);
        for (int i = 0; i < COUNT_OF(garrisons) && corps == work->position->troops[from]; i++) {
            Force rest = {corps - troops_of(garrisons[i], 1), leader};
            if (troops_count(corps, garrisons[i]) && rest.troops && rest.troops != horse &&
                force_formation(rest))
                try_force(work, from, rest);
        }
    }
    for (int i = 0; area->by_sea && i < area->border_count; i++) {
        int crossing = crossing_between(work->setup, from, area->borders[i].to);
        Troops boarding = crossing < 0
                              ? 0
                              : corps_within(&work->setup->rules, fresh.troops,
                                             work->position->berths[work->appraisal->side][crossing]);
        if (boarding && boarding != army && boarding != horse)
            try_force(work, from, (Force){boarding, leader});
    }
    if (troops_total(army) < 5 || leader != fresh.leaders)
        try_force(work, from, (Force){0, leader});
}

static void try_works(Deliberation *work, int from)
{
    const Area *area = &work->setup->areas[from];
    if (!works_bar(work->setup, work->position, from))
        weigh_and_offer(work, (Decision){.verb = DO_FORTIFY, .to = from});
    for (int i = 0; i < area->border_count && work->advancing; i++)
        if (!border_open(work->position, area->borders[i]))
            weigh_and_offer(work, (Decision){.verb = DO_BRIDGE, .from = from, .to = area->borders[i].to});
}

static void try_second_steps(Deliberation *work)
{
    const Ride *ride = &work->position->ride;
    const Area *area = &work->setup->areas[ride->at];
    for (int i = 0; i < area->border_count; i++) {
        Decision decision = {.verb = DO_ONWARD, .to = area->borders[i].to};
        /* To ride back is only to undo the first step, unless that won something. */
        bool undoes =
            decision.to == ride->from && !ride->fought && work->appraisal->areas[ride->at].stake == 0;
        if (!undoes && !marnon_bar(work->setup, work->position, decision))
            weigh_and_offer(work, decision);
    }
}

static void try_activations(Deliberation *work)
{
    const Position *position = work->position;
    offer(work, (Decision){.verb = DO_END},
          work->appraisal->parameters->effort * work->appraisal->own_figures);
    if (!force_empty(position->ride.force) && work->advancing)
        try_second_steps(work);
    for (int from = 0; from < work->setup->area_count && position->activations; from++) {
        if (position->side[from] != work->appraisal->side)
            continue;
        Force fresh = fresh_in(position, from);
        if (fresh.leaders)
            try_corps(work, from, fresh);
        for (int kind = 0; kind < TROOP_KINDS; kind++)
            if (troops_count(fresh.troops, kind))
                try_force(work, from, one_figure(kind));
        if (troops_count(fresh.troops, ENG))
            try_works(work, from);
    }
}

/* Funds that cannot be kept, or that the enemy's last move would find unspent, may as well go on anything. */
static void try_raising(Deliberation *work)
{
    const Setup *setup = work->setup;
    const Position *position = work->position;
    int side = work->appraisal->side;
    bool thrifty = setup->rules.savings && work->advancing && work->appraisal->moves_left[0] > 1;
    float least_worth =
        work->appraisal->parameters->thrift +
        work->appraisal->parameters->reserve / (float)(1 + troops_total(pool_left(setup, position, side)));
    offer(work, (Decision){.verb = DO_END}, thrifty ? least_worth : -1);
    for (int i = 0; i < setup->town_count; i++) {
        Decision decision = {.verb = DO_RAISE, .to = setup->towns[i]};
        if (depot_bar(setup, position, side, decision.to))
            continue;
        for (int kind = 0; kind < TROOP_KINDS; kind++) {
            decision.force = one_figure(kind);
            if (!purchase_bar(setup, position, side, kind))
                offer(work, decision,
                      merits_total(marnon_weigh(work->appraisal, decision)) /
                          (float)kind_cost(&setup->rules, kind));
        }
        for (int leader = 0; leader < setup->armies[side].leader_count; leader++) {
            decision.force = one_leader(leader);
            if (position->leader_at[side][leader] == NO_AREA) {
                offer(work, decision,
                      2 * least_worth + greater(0, merits_total(marnon_weigh(work->appraisal, decision))));
                break;
            }
        }
    }
}

static void try_retreats(Deliberation *work)
{
    Action actions[MOST_RETREATS];
    size_t count = marnon_list(&work->setup->scenario, &work->position->state, actions);
    for (size_t i = 0; i < count; i++)
        weigh_and_offer(work, decision_of(actions[i]));
}

/* Going second has the last word, and raises before the enemy can answer. Going first is for when there is a
   blow to strike or to parry. */
static void try_order(Deliberation *work)
{
    const Appraisal *own = work->appraisal;
    Appraisal enemy;
    marnon_appraise_danger(&enemy, own->parameters, work->setup, work->position, enemy_of(own->side));
    float at_stake = 0;
    for (int area = 0; area < work->setup->area_count; area++)
        at_stake += own->areas[area].danger + enemy.areas[area].danger;
    bool last = work->position->state.round == work->setup->scenario.limit;
    offer(work, (Decision){.verb = DO_SECOND}, own->parameters->haste);
    offer(work, (Decision){.verb = DO_FIRST}, last ? 0 : at_stake);
}

bool marnon_wins_by_ending(const Appraisal *appraisal)
{
    if (side_beaten(appraisal->setup, appraisal->position, appraisal->side))
        return false;
    bool last_word = appraisal->moves_left[0] + appraisal->moves_left[1] == 0;
    return side_beaten(appraisal->setup, appraisal->position, enemy_of(appraisal->side)) ||
           (last_word && appraisal->lead > 0 &&
            marnon_lead(appraisal->setup, appraisal->position, appraisal->side) > 0);
}

void marnon_outlook(WarOutlook *outlook, const Setup *setup, const Position *position, bool advancing)
{
    marnon_appraise_danger(&outlook->appraisal, &marnon_parameters, setup, position, position->state.actor);
    marnon_appraise_influence(&outlook->appraisal, advancing);
    outlook->advancing = advancing;
    outlook->plan.goal_count = outlook->plan.ward_count = 0;
    if (advancing)
        marnon_plan(&outlook->appraisal, &outlook->plan);
}

void marnon_list_choices(const WarOutlook *outlook, Shortlist *shortlist)
{
    const Appraisal *appraisal = &outlook->appraisal;
    const Position *position = appraisal->position;
    Deliberation work = {appraisal, &outlook->plan,     appraisal->setup,
                         position,  outlook->advancing, shortlist};
    if (position->phase == PHASE_ACTIVATIONS && marnon_wins_by_ending(appraisal))
        offer(&work, (Decision){.verb = DO_END}, 0);
    else if (position->phase == PHASE_CHOOSING)
        try_order(&work);
    else if (position->phase == PHASE_ACTIVATIONS)
        try_activations(&work);
    else if (position->phase == PHASE_RAISING)
        try_raising(&work);
    else
        try_retreats(&work);
}

bool marnon_must_end(const Setup *setup, const Position *position)
{
    int side = position->state.actor;
    if (position->phase == PHASE_ACTIVATIONS)
        return position->activations == 0 && force_empty(position->ride.force);
    if (position->phase != PHASE_RAISING)
        return false;
    bool choice = false;
    for (int kind = 0; kind < TROOP_KINDS; kind++)
        choice |= !purchase_bar(setup, position, side, kind);
    for (int leader = 0; leader < setup->armies[side].leader_count; leader++)
        choice |= position->leader_at[side][leader] == NO_AREA;
    return !choice;
}

Action marnon_decide(const WarPolicy *policy, const Setup *setup, const Position *position)
{
    if (marnon_must_end(setup, position))
        return action_of((Decision){.verb = DO_END});
    WarOutlook outlook;
    Shortlist shortlist;
    shortlist_start(&shortlist, policy ? RATED_CHOICES : 1);
    shortlist.choices[0].action = action_of((Decision){.verb = DO_END});
    marnon_outlook(&outlook, setup, position, policy != NULL);
    marnon_list_choices(&outlook, &shortlist);
    if (policy)
        marnon_rate_choices(policy, &outlook.appraisal, &shortlist);
    return shortlist.choices[0].action;
}

Action marnon_veteran(const Scenario *scenario, const State *state, Rng *rng)
{
    (void)rng;
    return marnon_decide(&marnon_policy, setup_in(scenario, state), position_of(state));
}

Action marnon_stand_still(const Scenario *scenario, const State *state, Rng *rng)
{
    (void)rng;
    return marnon_decide(NULL, setup_in(scenario, state), position_of(state));
}
