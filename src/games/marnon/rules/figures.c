/* What becomes of an area when figures enter or leave it. Rulebook: "The map" and "The turn". */
#include "games/marnon/rules/figures.h"

#include "core/incidents/run.h"

static inline void set_troops(Position *position, int side, int area, Troops troops)
{
    Troops one_each = TROOPS(1, 1, 1, 1);
    Troops changed = (troops_enough(troops, one_each) ^ troops_enough(position->troops[area], one_each)) >> 7;
    position->on_map[side] += troops - position->troops[area];
    position->troops[area] = troops;
    for (int kind = 0; kind < TROOP_KINDS; kind++)
        position->posts[side][kind].words[area >> 6] ^= (uint64_t)troops_count(changed, kind) << (area & 63);
}

static inline void post_leaders(Position *position, int side, uint32_t leaders, int area)
{
    for (; leaders; leaders &= leaders - 1)
        position->leader_at[side][__builtin_ctz(leaders)] = (uint8_t)area;
}

void marnon_put(Position *position, int side, int area, Force force)
{
    set_troops(position, side, area, position->troops[area] + force.troops);
    position->leaders[area] |= (uint8_t)force.leaders;
    post_leaders(position, side, force.leaders, area);
    position->side[area] = (int8_t)side;
}

void marnon_lift(Position *position, int area, Force force)
{
    int side = position->side[area];
    set_troops(position, side, area, position->troops[area] - force.troops);
    position->spent[area] -= troops_least(position->spent[area], force.troops);
    position->leaders[area] &= (uint8_t)~force.leaders;
    post_leaders(position, side, force.leaders, NO_AREA);
    position->spent_leaders &= (uint8_t) ~(side == position->state.mover ? force.leaders : 0);
    position->side[area] = (int8_t)(force_empty(force_in(position, area)) ? NOBODY : side);
}

void marnon_change_holder(const Setup *setup, Position *position, int area, int side)
{
    int previous = position->holder[area];
    position->holder[area] = (int8_t)side;
    if (!area_is_town(&setup->areas[area]) || side == previous)
        return;
    if (previous != NOBODY)
        position->towns_held[previous]--;
    if (side != NOBODY)
        position->towns_held[side]++;
    areas_add(&position->changed_hands, area);
    if (position->works[area] != FORTIFIED)
        position->works[area] = 0;
}

void marnon_lose(const Setup *setup, Position *position, int area, Force force, LossCause cause,
                 Events *events)
{
    if (force_empty(force))
        return;
    emit(events, setup, position, EVENT_LOSSES, .side = position->side[area], .from = area, .force = force,
         .cause = cause);
    for (int kind = 0; setup->scenario.incidents && kind <= LEADER; kind++)
        incidents_count(&setup->scenario, &position->state, WHEN_LOSES, position->side[area], kind,
                        force_count(force, kind));
    if (has_neutrals(position, area))
        position->troops[area] -= force.troops;
    else
        marnon_lift(position, area, force);
}

void marnon_arrive(const Setup *setup, Position *position, int side, int area, Force force, Events *events)
{
    if (position->side[area] == enemy_of(side))
        marnon_lose(setup, position, area, force_in(position, area), LOST_OVERRUN, events);
    marnon_put(position, side, area, force);
    if (!force.troops)
        return;
    if (position->holder[area] != side)
        emit(events, setup, position, EVENT_CAPTURE, .side = side, .to = area);
    marnon_change_holder(setup, position, area, side);
}

__attribute__((flatten)) void marnon_move(const Setup *setup, Position *position, int from, int to,
                                          Force force, Events *events)
{
    int side = position->side[from];
    marnon_lift(position, from, force);
    marnon_arrive(setup, position, side, to, force, events);
    if (side == position->state.mover)
        spend_figures(position, to, force);
}
