/* What may be done. Rulebook: "The turn", "The second step", "Retreat" and "Raising troops".
   Listing, random play, refusals and the opponents all ask these functions, which are inline because random
   play spends most of its time in them. show/refusals.c puts each answer into words. */
#ifndef MARNON_RULES_LEGAL_H
#define MARNON_RULES_LEGAL_H

#include "games/marnon/rules/decision.h"

/* The rule that bars a decision. */
typedef enum Bar {
    NO_BAR,
    BAR_WRONG_PHASE,
    /* Marching and attacking. */
    BAR_NO_ACTIVATIONS,
    BAR_TOLL,
    BAR_NOT_THERE,
    BAR_SPENT,
    BAR_NO_FORMATION,
    BAR_NOT_ADJACENT,
    BAR_RIVER,
    BAR_NO_BERTHS,
    BAR_ENEMY_THERE,
    BAR_NO_ENEMY,
    BAR_NO_DICE,
    BAR_MOUNTED_IN_MOUNTAINS,
    BAR_NO_RIDE,
    BAR_RIDE_MOUNTAINS,
    BAR_RIDE_SEA,
    BAR_RIDE_WOODS,
    /* Building and raising. */
    BAR_NOT_TOWN,
    BAR_FORTIFIED,
    BAR_NO_RIVER,
    BAR_BRIDGED,
    BAR_NOT_HELD,
    BAR_CHANGED_HANDS,
    BAR_ONE_FIGURE,
    BAR_NOT_LOST,
    BAR_POOL,
    BAR_FUNDS,
    /* Retreating. */
    BAR_ROUT_IS_WHOLE,
    BAR_ONE_TROOP,
    BAR_NOT_IN_FIGHT,
    BAR_THROUGH_THE_FIGHT,
    BAR_REFUGE_TAKEN,
    BAR_RETREAT_BY_SEA,
    BAR_NOT_NEAREST,
    BAR_HAS_REFUGE,
} Bar;

/* The rule that bars any decision of the side that is the actor. */
Bar marnon_bar(const Setup *setup, const Position *position, Decision decision);
/* Whether any second step is legal now. */
bool marnon_may_ride_on(const Setup *setup, const Position *position);

/* One figure of each kind to each refuge. */
enum { MOST_RETREATS = MOST_AREAS * TROOP_KINDS };

size_t marnon_most_actions(const Setup *setup);
/* Members of Game. */
size_t marnon_list(const Scenario *scenario, const State *state, Action *actions);
Action marnon_pick(const Scenario *scenario, const State *state, Rng *rng);

static inline bool in_mountains(const Setup *setup, int area)
{
    return setup->areas[area].land == LAND_MOUNTAINS;
}

static inline Bar crossing_bar(const Setup *setup, const Position *position, int from, int to)
{
    const Border *border = area_border(&setup->areas[from], to);
    if (!border)
        return BAR_NOT_ADJACENT;
    return border_open(position, *border) ? NO_BAR : BAR_RIVER;
}

/* Whether these figures of the mover's are in the area, and fresh. */
static inline bool figures_fresh(const Position *position, int area, Force force)
{
    Force fresh = {position->troops[area] - position->spent[area],
                   position->leaders[area] & ~(uint32_t)position->spent_leaders};
    return force_includes(fresh, force);
}

/* The activations that a march or an attack takes. */
static inline int step_cost(const Setup *setup, int from, int to)
{
    return 1 + (setup->rules.mountain_toll && (in_mountains(setup, from) || in_mountains(setup, to)));
}

/* For a formation, against an area with enemy troops. */
static inline Bar attack_bar(const Setup *setup, int to, Force force)
{
    /* A corps always has its leader's dice. */
    if (!force.troops || (!force.leaders && !setup->rules.attack[troops_kind(force.troops)]))
        return BAR_NO_DICE;
    return in_mountains(setup, to) && force_mounted(force) ? BAR_MOUNTED_IN_MOUNTAINS : NO_BAR;
}

/* Whether the step is by sea, with more troops than the mover may still take that way. */
static inline bool lacks_berths(const Setup *setup, const Position *position, int from, int to, Force force)
{
    int crossing = crossing_between(setup, from, to);
    return crossing >= 0 && troops_total(force.troops) > position->berths[position->state.mover][crossing];
}

/* A fresh formation's first step over an open border: a march, or an attack if enemy troops are there. */
static inline Bar step_bar(const Setup *setup, const Position *position, int from, int to, Force force,
                           bool attack)
{
    if (step_cost(setup, from, to) > position->activations)
        return BAR_TOLL;
    if (lacks_berths(setup, position, from, to, force))
        return BAR_NO_BERTHS;
    return attack ? attack_bar(setup, to, force) : NO_BAR;
}

/* A mounted force's second step over an open border. */
static inline Bar onward_bar(const Setup *setup, const Ride *ride, int to, bool attack)
{
    if (setup->crossing_count &&
        (crossing_between(setup, ride->from, ride->at) >= 0 || crossing_between(setup, ride->at, to) >= 0))
        return BAR_RIDE_SEA;
    if (setup->rules.mountains_bar_second_step &&
        (in_mountains(setup, ride->from) || in_mountains(setup, ride->at) || in_mountains(setup, to)))
        return BAR_RIDE_MOUNTAINS;
    bool woods = setup->areas[ride->at].land == LAND_WOODS || setup->areas[to].land == LAND_WOODS;
    if (woods && (attack || ride->fought))
        return BAR_RIDE_WOODS;
    return attack ? attack_bar(setup, to, ride->force) : NO_BAR;
}

/* For a fresh engineer in the area. */
static inline Bar works_bar(const Setup *setup, const Position *position, int area)
{
    if (!area_is_town(&setup->areas[area]))
        return BAR_NOT_TOWN;
    return position->works[area] == FORTIFIED ? BAR_FORTIFIED : NO_BAR;
}

/* Whether the side may raise anything in the town. */
static inline Bar town_depot_bar(const Position *position, int side, int town)
{
    if (position->holder[town] != side)
        return BAR_NOT_HELD;
    return areas_have(&position->changed_hands, town) ? BAR_CHANGED_HANDS : NO_BAR;
}

/* The same for any area. */
static inline Bar depot_bar(const Setup *setup, const Position *position, int side, int area)
{
    return area_is_town(&setup->areas[area]) ? town_depot_bar(position, side, area) : BAR_NOT_TOWN;
}

/* What the side's pool would still let it raise. */
static inline Troops pool_left(const Setup *setup, const Position *position, int side)
{
    Troops pool = setup->armies[side].pool;
    return pool - troops_least(pool, position->on_map[side]);
}

static inline Bar purchase_bar(const Setup *setup, const Position *position, int side, int kind)
{
    Bar unaffordable = position->funds[side] < kind_cost(&setup->rules, kind) ? BAR_FUNDS : NO_BAR;
    return troops_count(pool_left(setup, position, side), kind) ? unaffordable : BAR_POOL;
}

/* ---- Retreats ---- */

/* The side that throws a part's dice and makes its decisions. The attackers' enemy throws for neutrals. */
static inline int combat_side(const Position *position, int part)
{
    return part == ATTACKERS ? position->state.mover : enemy_of(position->state.mover);
}

/* Where one part in the combat stands. */
static inline int combat_area(const Position *position, int part)
{
    return part == ATTACKERS ? position->combat.from : position->combat.to;
}

static inline Force combat_force(const Position *position, int part)
{
    return part == ATTACKERS ? position->combat.attackers : force_in(position, position->combat.to);
}

/* The refuges of the side's force in `area`, whose enemy stands in `facing`. Gives their number. */
static inline int find_refuges(const Setup *setup, const Position *position, int side, int area, int facing,
                               uint8_t refuges[MOST_BORDERS])
{
    const Area *from = &setup->areas[area];
    int count = 0;
    for (int i = 0; i < from->border_count; i++) {
        Border border = from->borders[i];
        if (border.to != facing && border_open(position, border) && !border_by_sea(from, i) &&
            !defended_against(position, border.to, side))
            refuges[count++] = border.to;
    }
    return count;
}

/* The defenders' refuges under `retreats nearest`. */
int marnon_nearest_refuges(const Setup *setup, const Position *position, uint8_t refuges[MOST_AREAS]);

/* Whether the part's next retreat may go beyond the adjacent areas. */
static inline bool retreats_far(const Setup *setup, const Position *position, int part)
{
    return setup->rules.nearest_retreats && part == DEFENDERS && !position->combat.suffered[part].rout &&
           !position->combat.trapped;
}

/* The refuges of one part in the combat. Attackers with no other refuge have the area where they stand. */
static inline int combat_refuges(const Setup *setup, const Position *position, int part,
                                 uint8_t refuges[MOST_AREAS])
{
    if (retreats_far(setup, position, part))
        return marnon_nearest_refuges(setup, position, refuges);
    int area = combat_area(position, part);
    int count = find_refuges(setup, position, combat_side(position, part), area, combat_area(position, !part),
                             refuges);
    if (count == 0 && part == ATTACKERS)
        refuges[count++] = (uint8_t)area;
    return count;
}

#endif
