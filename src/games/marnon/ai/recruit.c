/* The recruit plays by rules of thumb. It keeps its corps together and marches them on the nearest prize,
   leaves a garrison in a town when the enemy is near, attacks with the more dice, and spends its funds. */
#include "games/marnon/ai/exchange.h"
#include "games/marnon/ai/roads.h"
#include "games/marnon/ai/tactics.h"
#include "games/marnon/rules/turn.h"

/* What it does first. Smaller terms settle the order within each. */
enum { JOIN = 100, ADVANCE = 200, BRIDGE = 300, ATTACK = 400, GARRISON = 500, SEIZE = 600, WIN = 900 };
/* A horseman's ride. */
enum { NEAR = 2 };
/* The power of a corps that attacks a prize whatever the odds. */
static const float STRONG = 0.45F;

typedef struct Recruit {
    const Setup *setup;
    const Position *position;
    Rng *rng;
    int side;
    uint8_t to_enemy[MOST_AREAS];
    uint8_t to_prize[MOST_AREAS];
    uint8_t over_rivers[MOST_AREAS]; /* to a prize, if every river were bridged */
    Decision best;
    int best_rank;
} Recruit;

static bool is_prize(const Recruit *r, int area)
{
    const Area *place = &r->setup->areas[area];
    return r->position->holder[area] != r->side && (place->points || place->revenue || area_is_town(place));
}

static void look_about(Recruit *r)
{
    for (int area = 0; area < r->setup->area_count; area++) {
        r->to_enemy[area] = has_troops(r->position, area, enemy_of(r->side)) ? 0 : OUT_OF_REACH;
        r->to_prize[area] = r->over_rivers[area] = is_prize(r, area) ? 0 : OUT_OF_REACH;
    }
    marnon_count_steps(r->setup, r->position, r->to_enemy);
    marnon_count_steps(r->setup, r->position, r->to_prize);
    marnon_count_steps(r->setup, NULL, r->over_rivers);
}

/* Keeps the best legal decision. Chance settles equal ranks. */
static void consider(Recruit *r, Decision decision, int rank)
{
    if (rank <= 0)
        return;
    rank = rank * 16 + (int)rng_below(r->rng, 16);
    if (rank > r->best_rank && !marnon_bar(r->setup, r->position, decision)) {
        r->best = decision;
        r->best_rank = rank;
    }
}

static bool needs_garrison(const Recruit *r, int area)
{
    return area_is_town(&r->setup->areas[area]) && r->position->holder[area] == r->side &&
           r->to_enemy[area] <= NEAR;
}

static bool leaves_town_open(const Recruit *r, int from, Force force)
{
    return needs_garrison(r, from) && force.troops && force.troops == r->position->troops[from];
}

/* Where no road leads to a prize, it makes for the river bank. */
static bool is_nearer(const Recruit *r, int from, int to)
{
    const uint8_t *steps = r->to_prize[from] == OUT_OF_REACH ? r->over_rivers : r->to_prize;
    return steps[to] < steps[from];
}

static int rank_attack(const Recruit *r, int from, int to, Force force)
{
    MapAttack attack = marnon_attack(r->setup, r->position, r->side, from, to, force);
    int edge = attack.dice[ATTACKERS] - attack.dice[DEFENDERS];
    float power = r->setup->tables->power[attack.dice[ATTACKERS]];
    /* A strong corps can hope for a rout, whatever it meets. Neutrals are fought only if they are in the way.
     */
    bool good = edge > 0 || (is_prize(r, to) && power >= STRONG);
    bool needless = attack.neutral && !is_nearer(r, from, to);
    return good && !needless && power > 0 ? ATTACK + least(edge, 20) / 8 + 30 * is_prize(r, to) : 0;
}

static int rank_march(const Recruit *r, int from, int to, Force force)
{
    const Position *position = r->position;
    if (force.troops && is_prize(r, to))
        return r->setup->armies[enemy_of(r->side)].capital == to ? WIN : SEIZE + r->setup->areas[to].points;
    if (force.troops && needs_garrison(r, to) && !position->troops[to])
        return GARRISON - troops_total(force.troops);
    if (force.leaders && force.troops)
        return is_nearer(r, from, to) ? ADVANCE + troops_total(force.troops) : 0;
    Force there = position->side[to] == r->side ? force_in(position, to) : (Force){0};
    if (force.leaders && !there.leaders && largest_corps(there.troops))
        return ADVANCE;
    if (force.leaders)
        return 0;
    if (there.leaders && !position->leaders[from] &&
        largest_corps(there.troops + force.troops) > largest_corps(there.troops))
        return JOIN + 50;
    return is_nearer(r, from, to) && !position->leaders[from] ? JOIN - least(r->to_prize[to], 50) : 0;
}

/* The leader takes over the sea as many as may cross. */
static void consider_boarding(Recruit *r, int from, int to, Force force)
{
    int berths = r->position->berths[r->side][crossing_between(r->setup, from, to)];
    bool attack = defended_against(r->position, to, r->side);
    force.troops = corps_within(&r->setup->rules, force.troops, berths);
    if (force.troops)
        consider(r, (Decision){attack ? DO_ATTACK : DO_MARCH, from, to, force},
                 (attack ? rank_attack : rank_march)(r, from, to, force));
}

static void consider_force(Recruit *r, int from, Force force, bool onward)
{
    if (leaves_town_open(r, from, force))
        return;
    const Area *area = &r->setup->areas[from];
    for (int i = 0; i < area->border_count; i++) {
        int to = area->borders[i].to;
        bool attack = defended_against(r->position, to, r->side);
        int rank = (attack ? rank_attack : rank_march)(r, from, to, force);
        if (!onward && force.leaders && lacks_berths(r->setup, r->position, from, to, force))
            consider_boarding(r, from, to, force);
        else if (onward)
            consider(r, (Decision){.verb = DO_ONWARD, .to = to}, rank ? WIN + rank : 0);
        else
            consider(r, (Decision){attack ? DO_ATTACK : DO_MARCH, from, to, force}, rank);
    }
}

static void consider_works(Recruit *r, int from)
{
    const Area *area = &r->setup->areas[from];
    consider(r, (Decision){.verb = DO_FORTIFY, .to = from}, 1);
    for (int i = 0; i < area->border_count; i++) {
        int to = area->borders[i].to;
        if (r->over_rivers[to] < r->over_rivers[from] && r->over_rivers[from] < r->to_prize[from])
            consider(r, (Decision){.verb = DO_BRIDGE, .from = from, .to = to}, BRIDGE);
    }
}

static void consider_area(Recruit *r, int from)
{
    Force fresh = fresh_in(r->position, from);
    Troops spare = fresh.troops;
    if (leaves_town_open(r, from, (Force){largest_corps(spare), 0}))
        spare -= troops_of(troops_kind(spare), 1);
    if (fresh.leaders)
        consider_force(r, from, (Force){largest_corps(spare), fresh.leaders & -fresh.leaders}, false);
    for (int kind = 0; kind < TROOP_KINDS; kind++)
        if (troops_count(fresh.troops, kind))
            consider_force(r, from, one_figure(kind), false);
    if (troops_count(fresh.troops, ENG))
        consider_works(r, from);
}

/* It raises whatever it is shortest of, for a full Army Corps, in an empty town or else the nearest to a
 * prize. */
static void consider_raising(Recruit *r, int town)
{
    const Position *position = r->position;
    int rank =
        300 - 20 * least(r->over_rivers[town], 5) - 3 * least(troops_total(position->troops[town]), 30);
    if (!position->troops[town])
        rank += r->to_enemy[town] <= NEAR ? 400 : 200;
    for (int leader = 0; leader < r->setup->armies[r->side].leader_count; leader++)
        consider(r, (Decision){.verb = DO_RAISE, .to = town, .force = one_leader(leader)},
                 1000 + troops_total(largest_corps(position->troops[town])) -
                     5 * __builtin_popcount(position->leaders[town]));
    for (int kind = 0; kind < TROOP_KINDS; kind++) {
        int corps_worth =
            4 * troops_count(position->on_map[r->side], kind) / troops_count(FULL_ARMY_CORPS, kind);
        consider(r, (Decision){.verb = DO_RAISE, .to = town, .force = one_figure(kind)},
                 rank - least(corps_worth, 40));
    }
}

/* It gives up its cheapest figure, and falls back on its friends or its towns. */
static void consider_retreats(Recruit *r)
{
    Action actions[MOST_RETREATS];
    size_t count = marnon_list(&r->setup->scenario, &r->position->state, actions);
    for (size_t i = 0; i < count; i++) {
        Decision decision = decision_of(actions[i]);
        int rank =
            10 -
            (decision.force.troops ? kind_cost(&r->setup->rules, troops_kind(decision.force.troops)) : 0);
        if (decision.verb == DO_RETREAT)
            rank += 8 * area_is_town(&r->setup->areas[decision.to]) +
                    4 * (r->position->side[decision.to] == r->side);
        consider(r, decision, rank);
    }
}

Action marnon_recruit(const Scenario *scenario, const State *state, Rng *rng)
{
    const Setup *setup = setup_in(scenario, state);
    const Position *position = position_of(state);
    if (position->phase == PHASE_CHOOSING)
        return action_of((Decision){.verb = DO_FIRST});
    Recruit r = {
        .setup = setup, .position = position, .rng = rng, .side = state->actor, .best = {.verb = DO_END}};
    if (position->phase == PHASE_RETREAT) {
        consider_retreats(&r);
        return action_of(r.best);
    }
    look_about(&r);
    if (!force_empty(position->ride.force))
        consider_force(&r, position->ride.at, position->ride.force, true);
    for (int area = 0; area < setup->area_count; area++) {
        if (position->phase == PHASE_RAISING && !depot_bar(setup, position, r.side, area))
            consider_raising(&r, area);
        else if (position->activations && position->side[area] == r.side)
            consider_area(&r, area);
    }
    return action_of(r.best);
}
