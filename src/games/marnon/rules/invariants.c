/* What must be true of every position. A failure is a bug. */
#include "core/incidents/run.h"
#include "games/marnon/rules/legal.h"

static bool area_invariants(const Setup *setup, const Position *position, int area, Error *error)
{
    const char *id = setup->areas[area].id;
    Force force = force_in(position, area);
    int side = position->side[area];
    if (side == NOBODY ? force.leaders != 0 : force_empty(force))
        return refuse(error, "the side in %s does not match its figures", id);
    if (force.troops && position->holder[area] != side)
        return refuse(error, "the troops in %s do not hold it", id);
    if (!troops_include(force.troops, position->spent[area]) ||
        (position->spent[area] && position->state.actor != NOBODY && side != position->state.mover))
        return refuse(error, "%s has spent troops that are not the mover's", id);
    if (position->works[area] && !area_is_town(&setup->areas[area]))
        return refuse(error, "%s has works but is no town", id);
    if (position->works[area] != FORTIFIED && position->works[area] >= setup->rules.works)
        return refuse(error, "the works at %s should have made a fortress", id);
    for (int owner = RED; owner <= BLUE; owner++) {
        for (int kind = 0; kind < TROOP_KINDS; kind++)
            if (areas_have(&position->posts[owner][kind], area) !=
                (owner == side && troops_count(force.troops, kind)))
                return refuse(error, "the posts do not match the troops in %s", id);
        for (int leader = 0; leader < MOST_LEADERS; leader++)
            if ((position->leader_at[owner][leader] == area) !=
                (owner == side && (force.leaders >> leader & 1)))
                return refuse(error, "the leaders in %s are not where their side thinks", id);
    }
    return true;
}

static bool army_invariants(const Setup *setup, const Position *position, int side, Error *error)
{
    Troops troops = 0;
    int towns = 0;
    for (int area = 0; area < setup->area_count; area++) {
        troops += position->side[area] == side ? position->troops[area] : 0;
        towns += position->holder[area] == side && area_is_town(&setup->areas[area]);
    }
    if (troops != position->on_map[side] || (troops & 0x80808080U) || !troops_include(MOST_TROOPS, troops))
        return refuse(error, "%s's troops are miscounted", side_word(side));
    if (towns != position->towns_held[side])
        return refuse(error, "%s's towns are miscounted", side_word(side));
    return position->funds[side] >= 0 || refuse(error, "%s is in debt", side_word(side));
}

static bool is_spent(const Position *position, int area, Force force)
{
    return force_empty(force) ||
           (position->side[area] == position->state.mover &&
            force_includes(force_without(force_in(position, area), fresh_in(position, area)), force));
}

static bool turn_invariants(const Setup *setup, const Position *position, Error *error)
{
    DicedNumber count = setup->armies[position->state.mover == BLUE].activations;
    if (position->phase == PHASE_OVER || position->state.round > setup->scenario.limit ||
        (position->activations && position->activations > count.dice * count.sides + count.plus))
        return refuse(error, "the turn has run past its end");
    if (!is_spent(position, position->combat.from, position->combat.attackers) ||
        !is_spent(position, position->ride.at, position->ride.force))
        return refuse(error, "an activated force is not where it should be, or is not spent");
    if (!force_empty(position->ride.force) &&
        (position->phase != PHASE_ACTIVATIONS || !force_mounted(position->ride.force)))
        return refuse(error, "a second step is open to a force that cannot take it");
    if (position->phase == PHASE_RETREAT && force_empty(combat_force(position, position->combat.retiring)))
        return refuse(error, "a retreat is awaited from nobody");
    return true;
}

bool marnon_invariants(const Scenario *scenario, const State *state, Error *error)
{
    const Setup *setup = setup_in(scenario, state);
    const Position *position = position_of(state);
    for (int area = 0; area < setup->area_count; area++)
        if (!area_invariants(setup, position, area, error))
            return false;
    if (scenario->incidents && !incidents_invariants(scenario, state, awaits_incident(position), error))
        return false;
    return army_invariants(setup, position, RED, error) && army_invariants(setup, position, BLUE, error) &&
           (state->actor == NOBODY || turn_invariants(setup, position, error));
}
