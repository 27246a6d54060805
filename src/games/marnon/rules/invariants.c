/* The invariants of a state. */
#include "games/marnon/rules/play.h"

static bool area_invariants(const Theatre *theatre, const War *war, int area, Error *error)
{
    const char *id = theatre->areas[area].id;
    Force force = war_force(war, area);
    int side = war->side[area];
    if (force_empty(force) != (side == NOBODY))
        return refuse(error, "the side in %s does not match its figures", id);
    if (force.troops && war->holder[area] != side)
        return refuse(error, "the troops in %s do not hold it", id);
    if (!troops_include(force.troops, war->spent[area]) ||
        (war->spent[area] && war->state.actor != NOBODY && side != war->state.mover))
        return refuse(error, "%s has spent troops that are not the mover's", id);
    if (war->works[area] && !area_is_town(&theatre->areas[area]))
        return refuse(error, "%s has works but is no town", id);
    if (war->works[area] != FORTIFIED && war->works[area] >= theatre->rules.works)
        return refuse(error, "the works at %s should have made a fortress", id);
    for (int owner = RED; owner <= BLUE; owner++) {
        for (int kind = 0; kind < TROOP_KINDS; kind++)
            if (areas_have(&war->posts[owner][kind], area) !=
                (owner == side && troops_count(force.troops, kind)))
                return refuse(error, "the posts do not match the troops in %s", id);
        for (int leader = 0; leader < MOST_LEADERS; leader++)
            if ((war->leader_at[owner][leader] == area) != (owner == side && (force.leaders >> leader & 1)))
                return refuse(error, "the leaders in %s are not where their side thinks", id);
    }
    return true;
}

static bool army_invariants(const Theatre *theatre, const War *war, int side, Error *error)
{
    Troops troops = 0;
    int towns = 0;
    for (int area = 0; area < theatre->area_count; area++) {
        troops += war->side[area] == side ? war->troops[area] : 0;
        towns += war->holder[area] == side && area_is_town(&theatre->areas[area]);
    }
    Troops most = TROOPS(1, 1, 1, 1) * MOST_OF_A_KIND;
    if (troops != war->on_map[side] || (troops & 0x80808080U) || !troops_include(most, troops))
        return refuse(error, "%s's troops are miscounted", side_word(side));
    if (towns != war->towns_held[side])
        return refuse(error, "%s's towns are miscounted", side_word(side));
    return war->funds[side] >= 0 || refuse(error, "%s is in debt", side_word(side));
}

static bool is_spent(const War *war, int area, Force force)
{
    return force_empty(force) ||
           (war->side[area] == war->state.mover &&
            force_includes(force_without(war_force(war, area), war_fresh(war, area)), force));
}

static bool turn_invariants(const Theatre *theatre, const War *war, Error *error)
{
    if (war->phase == WAR_OVER || war->state.round > theatre->scenario.limit || war->activations > 6)
        return refuse(error, "the turn has run past its end");
    if (!is_spent(war, war->combat.from, war->combat.attackers) ||
        !is_spent(war, war->ride.at, war->ride.force))
        return refuse(error, "an activated force is not where it should be, or is not spent");
    if (!force_empty(war->ride.force) && (war->phase != WAR_ACTIVATIONS || !force_mounted(war->ride.force)))
        return refuse(error, "a second step is open to a force that cannot take it");
    if (war->phase == WAR_RETREAT && force_empty(combat_force(war, war->combat.retiring)))
        return refuse(error, "a retreat is awaited from nobody");
    return true;
}

bool marnon_invariants(const Scenario *scenario, const State *state, Error *error)
{
    const Theatre *theatre = theatre_of(scenario);
    const War *war = war_of(state);
    for (int area = 0; area < theatre->area_count; area++)
        if (!area_invariants(theatre, war, area, error))
            return false;
    return army_invariants(theatre, war, RED, error) && army_invariants(theatre, war, BLUE, error) &&
           (state->actor == NOBODY || turn_invariants(theatre, war, error));
}
