/* The veteran tries each sensible force on each step open to it, and does what is worth most. */
#include "games/marnon/ai/veteran.h"

#include "games/marnon/ai/tactics.h"
#include "games/marnon/ai/temper.h"
#include "games/marnon/rules/play.h"
#include "games/marnon/show/corps.h"

typedef struct Council {
    Appraisal appraisal;
    const Theatre *theatre;
    const War *war;
    bool advancing;
    Shortlist *shortlist;
} Council;

/* A second step costs nothing, but is lost unless it is taken at once. */
static const float AT_ONCE = 1e4F;

static void offer_choice(Shortlist *list, Choice choice)
{
    int i = list->count;
    list->count += i < list->room;
    for (; i > 0 && list->choices[i - 1].worth < choice.worth; i--)
        if (i < list->room)
            list->choices[i] = list->choices[i - 1];
    if (i < list->room)
        list->choices[i] = choice;
}

static void offer(Council *council, Deed deed, float worth)
{
    offer_choice(council->shortlist, (Choice){deed_action(deed), worth, NO_AREA});
}

static void weigh_and_offer(Council *council, Deed deed)
{
    offer(council, deed, merits_total(marnon_weigh(&council->appraisal, deed)));
}

Choice marnon_best_ride(const Appraisal *appraisal, const Departure *departure, int via, AreaSet *tried)
{
    const War *war = appraisal->war;
    Choice best = {deed_action((Deed){DO_MARCH, departure->from, via, departure->force}),
                   merits_total(marnon_weigh_march(appraisal, departure, via)), NO_AREA};
    Ride ride = {.force = departure->force, .from = (uint8_t)departure->from, .at = (uint8_t)via};
    areas_add(tried, via);
    const Area *area = &appraisal->theatre->areas[via];
    for (int i = 0; i < area->border_count; i++) {
        int to = area->borders[i].to;
        bool attack = war_has_troops(war, to, enemy_of(appraisal->side));
        if (!war_border_open(war, area->borders[i]) || onward_bar(appraisal->theatre, &ride, to, attack) ||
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

static void try_force(Council *council, int from, Force force)
{
    const Appraisal *appraisal = &council->appraisal;
    const War *war = council->war;
    const Area *area = &council->theatre->areas[from];
    Departure departure = marnon_depart(appraisal, from, force);
    AreaSet tried = {0};
    bool rides = council->advancing && force_mounted(force);
    for (int i = 0; i < area->border_count; i++) {
        int to = area->borders[i].to;
        bool attack = war_has_troops(war, to, enemy_of(appraisal->side));
        if (!war_border_open(war, area->borders[i]) ||
            step_bar(council->theatre, war, from, to, force, attack) ||
            (!council->advancing && war->holder[to] != appraisal->side))
            continue;
        /* One die throws no double. */
        if (attack && !force.leaders && force.troops != troops_of(ART, 1))
            continue;
        Choice choice = {deed_action((Deed){attack ? DO_ATTACK : DO_MARCH, from, to, force}), 0, NO_AREA};
        if (attack)
            choice.worth = merits_total(marnon_weigh_attack(appraisal, &departure, to));
        else if (rides)
            choice = marnon_best_ride(appraisal, &departure, to, &tried);
        else
            choice.worth = merits_total(marnon_weigh_march(appraisal, &departure, to));
        choice.worth /= (float)step_cost(council->theatre, from, to);
        offer_choice(council->shortlist, choice);
    }
}

/* The fullest corps of each sort, the same with a garrison left behind, and the leader alone. */
static void try_corps(Council *council, int from, Force fresh)
{
    uint32_t leader = fresh.leaders & -fresh.leaders;
    Troops army = largest_army_corps(fresh.troops);
    Troops horse = largest_cavalry_corps(fresh.troops);
    if (army)
        try_force(council, from, (Force){army, leader});
    if (horse && (!army || troops_total(horse) > 1))
        try_force(council, from, (Force){horse, leader});
    if (council->appraisal.areas[from].stake > 0) {
        static const int garrisons[] = {ENG, INF, CAV};
        Troops corps = largest_corps(fresh.troops);
        for (int i = 0; i < COUNT_OF(garrisons) && corps == council->war->troops[from]; i++) {
            Force rest = {corps - troops_of(garrisons[i], 1), leader};
            if (troops_count(corps, garrisons[i]) && rest.troops && rest.troops != horse &&
                force_formation(rest))
                try_force(council, from, rest);
        }
    }
    if (troops_total(army) < 5 || leader != fresh.leaders)
        try_force(council, from, (Force){0, leader});
}

static void try_works(Council *council, int from)
{
    const Area *area = &council->theatre->areas[from];
    if (!works_bar(council->theatre, council->war, from))
        weigh_and_offer(council, (Deed){.verb = DO_FORTIFY, .to = from});
    for (int i = 0; i < area->border_count && council->advancing; i++)
        if (!war_border_open(council->war, area->borders[i]))
            weigh_and_offer(council, (Deed){.verb = DO_BRIDGE, .from = from, .to = area->borders[i].to});
}

static void try_second_steps(Council *council)
{
    const Area *area = &council->theatre->areas[council->war->ride.at];
    for (int i = 0; i < area->border_count; i++) {
        Deed deed = {.verb = DO_ONWARD, .to = area->borders[i].to};
        if (marnon_bar(council->theatre, council->war, deed))
            continue;
        float worth = merits_total(marnon_weigh(&council->appraisal, deed));
        offer(council, deed, worth > 0 ? AT_ONCE + worth : worth);
    }
}

static void try_activations(Council *council)
{
    const War *war = council->war;
    offer(council, (Deed){.verb = DO_END}, temper.effort * council->appraisal.own_figures);
    if (!force_empty(war->ride.force) && council->advancing)
        try_second_steps(council);
    for (int from = 0; from < council->theatre->area_count && war->activations; from++) {
        if (war->side[from] != council->appraisal.side)
            continue;
        Force fresh = war_fresh(war, from);
        if (fresh.leaders)
            try_corps(council, from, fresh);
        for (int kind = 0; kind < TROOP_KINDS; kind++)
            if (troops_count(fresh.troops, kind))
                try_force(council, from, one_figure(kind));
        if (troops_count(fresh.troops, ENG))
            try_works(council, from);
    }
}

/* Funds that cannot be kept, or that the enemy's last move would find unspent, may as well go on anything. */
static void try_raising(Council *council)
{
    const Theatre *theatre = council->theatre;
    const War *war = council->war;
    int side = council->appraisal.side;
    bool thrifty = theatre->rules.savings && council->advancing && council->appraisal.moves_left[0] > 1;
    float least_worth =
        temper.thrift + temper.reserve / (float)(1 + troops_total(pool_left(theatre, war, side)));
    offer(council, (Deed){.verb = DO_END}, thrifty ? least_worth : -1);
    for (int i = 0; i < theatre->town_count; i++) {
        Deed deed = {.verb = DO_RAISE, .to = theatre->towns[i]};
        if (depot_bar(theatre, war, side, deed.to))
            continue;
        for (int kind = 0; kind < TROOP_KINDS; kind++) {
            deed.force = one_figure(kind);
            if (!purchase_bar(theatre, war, side, kind))
                offer(council, deed,
                      merits_total(marnon_weigh(&council->appraisal, deed)) / (float)kind_cost(kind));
        }
        for (int leader = 0; leader < theatre->armies[side].leader_count; leader++) {
            deed.force = one_leader(leader);
            if (war->leader_at[side][leader] == NO_AREA) {
                offer(council, deed,
                      2 * least_worth + greater(0, merits_total(marnon_weigh(&council->appraisal, deed))));
                break;
            }
        }
    }
}

static void try_retreats(Council *council)
{
    Action actions[MOST_RETREATS];
    size_t count = marnon_list(&council->theatre->scenario, &council->war->state, actions);
    for (size_t i = 0; i < count; i++)
        weigh_and_offer(council, action_deed(actions[i]));
}

/* Going second has the last word, and raises before the enemy can answer. Going first is for when there is a
   blow to strike or to parry. */
static void try_order(Council *council)
{
    const Theatre *theatre = council->theatre;
    const War *war = council->war;
    Appraisal *appraisal = &council->appraisal;
    int side = appraisal->side;
    float at_stake = 0;
    for (int area = 0; area < theatre->area_count; area++)
        at_stake += appraisal->areas[area].danger;
    marnon_appraise_danger(appraisal, theatre, war, enemy_of(side));
    for (int area = 0; area < theatre->area_count; area++)
        at_stake += appraisal->areas[area].danger;
    offer(council, (Deed){.verb = DO_SECOND}, temper.haste);
    offer(council, (Deed){.verb = DO_FIRST}, war->state.round == theatre->scenario.limit ? 0 : at_stake);
}

bool marnon_wins_by_ending(const Appraisal *appraisal)
{
    if (side_beaten(appraisal->theatre, appraisal->war, appraisal->side))
        return false;
    bool last_word = appraisal->moves_left[0] + appraisal->moves_left[1] == 0;
    return side_beaten(appraisal->theatre, appraisal->war, enemy_of(appraisal->side)) ||
           (last_word && appraisal->lead > 0);
}

void marnon_deliberate(const Theatre *theatre, const War *war, bool advancing, Shortlist *shortlist)
{
    Council council;
    council.theatre = theatre;
    council.war = war;
    council.advancing = advancing;
    council.shortlist = shortlist;
    marnon_appraise_danger(&council.appraisal, theatre, war, war->state.actor);
    if (war->phase == WAR_CHOOSING) {
        try_order(&council);
        return;
    }
    if (war->phase == WAR_ACTIVATIONS && marnon_wins_by_ending(&council.appraisal)) {
        offer(&council, (Deed){.verb = DO_END}, 0);
        return;
    }
    marnon_appraise_drive(&council.appraisal, advancing);
    if (war->phase == WAR_ACTIVATIONS)
        try_activations(&council);
    else if (war->phase == WAR_RAISING)
        try_raising(&council);
    else
        try_retreats(&council);
}

static bool must_end(const Theatre *theatre, const War *war)
{
    int side = war->state.actor;
    if (war->phase == WAR_ACTIVATIONS)
        return war->activations == 0 && force_empty(war->ride.force);
    if (war->phase != WAR_RAISING)
        return false;
    bool choice = false;
    for (int kind = 0; kind < TROOP_KINDS; kind++)
        choice |= !purchase_bar(theatre, war, side, kind);
    for (int leader = 0; leader < theatre->armies[side].leader_count; leader++)
        choice |= war->leader_at[side][leader] == NO_AREA;
    return !choice;
}

static Action decide(const Scenario *scenario, const State *state, bool advancing)
{
    if (must_end(theatre_of(scenario), war_of(state)))
        return deed_action((Deed){.verb = DO_END});
    Shortlist shortlist;
    shortlist.room = 1;
    shortlist.count = 0;
    marnon_deliberate(theatre_of(scenario), war_of(state), advancing, &shortlist);
    return shortlist.choices[0].action;
}

Action marnon_veteran(const Scenario *scenario, const State *state, Rng *rng)
{
    (void)rng;
    return decide(scenario, state, true);
}

Action marnon_stand_still(const Scenario *scenario, const State *state, Rng *rng)
{
    (void)rng;
    return decide(scenario, state, false);
}
