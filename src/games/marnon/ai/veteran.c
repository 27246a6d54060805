/* The veteran tries each sensible force on each step open to it, and does what is worth most. */
#include "games/marnon/ai/veteran.h"

#include "games/marnon/ai/tactics.h"
#include "games/marnon/rules/turn.h"
#include "games/marnon/show/corps.h"

const Parameters marnon_parameters = {
#include "weights/marnon-veteran.inc"
};

typedef struct Deliberation {
    Appraisal appraisal;
    const Setup *setup;
    const Position *position;
    bool advancing;
    Shortlist *shortlist;
} Deliberation;

/* A second step costs nothing, but is lost unless it is taken at once. */
static const float AT_ONCE = 1e4F;

static void offer(Deliberation *work, Decision decision, float worth)
{
    shortlist_offer(work->shortlist, action_of(decision), worth);
}

static void weigh_and_offer(Deliberation *work, Decision decision)
{
    offer(work, decision, merits_total(marnon_weigh(&work->appraisal, decision)));
}

BestRide marnon_best_ride(const Appraisal *appraisal, const Departure *departure, int via, AreaSet *tried)
{
    const Position *position = appraisal->position;
    BestRide best = {action_of((Decision){DO_MARCH, departure->from, via, departure->force}),
                     merits_total(marnon_weigh_march(appraisal, departure, via)), NO_AREA};
    Ride ride = {.force = departure->force, .from = (uint8_t)departure->from, .at = (uint8_t)via};
    areas_add(tried, via);
    const Area *area = &appraisal->setup->areas[via];
    for (int i = 0; i < area->border_count; i++) {
        int to = area->borders[i].to;
        bool attack = defended_against(position, to, appraisal->side);
        if (!border_open(position, area->borders[i]) || onward_bar(appraisal->setup, &ride, to, attack) ||
            (attack && !ride.force.leaders))
            continue;
        if (!attack && appraisal->areas[via].gain == 0) {
            if (areas_have(tried, to))
                continue;
            areas_add(tried, to);
        }
        float worth = merits_total(marnon_weigh_ride(appraisal, departure, via, to));
        if (worth > best.worth) {
            best.worth = worth;
            best.then = to;
        }
    }
    return best;
}

static void try_force(Deliberation *work, int from, Force force)
{
    const Appraisal *appraisal = &work->appraisal;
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
        /* One die throws no double. */
        if (attack && !force.leaders && force.troops != troops_of(ART, 1))
            continue;
        BestRide choice = {action_of((Decision){attack ? DO_ATTACK : DO_MARCH, from, to, force}), 0, NO_AREA};
        if (attack)
            choice.worth = merits_total(marnon_weigh_attack(appraisal, &departure, to));
        else if (rides)
            choice = marnon_best_ride(appraisal, &departure, to, &tried);
        else
            choice.worth = merits_total(marnon_weigh_march(appraisal, &departure, to));
        shortlist_offer(work->shortlist, choice.action,
                        choice.worth / (float)step_cost(work->setup, from, to));
    }
}

/* The fullest corps of each sort, the same with a garrison left behind, and the leader alone. */
static void try_corps(Deliberation *work, int from, Force fresh)
{
    uint32_t leader = fresh.leaders & -fresh.leaders;
    Troops army = largest_army_corps(fresh.troops);
    Troops horse = largest_cavalry_corps(fresh.troops);
    if (army)
        try_force(work, from, (Force){army, leader});
    if (horse && (!army || troops_total(horse) > 1))
        try_force(work, from, (Force){horse, leader});
    if (work->appraisal.areas[from].stake > 0) {
        static const int garrisons[] = {ENG, INF, CAV};
        Troops corps = largest_corps(fresh.troops);
        for (int i = 0; i < COUNT_OF(garrisons) && corps == work->position->troops[from]; i++) {
            Force rest = {corps - troops_of(garrisons[i], 1), leader};
            if (troops_count(corps, garrisons[i]) && rest.troops && rest.troops != horse &&
                force_formation(rest))
                try_force(work, from, rest);
        }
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
    const Area *area = &work->setup->areas[work->position->ride.at];
    for (int i = 0; i < area->border_count; i++) {
        Decision decision = {.verb = DO_ONWARD, .to = area->borders[i].to};
        if (marnon_bar(work->setup, work->position, decision))
            continue;
        float worth = merits_total(marnon_weigh(&work->appraisal, decision));
        offer(work, decision, worth > 0 ? AT_ONCE + worth : worth);
    }
}

static void try_activations(Deliberation *work)
{
    const Position *position = work->position;
    offer(work, (Decision){.verb = DO_END}, work->appraisal.parameters->effort * work->appraisal.own_figures);
    if (!force_empty(position->ride.force) && work->advancing)
        try_second_steps(work);
    for (int from = 0; from < work->setup->area_count && position->activations; from++) {
        if (position->side[from] != work->appraisal.side)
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
    int side = work->appraisal.side;
    bool thrifty = setup->rules.savings && work->advancing && work->appraisal.moves_left[0] > 1;
    float least_worth =
        work->appraisal.parameters->thrift +
        work->appraisal.parameters->reserve / (float)(1 + troops_total(pool_left(setup, position, side)));
    offer(work, (Decision){.verb = DO_END}, thrifty ? least_worth : -1);
    for (int i = 0; i < setup->town_count; i++) {
        Decision decision = {.verb = DO_RAISE, .to = setup->towns[i]};
        if (depot_bar(setup, position, side, decision.to))
            continue;
        for (int kind = 0; kind < TROOP_KINDS; kind++) {
            decision.force = one_figure(kind);
            if (!purchase_bar(setup, position, side, kind))
                offer(work, decision,
                      merits_total(marnon_weigh(&work->appraisal, decision)) /
                          (float)kind_cost(&setup->rules, kind));
        }
        for (int leader = 0; leader < setup->armies[side].leader_count; leader++) {
            decision.force = one_leader(leader);
            if (position->leader_at[side][leader] == NO_AREA) {
                offer(work, decision,
                      2 * least_worth + greater(0, merits_total(marnon_weigh(&work->appraisal, decision))));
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
    const Setup *setup = work->setup;
    const Position *position = work->position;
    Appraisal *appraisal = &work->appraisal;
    int side = appraisal->side;
    float at_stake = 0;
    for (int area = 0; area < setup->area_count; area++)
        at_stake += appraisal->areas[area].danger;
    marnon_appraise_danger(appraisal, appraisal->parameters, setup, position, enemy_of(side));
    for (int area = 0; area < setup->area_count; area++)
        at_stake += appraisal->areas[area].danger;
    offer(work, (Decision){.verb = DO_SECOND}, work->appraisal.parameters->haste);
    offer(work, (Decision){.verb = DO_FIRST}, position->state.round == setup->scenario.limit ? 0 : at_stake);
}

bool marnon_wins_by_ending(const Appraisal *appraisal)
{
    if (side_beaten(appraisal->setup, appraisal->position, appraisal->side))
        return false;
    bool last_word = appraisal->moves_left[0] + appraisal->moves_left[1] == 0;
    return side_beaten(appraisal->setup, appraisal->position, enemy_of(appraisal->side)) ||
           (last_word && appraisal->lead > 0);
}

void marnon_deliberate(const Parameters *parameters, const Setup *setup, const Position *position,
                       bool advancing, Shortlist *shortlist)
{
    Deliberation work;
    work.setup = setup;
    work.position = position;
    work.advancing = advancing;
    work.shortlist = shortlist;
    marnon_appraise_danger(&work.appraisal, parameters, setup, position, position->state.actor);
    if (position->phase == PHASE_CHOOSING) {
        try_order(&work);
        return;
    }
    if (position->phase == PHASE_ACTIVATIONS && marnon_wins_by_ending(&work.appraisal)) {
        offer(&work, (Decision){.verb = DO_END}, 0);
        return;
    }
    marnon_appraise_influence(&work.appraisal, advancing);
    if (position->phase == PHASE_ACTIVATIONS)
        try_activations(&work);
    else if (position->phase == PHASE_RAISING)
        try_raising(&work);
    else
        try_retreats(&work);
}

static bool must_end(const Setup *setup, const Position *position)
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

Action marnon_decide(const Parameters *parameters, const Scenario *scenario, const State *state,
                     bool advancing)
{
    if (must_end(setup_of(scenario), position_of(state)))
        return action_of((Decision){.verb = DO_END});
    Shortlist shortlist;
    shortlist_start(&shortlist, 1);
    marnon_deliberate(parameters, setup_of(scenario), position_of(state), advancing, &shortlist);
    return shortlist.choices[0].action;
}

Action marnon_veteran(const Scenario *scenario, const State *state, Rng *rng)
{
    (void)rng;
    return marnon_decide(&marnon_parameters, scenario, state, true);
}

Action marnon_stand_still(const Scenario *scenario, const State *state, Rng *rng)
{
    (void)rng;
    return marnon_decide(&marnon_parameters, scenario, state, false);
}
