#include "games/frontier/rules/sequence.h"

#include "games/frontier/rules/battle.h"
#include "games/frontier/rules/fire.h"
#include "games/frontier/rules/missions.h"
#include "games/frontier/show/tell.h"

int frontier_enrol(const Setup *setup, Position *position, int side, int troop)
{
    int id = id_of(side, position->slots_used[side]++);
    position->pieces[id].troop = (uint8_t)troop;
    if (setup->troops[troop].class == ARTILLERY)
        position->guns[side] |= slot_bit(id);
    return id;
}

void frontier_lose(const Setup *setup, Position *position, int id, Cause cause, Events *events)
{
    int side = side_of(id);
    const Piece *piece = &position->pieces[id];
    lift_piece(position, id);
    position->standing[side] &= ~slot_bit(id);
    position->hit[side] &= ~slot_bit(id);
    position->lost[side] |= slot_bit(id);
    position->loss_points[enemy_of(side)] += setup->troops[piece->troop].worth;
    if (side == position->common.mover) {
        position->fresh &= ~slot_bit(id);
        position->ready &= ~slot_bit(id);
    }
    event_mark(events, MARK_LOSS, side, piece->troop, square_number(setup, piece->square));
    if (events_told(events))
        frontier_tell_removal(setup, position, id, cause, events);
}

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
    return position->loss_points[side] + position->exit_points[side] +
           frontier_objective_points(setup_of(scenario), position, side);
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
        if (holder != NOBODY)
            event_mark(events, MARK_CAPTURE, holder, -1, square_number(setup, square));
        if (events_told(events))
            frontier_tell_objective(setup, position, i, previous, events);
    }
}

static void close_game(const Setup *setup, Position *position, Events *events)
{
    position->phase = PHASE_OVER;
    if (events_told(events))
        frontier_tell_end(setup, position, events);
}

/* Says whether the game is over. */
static bool check_victory(const Setup *setup, Position *position, Events *events)
{
    position->fresh = position->ready = 0;
    pass_objectives(setup, position, events);
    bool red = broken(setup, position, RED);
    bool blue = broken(setup, position, BLUE);
    if (!red && !blue)
        return false;
    int winner = red ? BLUE : RED;
    state_finish(&position->common, red && blue ? DRAW : winner, ENDING_DEFEAT);
    close_game(setup, position, events);
    return true;
}

static void await_mover(Position *position, Phase phase)
{
    position->phase = (uint8_t)phase;
    state_await_side(&position->common, position->common.mover);
}

static void begin_fire(const Setup *setup, Position *position, int side, Events *events)
{
    position->common.mover = (int8_t)side;
    position->fresh = frontier_loaded_guns(setup, position, side);
    frontier_resume_fire(setup, position, events);
}

static void end_fire(const Setup *setup, Position *position, Events *events)
{
    if (position->common.mover == RED) {
        begin_fire(setup, position, BLUE, events);
        return;
    }
    for (int side = RED; side <= BLUE; side++) {
        position->fired[side] = 0;
        while (position->hit[side])
            frontier_lose(setup, position, first_id(side, position->hit[side]), BY_FIRE, events);
    }
    if (check_victory(setup, position, events))
        return;
    position->phase = PHASE_INITIATIVE;
    position->common.mover = NOBODY;
    state_await_dice(&position->common, 2);
}

void frontier_resume_fire(const Setup *setup, Position *position, Events *events)
{
    if (position->fresh)
        await_mover(position, PHASE_FIRE);
    else
        end_fire(setup, position, events);
}

static void begin_sequence(const Setup *setup, Position *position, Events *events)
{
    position->first = NOBODY;
    if (events_told(events))
        frontier_tell_sequence(setup, position, events);
    begin_fire(setup, position, RED, events);
}

static void begin_turn(const Setup *setup, Position *position, int side, Events *events)
{
    position->common.mover = (int8_t)side;
    if (events_told(events))
        frontier_tell_turn(setup, side, events);
    if (position->waiting[side])
        frontier_arrive(setup, position, side, events);
    position->fresh = position->ready = position->standing[side];
    await_mover(position, PHASE_MOVE);
}

static void end_turn(const Setup *setup, Position *position, Events *events)
{
    State *state = &position->common;
    if (check_victory(setup, position, events))
        return;
    if (state->mover == position->first) {
        begin_turn(setup, position, enemy_of(position->first), events);
    } else if (state->round < setup->common.limit) {
        state->round++;
        begin_sequence(setup, position, events);
    } else {
        state_finish_on_score(&setup->common, state, frontier_score(&setup->common, state, RED),
                              frontier_score(&setup->common, state, BLUE));
        close_game(setup, position, events);
    }
}

void frontier_resume_battles(const Setup *setup, Position *position, Events *events)
{
    if (frontier_leaders(setup, position))
        await_mover(position, PHASE_BATTLE);
    else
        end_turn(setup, position, events);
}

void frontier_roll_initiative(const Setup *setup, Position *position, const uint8_t *faces, Events *events)
{
    if (faces[RED] != faces[BLUE])
        position->first = faces[RED] > faces[BLUE] ? RED : BLUE;
    if (events_told(events))
        frontier_tell_initiative(setup, position, faces, events);
    if (position->first == NOBODY)
        return;
    event_mark(events, MARK_FIRST, position->first, -1, -1);
    begin_turn(setup, position, position->first, events);
}

/* The first side from `side` on that may deploy does so. After the last comes the first sequence. */
static void begin_deployment(const Setup *setup, Position *position, int side, Events *events)
{
    while (side <= BLUE && !setup->forces[side].deploys)
        side++;
    if (side > BLUE) {
        begin_sequence(setup, position, events);
        return;
    }
    position->common.mover = (int8_t)side;
    position->fresh = frontier_deployable(setup, position, side);
    await_mover(position, PHASE_DEPLOY);
    if (events_told(events))
        frontier_tell_deployment(setup, side, events);
}

void frontier_end_phase(const Setup *setup, Position *position, Events *events)
{
    if (position->phase == PHASE_MOVE)
        frontier_resume_battles(setup, position, events);
    else if (position->phase == PHASE_FIRE)
        end_fire(setup, position, events);
    else if (position->phase == PHASE_BATTLE)
        end_turn(setup, position, events);
    else
        begin_deployment(setup, position, position->common.mover + 1, events);
}

static void muster(const Setup *setup, Position *position, int side)
{
    for (int slot = 0; slot < setup->forces[side].count; slot++) {
        const Unit *unit = &setup->forces[side].units[slot];
        int id = frontier_enrol(setup, position, side, unit->troop);
        if (unit->due) {
            position->waiting[side] |= slot_bit(id);
        } else {
            position->standing[side] |= slot_bit(id);
            stand_piece(setup, position, id, unit->entries[0], unit->facing);
        }
    }
}

void frontier_start(const Scenario *scenario, State *state, Events *events)
{
    const Setup *setup = setup_of(scenario);
    Position *position = (Position *)state;
    state->result = position->first = NOBODY;
    state->round = 1;
    muster(setup, position, RED);
    muster(setup, position, BLUE);
    for (int i = 0; i < setup->objective_count; i++)
        position->holder[i] = (int8_t)setup->objectives[i].holder;
    begin_deployment(setup, position, RED, events);
}
