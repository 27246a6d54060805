/* The recruit plays by rules of thumb. It keeps its corps together and marches them on the nearest prize,
   leaves a garrison in a town when the enemy is near, attacks with the more dice, and spends its funds. */
#include "games/marnon/ai/roads.h"
#include "games/marnon/ai/tactics.h"
#include "games/marnon/rules/dice.h"
#include "games/marnon/rules/play.h"
#include "games/marnon/show/corps.h"

/* What it does first. Smaller terms settle the order within each. */
enum { JOIN = 100, ADVANCE = 200, BRIDGE = 300, ATTACK = 400, GARRISON = 500, SEIZE = 600, WIN = 900 };
/* A horseman's ride. */
enum { NEAR = 2 };

typedef struct Recruit {
    const Theatre *theatre;
    const War *war;
    Rng *rng;
    int side;
    uint8_t to_enemy[MOST_AREAS];
    uint8_t to_prize[MOST_AREAS];
    uint8_t over_rivers[MOST_AREAS]; /* to a prize, if every river were bridged */
    Deed best;
    int best_rank;
} Recruit;

static bool is_prize(const Recruit *r, int area)
{
    const Area *place = &r->theatre->areas[area];
    return r->war->holder[area] != r->side && (place->points || area_is_town(place));
}

static void look_about(Recruit *r)
{
    for (int area = 0; area < r->theatre->area_count; area++) {
        r->to_enemy[area] = war_has_troops(r->war, area, enemy_of(r->side)) ? 0 : OUT_OF_REACH;
        r->to_prize[area] = r->over_rivers[area] = is_prize(r, area) ? 0 : OUT_OF_REACH;
    }
    marnon_count_steps(r->theatre, r->war, r->to_enemy);
    marnon_count_steps(r->theatre, r->war, r->to_prize);
    marnon_count_steps(r->theatre, NULL, r->over_rivers);
}

/* Keeps the best legal deed. Chance settles equal ranks. */
static void consider(Recruit *r, Deed deed, int rank)
{
    if (rank <= 0)
        return;
    rank = rank * 16 + (int)rng_below(r->rng, 16);
    if (rank > r->best_rank && !marnon_bar(r->theatre, r->war, deed)) {
        r->best = deed;
        r->best_rank = rank;
    }
}

static bool needs_garrison(const Recruit *r, int area)
{
    return area_is_town(&r->theatre->areas[area]) && r->war->holder[area] == r->side &&
           r->to_enemy[area] <= NEAR;
}

static bool leaves_town_open(const Recruit *r, int from, Force force)
{
    return needs_garrison(r, from) && force.troops && force.troops == r->war->troops[from];
}

static int rank_attack(const Recruit *r, int from, int to, Force force)
{
    MapAttack attack = marnon_attack(r->theatre, r->war, r->side, from, to, force);
    int edge = attack.dice[ATTACKERS] - attack.dice[DEFENDERS];
    /* A strong corps can hope for a rout, whatever it meets. */
    bool good = edge > 0 || (is_prize(r, to) && attack.dice[ATTACKERS] >= 9);
    return good && attack.dice[ATTACKERS] >= 3 ? ATTACK + least(edge, 20) / 8 + 30 * is_prize(r, to) : 0;
}

/* Where no road leads to a prize, it makes for the river bank. */
static bool is_nearer(const Recruit *r, int from, int to)
{
    const uint8_t *steps = r->to_prize[from] == OUT_OF_REACH ? r->over_rivers : r->to_prize;
    return steps[to] < steps[from];
}

static int rank_march(const Recruit *r, int from, int to, Force force)
{
    const War *war = r->war;
    if (force.troops && is_prize(r, to))
        return r->theatre->armies[enemy_of(r->side)].capital == to ? WIN
                                                                   : SEIZE + r->theatre->areas[to].points;
    if (force.troops && needs_garrison(r, to) && !war->troops[to])
        return GARRISON - troops_total(force.troops);
    if (force.leaders && force.troops)
        return is_nearer(r, from, to) ? ADVANCE + troops_total(force.troops) : 0;
    Force there = war->side[to] == r->side ? war_force(war, to) : (Force){0};
    if (force.leaders && !there.leaders && largest_corps(there.troops))
        return ADVANCE;
    if (force.leaders)
        return 0;
    if (there.leaders && !war->leaders[from] &&
        largest_corps(there.troops + force.troops) > largest_corps(there.troops))
        return JOIN + 50;
    return is_nearer(r, from, to) && !war->leaders[from] ? JOIN - least(r->to_prize[to], 50) : 0;
}

static void consider_force(Recruit *r, int from, Force force, bool onward)
{
    if (leaves_town_open(r, from, force))
        return;
    const Area *area = &r->theatre->areas[from];
    for (int i = 0; i < area->border_count; i++) {
        int to = area->borders[i].to;
        bool attack = war_has_troops(r->war, to, enemy_of(r->side));
        int rank = (attack ? rank_attack : rank_march)(r, from, to, force);
        if (onward)
            consider(r, (Deed){.verb = DO_ONWARD, .to = to}, rank ? WIN + rank : 0);
        else
            consider(r, (Deed){attack ? DO_ATTACK : DO_MARCH, from, to, force}, rank);
    }
}

static void consider_works(Recruit *r, int from)
{
    const Area *area = &r->theatre->areas[from];
    consider(r, (Deed){.verb = DO_FORTIFY, .to = from}, 1);
    for (int i = 0; i < area->border_count; i++) {
        int to = area->borders[i].to;
        if (r->over_rivers[to] < r->over_rivers[from] && r->over_rivers[from] < r->to_prize[from])
            consider(r, (Deed){.verb = DO_BRIDGE, .from = from, .to = to}, BRIDGE);
    }
}

static void consider_area(Recruit *r, int from)
{
    Force fresh = war_fresh(r->war, from);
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
    const War *war = r->war;
    int rank = 300 - 20 * least(r->over_rivers[town], 5) - 3 * least(troops_total(war->troops[town]), 30);
    if (!war->troops[town])
        rank += r->to_enemy[town] <= NEAR ? 400 : 200;
    for (int leader = 0; leader < r->theatre->armies[r->side].leader_count; leader++)
        consider(r, (Deed){.verb = DO_RAISE, .to = town, .force = one_leader(leader)},
                 1000 + troops_total(largest_corps(war->troops[town])) -
                     5 * __builtin_popcount(war->leaders[town]));
    for (int kind = 0; kind < TROOP_KINDS; kind++) {
        int corps_worth = 4 * troops_count(war->on_map[r->side], kind) / troops_count(FULL_ARMY_CORPS, kind);
        consider(r, (Deed){.verb = DO_RAISE, .to = town, .force = one_figure(kind)},
                 rank - least(corps_worth, 40));
    }
}

/* It gives up its cheapest figure, and falls back on its friends or its towns. */
static void consider_retreats(Recruit *r)
{
    Action actions[MOST_RETREATS];
    size_t count = marnon_list(&r->theatre->scenario, &r->war->state, actions);
    for (size_t i = 0; i < count; i++) {
        Deed deed = action_deed(actions[i]);
        int rank = 10 - (deed.force.troops ? kind_cost(troops_kind(deed.force.troops)) : 0);
        if (deed.verb == DO_RETREAT)
            rank += 8 * area_is_town(&r->theatre->areas[deed.to]) + 4 * (r->war->side[deed.to] == r->side);
        consider(r, deed, rank);
    }
}

Action marnon_recruit(const Scenario *scenario, const State *state, Rng *rng)
{
    const Theatre *theatre = theatre_of(scenario);
    const War *war = war_of(state);
    if (war->phase == WAR_CHOOSING)
        return deed_action((Deed){.verb = DO_FIRST});
    Recruit r = {.theatre = theatre, .war = war, .rng = rng, .side = state->actor, .best = {.verb = DO_END}};
    if (war->phase == WAR_RETREAT) {
        consider_retreats(&r);
        return deed_action(r.best);
    }
    look_about(&r);
    if (!force_empty(war->ride.force))
        consider_force(&r, war->ride.at, war->ride.force, true);
    for (int area = 0; area < theatre->area_count; area++) {
        if (war->phase == WAR_RAISING && !depot_bar(theatre, war, r.side, area))
            consider_raising(&r, area);
        else if (war->activations && war->side[area] == r.side)
            consider_area(&r, area);
    }
    return deed_action(r.best);
}
