/* Finds the first rule that a decision breaks. Rulebook: "The turn", "Retreat" and "Raising troops". */
#include "games/marnon/rules/legal.h"

static Bar figures_bar(const Position *position, int area, Force force)
{
    if (position->activations == 0)
        return BAR_NO_ACTIVATIONS;
    if (position->side[area] != position->state.mover || !force_includes(force_in(position, area), force))
        return BAR_NOT_THERE;
    if (!figures_fresh(position, area, force))
        return BAR_SPENT;
    return force_formation(force) ? NO_BAR : BAR_NO_FORMATION;
}

static Bar first_step_bar(const Setup *setup, const Position *position, Decision decision)
{
    Bar bar = figures_bar(position, decision.from, decision.force);
    if (!bar)
        bar = crossing_bar(setup, position, decision.from, decision.to);
    if (bar)
        return bar;
    bool enemy = defended_against(position, decision.to, position->state.mover);
    if (enemy != (decision.verb == DO_ATTACK))
        return enemy ? BAR_ENEMY_THERE : BAR_NO_ENEMY;
    return step_bar(setup, position, decision.from, decision.to, decision.force, enemy);
}

static Bar second_step_bar(const Setup *setup, const Position *position, int to)
{
    if (force_empty(position->ride.force))
        return BAR_NO_RIDE;
    Bar bar = crossing_bar(setup, position, position->ride.at, to);
    return bar ? bar
               : onward_bar(setup, &position->ride, to,
                            defended_against(position, to, position->state.mover));
}

static Bar fortify_bar(const Setup *setup, const Position *position, int town)
{
    Bar bar = works_bar(setup, position, town);
    return bar ? bar : figures_bar(position, town, one_figure(ENG));
}

static Bar bridge_bar(const Setup *setup, const Position *position, int from, int to)
{
    const Border *border = area_border(&setup->areas[from], to);
    if (!border || border->river == NO_RIVER)
        return BAR_NO_RIVER;
    return border_open(position, *border) ? BAR_BRIDGED : figures_bar(position, from, one_figure(ENG));
}

static Bar activation_bar(const Setup *setup, const Position *position, Decision decision)
{
    switch (decision.verb) {
    case DO_END:
        return NO_BAR;
    case DO_MARCH:
    case DO_ATTACK:
        return first_step_bar(setup, position, decision);
    case DO_ONWARD:
        return second_step_bar(setup, position, decision.to);
    case DO_FORTIFY:
        return fortify_bar(setup, position, decision.to);
    case DO_BRIDGE:
        return bridge_bar(setup, position, decision.from, decision.to);
    default:
        return BAR_WRONG_PHASE;
    }
}

static Bar raise_bar(const Setup *setup, const Position *position, Decision decision)
{
    int side = position->state.mover;
    Bar bar = depot_bar(setup, position, side, decision.to);
    if (bar)
        return bar;
    if (force_formation(decision.force) != SINGLE_FIGURE)
        return BAR_ONE_FIGURE;
    if (decision.force.leaders)
        return position->leader_at[side][__builtin_ctz(decision.force.leaders)] == NO_AREA ? NO_BAR
                                                                                           : BAR_NOT_LOST;
    return purchase_bar(setup, position, side, troops_kind(decision.force.troops));
}

/* Searches outwards over land, through anybody, one step at a time until a step finds some. */
int marnon_nearest_refuges(const Setup *setup, const Position *position, uint8_t refuges[MOST_AREAS])
{
    int side = combat_side(position, DEFENDERS);
    uint8_t queue[MOST_AREAS] = {position->combat.to};
    AreaSet seen = {0};
    areas_add(&seen, queue[0]);
    int count = 0;
    for (int next = 0, queued = 1, step_ends = 1; next < step_ends; next++) {
        const Area *area = &setup->areas[queue[next]];
        for (int i = 0; i < area->border_count; i++) {
            uint8_t to = area->borders[i].to;
            if (areas_have(&seen, to) || !border_open(position, area->borders[i]) || border_by_sea(area, i))
                continue;
            areas_add(&seen, to);
            queue[queued++] = to;
            if (to != position->combat.from && !defended_against(position, to, side))
                refuges[count++] = to;
        }
        if (next + 1 == step_ends && count == 0)
            step_ends = queued;
    }
    return count;
}

static Bar refuge_bar(const Setup *setup, const Position *position, Decision decision)
{
    uint8_t refuges[MOST_AREAS];
    int count = combat_refuges(setup, position, position->combat.retiring, refuges);
    if (decision.verb == DO_SURRENDER)
        return count ? BAR_HAS_REFUGE : NO_BAR;
    for (int i = 0; i < count; i++)
        if (refuges[i] == decision.to)
            return NO_BAR;
    if (decision.to == position->combat.from || decision.to == position->combat.to)
        return BAR_THROUGH_THE_FIGHT;
    int part = position->combat.retiring;
    if (crossing_between(setup, combat_area(position, part), decision.to) >= 0)
        return BAR_RETREAT_BY_SEA;
    if (retreats_far(setup, position, part))
        return defended_against(position, decision.to, combat_side(position, part)) ? BAR_REFUGE_TAKEN
                                                                                    : BAR_NOT_NEAREST;
    Bar bar = crossing_bar(setup, position, combat_area(position, part), decision.to);
    return bar ? bar : BAR_REFUGE_TAKEN;
}

static Bar retreat_bar(const Setup *setup, const Position *position, Decision decision)
{
    int part = position->combat.retiring;
    Bar bar = refuge_bar(setup, position, decision);
    if (bar)
        return bar;
    if (position->combat.suffered[part].rout)
        return force_empty(decision.force) ? NO_BAR : BAR_ROUT_IS_WHOLE;
    if (decision.force.leaders || troops_total(decision.force.troops) != 1)
        return BAR_ONE_TROOP;
    return troops_include(combat_force(position, part).troops, decision.force.troops) ? NO_BAR
                                                                                      : BAR_NOT_IN_FIGHT;
}

Bar marnon_bar(const Setup *setup, const Position *position, Decision decision)
{
    switch (position->phase) {
    case PHASE_CHOOSING:
        return decision.verb == DO_FIRST || decision.verb == DO_SECOND ? NO_BAR : BAR_WRONG_PHASE;
    case PHASE_ACTIVATIONS:
        return activation_bar(setup, position, decision);
    case PHASE_RETREAT:
        if (decision.verb != DO_RETREAT && decision.verb != DO_SURRENDER)
            return BAR_WRONG_PHASE;
        return retreat_bar(setup, position, decision);
    case PHASE_RAISING:
        if (decision.verb == DO_END)
            return NO_BAR;
        return decision.verb == DO_RAISE ? raise_bar(setup, position, decision) : BAR_WRONG_PHASE;
    default:
        return BAR_WRONG_PHASE;
    }
}

bool marnon_may_ride_on(const Setup *setup, const Position *position)
{
    const Area *area = &setup->areas[position->ride.at];
    for (int i = 0; i < area->border_count && position->state.actor != NOBODY; i++)
        if (!second_step_bar(setup, position, area->borders[i].to))
            return true;
    return false;
}
