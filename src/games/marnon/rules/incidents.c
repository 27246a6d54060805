#include "games/marnon/rules/incidents.h"

#include "games/marnon/rules/figures.h"
#include "games/marnon/rules/turn.h"

/* Up to `most` of the force's figures that are of those kinds, in the order in which a force is written. */
static Force figures_of(Force force, const Selection *kinds, int *most)
{
    Force chosen = {0};
    for (int kind = 0; kind < TROOP_KINDS; kind++) {
        int count = selected(kinds, kind) ? troops_count(force.troops, kind) : 0;
        count = count < *most ? count : *most;
        chosen.troops += troops_of(kind, count);
        *most -= count;
    }
    for (uint32_t left = selected(kinds, LEADER) ? force.leaders : 0; left && *most;
         left &= left - 1, --*most)
        chosen.leaders |= 1U << __builtin_ctz(left);
    return chosen;
}

bool marnon_holds(const Scenario *scenario, const State *state, const Trigger *trigger)
{
    const Position *position = position_of(state);
    int wanted = trigger->kinds.written ? 1 : 0;
    for (int area = 0; area < setup_of(scenario)->area_count; area++) {
        if (!selected(&trigger->places, area))
            continue;
        if (position->holder[area] != trigger->side)
            return false;
        if (position->side[area] == trigger->side)
            figures_of(force_in(position, area), &trigger->kinds, &wanted);
    }
    return wanted == 0;
}

Bringing marnon_bring(const Scenario *scenario, State *state, const Consequence *bring, Events *events)
{
    const Setup *setup = setup_of(scenario);
    Position *position = (Position *)state;
    const Levy *coming = bring->arrival;
    int side = bring->side, area = coming->area;
    Force force = coming->force;
    force.troops = troops_least(force.troops, MOST_TROOPS - position->on_map[side]);
    for (int leader = 0; leader < MOST_LEADERS; leader++)
        force.leaders &= ~((uint32_t)(position->leader_at[side][leader] != NO_AREA) << leader);
    if (force_empty(force))
        return ARMY_IS_FULL;
    if (defended_against(position, area, side) || (!force.troops && position->side[area] == enemy_of(side)))
        return ENEMY_IS_THERE;
    emit(events, setup, position, EVENT_REINFORCEMENT, .side = side, .to = area, .force = force);
    marnon_arrive(setup, position, side, area, force, events);
    return BROUGHT;
}

void marnon_remove(const Scenario *scenario, State *state, const Consequence *removal, Events *events)
{
    const Setup *setup = setup_of(scenario);
    Position *position = (Position *)state;
    int most = removal->number ? removal->number : INT16_MAX;
    for (int area = 0; area < setup->area_count; area++) {
        if (position->side[area] != removal->side || !selected(&removal->places, area))
            continue;
        Force lost = figures_of(force_in(position, area), &removal->kinds, &most);
        if (position->ride.at == area && !force_empty(lost))
            position->ride = (Ride){0};
        marnon_lose(setup, position, area, lost, LOST_BY_EVENT, events);
    }
}

void marnon_end(const Scenario *scenario, State *state, int result, Events *events)
{
    const Setup *setup = setup_of(scenario);
    Position *position = (Position *)state;
    bool red_beaten = side_beaten(setup, position, RED), blue_beaten = side_beaten(setup, position, BLUE);
    if (result == NOBODY && (red_beaten || blue_beaten)) {
        /* The scores are not counted for a side that is beaten anyway. */
        state->ended_by = 0;
        result = red_beaten && blue_beaten ? DRAW : red_beaten ? BLUE : RED;
    }
    if (result == NOBODY)
        state_finish_on_score(scenario, state, marnon_score(scenario, state, RED),
                              marnon_score(scenario, state, BLUE));
    else
        state_finish(state, result, ENDING_DEFEAT);
    position->phase = PHASE_OVER;
    position->combat = (Combat){0};
    position->ride = (Ride){0};
    emit(events, setup, position, EVENT_END, .side = state->result);
}

int marnon_suspend(State *state)
{
    return position_of(state)->phase;
}
