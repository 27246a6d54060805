#include "games/marnon/rules/figures.h"

#include "games/marnon/show/report.h"

static inline void set_troops(War *war, int side, int area, Troops troops)
{
    Troops one_each = TROOPS(1, 1, 1, 1);
    Troops changed = (troops_enough(troops, one_each) ^ troops_enough(war->troops[area], one_each)) >> 7;
    war->on_map[side] += troops - war->troops[area];
    war->troops[area] = troops;
    for (int kind = 0; kind < TROOP_KINDS; kind++)
        war->posts[side][kind].words[area >> 6] ^= (uint64_t)troops_count(changed, kind) << (area & 63);
}

static inline void post_leaders(War *war, int side, uint32_t leaders, int area)
{
    for (; leaders; leaders &= leaders - 1)
        war->leader_at[side][__builtin_ctz(leaders)] = (uint8_t)area;
}

void marnon_put(War *war, int side, int area, Force force)
{
    set_troops(war, side, area, war->troops[area] + force.troops);
    war->leaders[area] |= (uint8_t)force.leaders;
    post_leaders(war, side, force.leaders, area);
    war->side[area] = (int8_t)side;
}

void marnon_lift(War *war, int area, Force force)
{
    int side = war->side[area];
    set_troops(war, side, area, war->troops[area] - force.troops);
    war->spent[area] -= troops_least(war->spent[area], force.troops);
    war->leaders[area] &= (uint8_t)~force.leaders;
    post_leaders(war, side, force.leaders, NO_AREA);
    war->spent_leaders &= (uint8_t) ~(side == war->state.mover ? force.leaders : 0);
    war->side[area] = (int8_t)(force_empty(war_force(war, area)) ? NOBODY : side);
}

void marnon_change_holder(const Theatre *theatre, War *war, int area, int side)
{
    int previous = war->holder[area];
    war->holder[area] = (int8_t)side;
    if (!area_is_town(&theatre->areas[area]) || side == previous)
        return;
    if (previous != NOBODY)
        war->towns_held[previous]--;
    if (side != NOBODY)
        war->towns_held[side]++;
    areas_add(&war->changed_hands, area);
    if (war->works[area] != FORTIFIED)
        war->works[area] = 0;
}

void marnon_lose(const Theatre *theatre, War *war, int area, Force force, LossCause cause, Events *events)
{
    if (force_empty(force))
        return;
    if (events)
        marnon_report_losses(theatre, war, area, force, cause, events);
    marnon_lift(war, area, force);
}

void marnon_arrive(const Theatre *theatre, War *war, int side, int area, Force force, Events *events)
{
    if (war->side[area] == enemy_of(side))
        marnon_lose(theatre, war, area, war_force(war, area), LOST_OVERRUN, events);
    marnon_put(war, side, area, force);
    if (!force.troops)
        return;
    if (events && war->holder[area] != side)
        marnon_report_capture(theatre, war, side, area, events);
    marnon_change_holder(theatre, war, area, side);
}

__attribute__((flatten)) void marnon_move(const Theatre *theatre, War *war, int from, int to, Force force,
                                          Events *events)
{
    int side = war->side[from];
    marnon_lift(war, from, force);
    marnon_arrive(theatre, war, side, to, force, events);
    if (side == war->state.mover)
        spend_figures(war, to, force);
}
