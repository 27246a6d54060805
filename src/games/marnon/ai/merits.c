/* Weighs marches, attacks, works and retreats by the difference that they make to the appraisal. */
#include "games/marnon/ai/merits.h"

static const float LONG_ODDS = 0.08F, HEAVY_PRICE = 2;
/* The share of a prize that is won by destroying its neutral garrison, which is never made good. */
static const float WORN_DOWN = 0.4F;

static float danger_with(const Appraisal *a, int area, Force force)
{
    const AreaAppraisal *local = &a->areas[area];
    if (local->walk_in == 0 && local->threat_count == 0)
        return 0;
    return marnon_danger(a, area, land_of(a->setup, a->position, area), force);
}

Departure marnon_depart(const Appraisal *appraisal, int from, Force force)
{
    Force rest = force_without(force_in(appraisal->position, from), force);
    const AreaAppraisal *local = &appraisal->areas[from];
    return (Departure){force, from, local->danger - danger_with(appraisal, from, rest),
                       marnon_influence(appraisal, from, rest) - local->influence};
}

Merits marnon_weigh_march(const Appraisal *appraisal, const Departure *departure, int to)
{
    const AreaAppraisal *local = &appraisal->areas[to];
    Force there = own_force(appraisal, to);
    Force joined = {there.troops + departure->force.troops, there.leaders | departure->force.leaders};
    Merits merits = {.safety = departure->safety + local->danger - danger_with(appraisal, to, joined)};
    /* A prize draws nobody once it is taken, so the force is then as well placed as it was. */
    if (departure->force.troops && local->gain > 0)
        merits.prize = local->gain;
    else
        merits.advance = departure->advance + marnon_influence(appraisal, to, joined) - local->influence;
    if (appraisal->position->side[to] == enemy_of(appraisal->side) && !appraisal->position->troops[to])
        merits.exchange = appraisal->parameters->leader * appraisal->enemy_figures;
    return merits;
}

static void add_merits(Merits *sum, Merits more, float share)
{
    sum->prize += share * more.prize;
    sum->safety += share * more.safety;
    sum->advance += share * more.advance;
    sum->exchange += share * more.exchange;
}

/* What defenders could take from us by retreating into it, or -1 if they have no refuge. */
static float cost_of_their_retreat(const Appraisal *a, int from, int to)
{
    uint8_t refuges[MOST_BORDERS];
    int count = find_refuges(a->setup, a->position, enemy_of(a->side), to, from, refuges);
    float worst = count ? 0 : -1;
    for (int i = 0; i < count; i++)
        if (a->position->holder[refuges[i]] == a->side)
            worst = greater(worst, a->areas[refuges[i]].stake);
    return worst;
}

/* Long odds at a heavy price are left until nothing else can win the war. */
static bool is_forlorn(const Appraisal *a, AttackEstimate attack, int to)
{
    bool last_hope = a->lead <= 0 && a->moves_left[0] <= 1 && a->areas[to].gain > 0;
    return !last_hope && attack.taken < LONG_ODDS &&
           attack.suffered.losses > HEAVY_PRICE * attack.dealt.losses;
}

static Merits weigh_combat(const Appraisal *a, const Departure *departure, int from, int to)
{
    const MapTables *tables = a->tables;
    AttackEstimate attack = estimate_attack(a->setup, a->position, departure->force, to);
    int our_dice = attack.dice[ATTACKERS], their_dice = attack.dice[DEFENDERS];
    Harm theirs = attack.dealt, ours = attack.suffered;
    float taken = attack.taken;

    /* Neutrals are worth killing only for what they guard. */
    bool neutral = has_neutrals(a->position, to);
    float garrison = (float)troops_cost(&a->setup->rules, a->position->troops[to]);
    float their_figures = neutral ? WORN_DOWN * (1 - taken) * a->areas[to].gain / garrison : a->enemy_figures;
    Merits merits = {
        .exchange = theirs.losses * their_figures - ours.losses * a->own_figures,
        .relief = a->areas[to].menace *
                  (a->parameters->dislodge * theirs.cleared + a->parameters->weaken * theirs.losses),
    };
    add_merits(&merits, marnon_weigh_march(a, departure, to), taken);
    merits.advance += a->parameters->daring * taken * a->own_figures;
    float routed = tables->routed[least(their_dice, TABULATED_DICE)];
    if (from == departure->from) {
        merits.advance += a->parameters->scattered * routed * departure->advance;
        merits.safety += routed * departure->safety;
    } else {
        Merits halted = marnon_weigh_march(a, departure, from);
        halted.prize = 0;
        add_merits(&merits, halted, 1 - taken);
    }
    float their_retreat = neutral ? 0 : cost_of_their_retreat(a, from, to);
    if (their_retreat >= 0)
        merits.safety -= tables->pushed[our_dice] * their_retreat;
    else if (!a->setup->rules.trapped_stand)
        merits.exchange += tables->routed[our_dice] * garrison * a->enemy_figures;
    merits.forlorn = is_forlorn(a, attack, to);
    return merits;
}

Merits marnon_weigh_attack(const Appraisal *appraisal, const Departure *departure, int to)
{
    return weigh_combat(appraisal, departure, departure->from, to);
}

Merits marnon_weigh_ride(const Appraisal *appraisal, const Departure *departure, int via, int to)
{
    Merits merits = {0};
    if (defended_against(appraisal->position, to, appraisal->side))
        merits = weigh_combat(appraisal, departure, via, to);
    else if (to != departure->from)
        merits = marnon_weigh_march(appraisal, departure, to);
    const AreaAppraisal *passed = &appraisal->areas[via];
    if (departure->force.troops && passed->gain > 0) {
        merits.prize += passed->gain;
        merits.safety -= passed->walk_in * passed->stake;
    }
    return merits;
}

BestRide marnon_best_ride(const Appraisal *appraisal, const Departure *departure, int via, AreaSet *tried)
{
    const Position *position = appraisal->position;
    BestRide best = {merits_total(marnon_weigh_march(appraisal, departure, via)), NO_AREA};
    Ride ride = {.force = departure->force, .from = (uint8_t)departure->from, .at = (uint8_t)via};
    areas_add(tried, via);
    areas_add(tried, departure->from);
    const Area *area = &appraisal->setup->areas[via];
    for (int i = 0; i < area->border_count; i++) {
        int to = area->borders[i].to;
        bool attack = defended_against(position, to, appraisal->side);
        if (!border_open(position, area->borders[i]) || onward_bar(appraisal->setup, &ride, to, attack) ||
            (attack && !can_do_harm(appraisal->setup, ride.force)))
            continue;
        if (!attack && appraisal->areas[via].gain == 0) {
            if (areas_have(tried, to))
                continue;
            areas_add(tried, to);
        }
        Merits merits = marnon_weigh_ride(appraisal, departure, via, to);
        if (merits_total(merits) > best.worth && !merits.forlorn) {
            best.worth = merits_total(merits);
            best.then = to;
        }
    }
    return best;
}

static Merits weigh_works(const Appraisal *a, int town)
{
    const AreaAppraisal *local = &a->areas[town];
    Force garrison = force_in(a->position, town);
    int stages = a->setup->rules.works - a->position->works[town];
    int builders = troops_count(garrison.troops, ENG);
    if (stages > troops_count(fresh_in(a->position, town).troops, ENG) +
                     builders * least(a->moves_left[0], a->moves_left[1] - 1) ||
        a->moves_left[1] == 0)
        return (Merits){0};
    float saved = local->danger - marnon_danger(a, town, LAND_FORTRESS, garrison);
    return (Merits){.safety = (saved + a->parameters->works * local->stake) / (float)stages};
}

/* A bridge is worth what the figures on this bank gain by being able to cross. */
static Merits weigh_bridge(const Appraisal *a, int from, int to)
{
    Force crossing = force_without(force_in(a->position, from), one_figure(ENG));
    Troops corps = troops_least(crossing.troops, FULL_ARMY_CORPS);
    float power = corps_power(a->setup, corps) * (crossing.leaders ? 1 : a->parameters->loose);
    float nearer = greater(0, a->parameters->fading * a->over_rivers.at[to] - a->front.at[from]);
    Merits merits = {.advance = a->parameters->bridge * (power + a->parameters->loose) * nearer};
    bool crosses_now =
        a->position->activations > 1 && fresh_in(a->position, from).troops != troops_of(ENG, 1);
    if (crosses_now && a->areas[to].gain > 0)
        merits.prize = a->areas[to].gain * (a->position->troops[to] ? power / 4 : 0.5F);
    return merits;
}

static Merits weigh_retreat(const Appraisal *a, Decision decision)
{
    int part = a->position->combat.retiring;
    int from = combat_area(a->position, part);
    Departure departure = marnon_depart(
        a, from, force_empty(decision.force) ? combat_force(a->position, part) : decision.force);
    if (decision.verb == DO_SURRENDER)
        return (Merits){.safety = departure.safety,
                        .exchange = -(float)troops_cost(&a->setup->rules, decision.force.troops)};
    return decision.to == from ? (Merits){0} : marnon_weigh_march(a, &departure, decision.to);
}

Merits marnon_weigh(const Appraisal *appraisal, Decision decision)
{
    decision = decision_in_full(appraisal->position, decision);
    Departure departure = {.force = decision.force};
    switch (decision.verb) {
    case DO_MARCH:
    case DO_ATTACK:
        departure = marnon_depart(appraisal, decision.from, decision.force);
        return (decision.verb == DO_MARCH ? marnon_weigh_march : marnon_weigh_attack)(appraisal, &departure,
                                                                                      decision.to);
    case DO_RAISE:
        return marnon_weigh_march(appraisal, &departure, decision.to);
    case DO_FORTIFY:
        return weigh_works(appraisal, decision.to);
    case DO_BRIDGE:
        return weigh_bridge(appraisal, decision.from, decision.to);
    case DO_RETREAT:
    case DO_SURRENDER:
        return weigh_retreat(appraisal, decision);
    default:
        return (Merits){0};
    }
}
