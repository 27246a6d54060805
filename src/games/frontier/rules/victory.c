#include "games/frontier/rules/victory.h"

#include "games/frontier/rules/events.h"
#include "games/frontier/rules/marchers.h"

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
    return position->loss_points[side] + position->exit_points[side] + position->earned_points[side] +
           state->awarded[side] + frontier_objective_points(setup_in(scenario, state), position, side);
}

/* `unoccupied` holds it if no piece is there. */
static int holder_of_large(const Setup *setup, const Position *position, int index, int unoccupied)
{
    int present[2] = {0, 0};
    for (int side = RED; side <= BLUE; side++)
        for (Slots set = position->standing[side] & ~position->blinds[side]; set; set = rest_of(set))
            present[side] +=
                setup->ground[position->pieces[first_id(side, set)].square].objective == index + 1;
    if (!present[RED] && !present[BLUE])
        return unoccupied;
    if (present[RED] == present[BLUE] ||
        (present[RED] && present[BLUE] && setup->objectives[index].holding == HELD_ALONE))
        return NOBODY;
    return present[RED] > present[BLUE] ? RED : BLUE;
}

static inline int holder_now(const Setup *setup, const Position *position, int index)
{
    const Objective *objective = &setup->objectives[index];
    int unoccupied = option(setup, OPTION_OBJECTIVES) ? NOBODY : position->holder[index];
    if (objective->large)
        return holder_of_large(setup, position, index, unoccupied);
    return manned(position, objective->square) ? side_of(piece_at(position, objective->square)) : unoccupied;
}

int frontier_holder_now(const Setup *setup, const Position *position, int index)
{
    return holder_now(setup, position, index);
}

void frontier_earn(const Setup *setup, Position *position, Events *events)
{
    for (int i = 0; i < setup->objective_count; i++)
        if (setup->objectives[i].earns && position->holder[i] != NOBODY) {
            position->earned_points[position->holder[i]] += setup->objectives[i].earns;
            emit(events, setup, position, EVENT_EARNING, .id = i);
        }
}

static void pass_objectives(const Setup *setup, Position *position, Events *events)
{
    for (int i = 0; i < setup->objective_count; i++) {
        int previous = position->holder[i];
        int holder = holder_now(setup, position, i);
        if (holder == previous)
            continue;
        position->holder[i] = (int8_t)holder;
        emit(events, setup, position, EVENT_OBJECTIVE, .id = i, .before = previous);
    }
}

Slots frontier_enlisted(const Setup *setup, const Position *position, int side)
{
    int count = setup->forces[side].count;
    Slots enlisted = count < MOST_PIECES ? ((Slots)1 << count) - 1 : ~(Slots)0;
    for (int slot = count; slot < position->slots_used[side]; slot++)
        enlisted |= (Slots)(frontier_column_of(setup, position, id_of(side, slot)) != NULL) << slot;
    return enlisted & ~position->blinds[side];
}

static Attrition attrition_without(const Setup *setup, const Position *position, int side, Slots left_out)
{
    const OrderOfBattle *force = &setup->forces[side];
    Attrition attrition = {force->strength_gone, force->casualties, 0};
    for (Slots set = frontier_enlisted(setup, position, side) & ~left_out; set; set = rest_of(set)) {
        int id = first_id(side, set), full = troop_of(setup, position, id)->strength;
        attrition.began += full;
        attrition.lost += full - position->strengths[id];
    }
    attrition.limit = (attrition.began * force->exhausted_at + 99) / 100;
    return attrition;
}

Attrition frontier_attrition(const Setup *setup, const Position *position, int side)
{
    return attrition_without(setup, position, side, 0);
}

Attrition frontier_seen_attrition(const Setup *setup, const Position *position, int side)
{
    return attrition_without(setup, position, side, frontier_unseen(setup, position, side));
}

static void check_exhaustion(const Setup *setup, Position *position, Events *events)
{
    for (int side = RED; side <= BLUE; side++) {
        if (!setup->forces[side].exhausted_at || position->exhausted[side])
            continue;
        Attrition attrition = frontier_attrition(setup, position, side);
        position->exhausted[side] = attrition.lost && attrition.lost >= attrition.limit;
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
