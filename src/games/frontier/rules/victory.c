#include "games/frontier/rules/victory.h"

#include "games/frontier/rules/events.h"

int frontier_objective_points(const Setup *setup, const Position *position, int side)
{
    int points = 0;
    for (int i = 0; i < setup->objective_count; i++)
        points += position->holder[i] == side ? setup->objectives[i].points : 0;
    return points;
}

int frontier_score(const Scenario *scenario, const State *state, int side)
{
    const Position *position = position_of(state);
    return position->loss_points[side] + position->exit_points[side] + state->awarded[side] +
           frontier_objective_points(setup_in(scenario, state), position, side);
}

static void pass_objectives(const Setup *setup, Position *position, Events *events)
{
    for (int i = 0; i < setup->objective_count; i++) {
        Square square = setup->objectives[i].square;
        int previous = position->holder[i];
        int holder = option(setup, OPTION_OBJECTIVES) ? NOBODY : previous;
        if (occupied(position, square))
            holder = side_of(piece_at(position, square));
        if (holder == previous)
            continue;
        position->holder[i] = (int8_t)holder;
        emit(events, setup, position, EVENT_OBJECTIVE, .id = i, .before = previous);
    }
}

Attrition frontier_attrition(const Setup *setup, const Position *position, int side)
{
    const OrderOfBattle *force = &setup->forces[side];
    Attrition attrition = {force->strength_gone, force->casualties, 0};
    for (int slot = 0; slot < force->count; slot++) {
        int full = setup->troops[force->units[slot].troop].strength;
        attrition.began += full;
        attrition.lost += full - position->strengths[id_of(side, slot)];
    }
    attrition.limit = (attrition.began * force->exhausted_at + 99) / 100;
    return attrition;
}

static void check_exhaustion(const Setup *setup, Position *position, Events *events)
{
    for (int side = RED; side <= BLUE; side++) {
        if (!setup->forces[side].exhausted_at || position->exhausted[side])
            continue;
        Attrition attrition = frontier_attrition(setup, position, side);
        position->exhausted[side] = attrition.lost >= attrition.limit;
        if (position->exhausted[side])
            emit(events, setup, position, EVENT_EXHAUSTION, .id = side);
    }
}

static void close_game(const Setup *setup, Position *position, Events *events)
{
    position->phase = PHASE_OVER;
    emit(events, setup, position, EVENT_END);
}

bool frontier_check_victory(const Setup *setup, Position *position, Events *events)
{
    position->fresh = position->ready = position->loaded = position->moved = position->acted = 0;
    position->activations = 0;
    pass_objectives(setup, position, events);
    bool red = broken(setup, position, RED);
    bool blue = broken(setup, position, BLUE);
    if (!red && !blue) {
        check_exhaustion(setup, position, events);
        bool spent = position->exhausted[RED] && position->exhausted[BLUE];
        if (spent)
            frontier_finish_on_score(setup, position, events);
        return spent;
    }
    int winner = red ? BLUE : RED;
    state_finish(&position->common, red && blue ? DRAW : winner, ENDING_DEFEAT);
    close_game(setup, position, events);
    return true;
}

void frontier_finish_on_score(const Setup *setup, Position *position, Events *events)
{
    State *state = &position->common;
    state_finish_on_score(&setup->common, state, frontier_score(&setup->common, state, RED),
                          frontier_score(&setup->common, state, BLUE));
    close_game(setup, position, events);
}
