#include "games/frontier/rules/sequence.h"

#include "core/incidents/run.h"
#include "games/frontier/rules/battle.h"
#include "games/frontier/rules/blinds.h"
#include "games/frontier/rules/columns.h"
#include "games/frontier/rules/fire.h"
#include "games/frontier/rules/hits.h"
#include "games/frontier/rules/missions.h"
#include "games/frontier/rules/pieces.h"
#include "games/frontier/rules/shooting.h"
#include "games/frontier/rules/victory.h"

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

static void begin_movement(const Setup *setup, Position *position, int activations)
{
    int side = position->common.mover;
    Slots able = position->standing[side] & ~position->pinned[side];
    position->activations = (uint8_t)activations;
    position->ready = position->exhausted[side] ? 0 : able;
    position->fresh = activations ? able : 0;
    for (Slots set = setup->has_shooting ? position->fresh : 0; set; set = rest_of(set))
        position->loaded |= (Slots)(troop_of(setup, position, first_id(side, set))->shoot.range > 0)
                            << first_of(set);
    await_mover(position, PHASE_MOVE);
}

static void begin_activations(const Setup *setup, Position *position)
{
    DicedNumber activations = setup->forces[position->common.mover].activations;
    if (activations.dice) {
        position->phase = PHASE_ACTIVATIONS;
        state_await_dice(&position->common, activations.dice);
    } else {
        begin_movement(setup, position, activations.plus ? activations.plus : NO_LIMIT);
    }
}

static void begin_turn(const Setup *setup, Position *position, int side, Events *events)
{
    position->common.mover = (int8_t)side;
    emit(events, setup, position, EVENT_TURN);
    if (position->waiting[side]) {
        frontier_arrive(setup, position, side, events);
        if (!frontier_bring_columns(setup, position, 0, events))
            return;
    }
    begin_activations(setup, position);
}

/* `faces` is NULL if there was no roll. */
static void take_initiative(const Setup *setup, Position *position, int first, const uint8_t *faces,
                            Events *events)
{
    position->first = (int8_t)first;
    emit(events, setup, position, EVENT_INITIATIVE, .faces = faces);
    if (first != NOBODY)
        begin_turn(setup, position, first, events);
}

static void judge_fire(const Setup *setup, Position *position, Events *events)
{
    if (frontier_check_victory(setup, position, events))
        return;
    position->phase = PHASE_INITIATIVE;
    position->common.mover = NOBODY;
    state_await_dice(&position->common, 2);
    if (option(setup, OPTION_INITIATIVE))
        take_initiative(setup, position, option(setup, OPTION_INITIATIVE) - 1, NULL, events);
}

static void settle_fire(const Setup *setup, Position *position, Events *events)
{
    if (!frontier_settle_fire(setup, position, events))
        return;
    if (setup->common.incidents)
        incidents_test(&setup->common, &position->common, AFTER_FIRE, events);
    else
        judge_fire(setup, position, events);
}

static void end_fire(const Setup *setup, Position *position, Events *events)
{
    position->fresh = 0;
    if (position->common.mover == RED)
        begin_fire(setup, position, BLUE, events);
    else
        settle_fire(setup, position, events);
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
    emit(events, setup, position, EVENT_SEQUENCE);
    position->common.mover = RED;
    position->fresh = 0;
    if (setup->common.incidents)
        incidents_test(&setup->common, &position->common, AT_ROUND_START, events);
    else
        begin_fire(setup, position, RED, events);
}

static void judge_turn(const Setup *setup, Position *position, Events *events)
{
    State *state = &position->common;
    if (frontier_check_victory(setup, position, events))
        return;
    if (state->mover == position->first) {
        begin_turn(setup, position, enemy_of(position->first), events);
        return;
    }
    if (setup->has_earnings)
        frontier_earn(setup, position, events);
    if (state->round < setup->common.limit) {
        state->round++;
        begin_sequence(setup, position, events);
    } else {
        frontier_finish_on_score(setup, position, events);
    }
}

static void end_turn(const Setup *setup, Position *position, Events *events)
{
    if (setup->common.incidents)
        incidents_test(&setup->common, &position->common, AT_TURN_END, events);
    else
        judge_turn(setup, position, events);
}

void frontier_resume(const Scenario *scenario, State *state, Juncture juncture, int phase, Events *events)
{
    const Setup *setup = setup_of(scenario);
    Position *position = (Position *)state;
    position->phase = (uint8_t)phase;
    if (juncture == AT_ROUND_START)
        begin_fire(setup, position, RED, events);
    else if (juncture == AFTER_FIRE)
        judge_fire(setup, position, events);
    else if (juncture == AT_TURN_END)
        judge_turn(setup, position, events);
    else
        frontier_resume_overruled(setup, position, events);
}

void frontier_resume_battles(const Setup *setup, Position *position, Events *events)
{
    if (frontier_leaders(setup, position))
        await_mover(position, PHASE_BATTLE);
    else
        end_turn(setup, position, events);
}

/* Goes on from a strike that has been settled. */
static void resume_after(const Setup *setup, Position *position, Cause cause, Events *events)
{
    Strike reply = position->reply;
    position->reply = (Strike){0};
    if (cause == BY_FIRE)
        settle_fire(setup, position, events);
    else if (cause == BY_SHOOTING)
        await_mover(position, PHASE_MOVE);
    else if ((reply.from == NOWHERE || frontier_strike(setup, position, reply, events)) &&
             frontier_end_melee(setup, position))
        frontier_resume_battles(setup, position, events);
}

static void settle_strike(const Setup *setup, Position *position, Strike strike, Events *events)
{
    if (frontier_strike(setup, position, strike, events))
        resume_after(setup, position, (Cause)strike.cause, events);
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
    emit(events, setup, position, EVENT_DEPLOYMENT);
}

static void end_phase(const Setup *setup, Position *position, Events *events)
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

static void place_force(const Setup *setup, Position *position, int side)
{
    for (int slot = 0; slot < setup->forces[side].count; slot++) {
        const Unit *unit = &setup->forces[side].units[slot];
        int id = frontier_add_piece(setup, position, side, unit->troop);
        position->strengths[id] -= unit->damage;
        position->pinned[side] |= (Slots)unit->pinned << slot;
        if (unit->due) {
            position->waiting[side] |= slot_bit(id);
        } else {
            position->standing[side] |= slot_bit(id);
            stand_piece(setup, position, id, unit->entries[0], unit->facing);
        }
    }
}

static void reveal_spotted(const Scenario *scenario, Position *position, Events *events)
{
    while (is_choosing(position)) {
        const Setup *setup = setup_in(scenario, &position->common);
        int spotter = NO_PIECE, id = frontier_next_spotted(setup, position, &spotter);
        if (id == NO_PIECE || !frontier_reveal(setup, position, id, spotter, events))
            return;
        frontier_resume_overruled(setup, position, events);
    }
}

void frontier_spot_blinds(const Scenario *scenario, Position *position, Events *events)
{
    if (position->blinds[RED] | position->blinds[BLUE])
        reveal_spotted(scenario, position, events);
}

void frontier_start(const Scenario *scenario, State *state, Events *events)
{
    const Setup *setup = setup_in(scenario, state);
    Position *position = (Position *)state;
    state->result = position->first = NOBODY;
    state->round = 1;
    place_force(setup, position, RED);
    place_force(setup, position, BLUE);
    if (setup->column_count)
        frontier_start_columns(setup, position);
    for (int i = 0; i < setup->objective_count; i++)
        position->holder[i] = (int8_t)setup->objectives[i].holder;
    if (scenario_undecided(&setup->common)) {
        position->phase = PHASE_SETUP;
        state->mover = NOBODY;
        state_await_dice(state, scenario->alternatives->choice_count);
    } else {
        begin_deployment(setup_of(incidents_start(&setup->common, state)), position, RED, events);
    }
    frontier_spot_blinds(scenario, position, events);
}

/* Out of line, so that a plain move, which most actions are, does not pay to prepare for the rest. */
static __attribute__((noinline)) void apply_any(const Scenario *scenario, State *state, Action action,
                                                Events *events)
{
    const Setup *setup = setup_in(scenario, state);
    Position *position = (Position *)state;
    Decision decision = decision_of(action);
    Cause cause = (Cause)position->strike.cause;
    if (decision.verb == MOVE) {
        frontier_move(setup, position, decision, events);
    } else if (decision.verb == FIRE) {
        frontier_aim(setup, position, decision, events);
    } else if (decision.verb == END) {
        end_phase(setup, position, events);
    } else if (decision.verb == ATTACK) {
        frontier_attack(setup, position, decision.from, events);
        if (!state->dice)
            settle_strike(setup, position,
                          frontier_roll_melee(setup, position, (const uint8_t[1]){0}, events), events);
    } else if (decision.verb == SHOOT) {
        frontier_shoot(setup, position, decision, events);
    } else if (decision.verb == RETREAT || decision.verb == STAND) {
        if (frontier_retreat(setup, position, decision, events))
            resume_after(setup, position, cause, events);
    } else if (decision.verb == RALLY) {
        frontier_rally(setup, position, decision.from, events);
    } else if (decision.verb == REVEAL) {
        frontier_reveal(setup, position, piece_at(position, decision.from), NO_PIECE, events);
    } else if (decision.verb == SET) {
        frontier_set(setup, position, decision, events);
    } else if (decision.verb == LEAVE) {
        frontier_leave(setup, position, decision.from, events);
    } else {
        frontier_follow_up(setup, position, decision.verb == ADVANCE, events);
        frontier_resume_battles(setup, position, events);
    }
    frontier_spot_blinds(scenario, position, events);
}

void frontier_apply(const Scenario *scenario, State *state, Action action, Events *events)
{
    const Setup *setup = setup_in(scenario, state);
    if (decision_of(action).verb == MOVE && !setup->blind_count)
        frontier_move(setup, (Position *)state, decision_of(action), events);
    else
        apply_any(scenario, state, action, events);
}

void frontier_roll(const Scenario *scenario, State *state, const uint8_t *faces, Events *events)
{
    const Setup *setup = setup_in(scenario, state);
    Position *position = (Position *)state;
    Cause cause = (Cause)position->strike.cause;
    if (position->phase == PHASE_FALL) {
        if (frontier_roll_fall(setup, position, faces, events))
            frontier_resume_fire(setup, position, events);
    } else if (position->phase == PHASE_INITIATIVE) {
        take_initiative(setup, position, faces[RED] == faces[BLUE] ? NOBODY : faces[BLUE] > faces[RED], faces,
                        events);
    } else if (position->phase == PHASE_EVENT) {
        incidents_roll(&setup->common, state, faces, events);
    } else if (position->phase == PHASE_SETUP) {
        setup_roll(scenario, state, faces, events);
    } else if (position->phase == PHASE_EFFECT) {
        frontier_roll_effect(setup, position, faces, events);
        frontier_resume_fire(setup, position, events);
    } else if (position->phase == PHASE_MELEE) {
        settle_strike(setup, position, frontier_roll_melee(setup, position, faces, events), events);
    } else if (position->phase == PHASE_SHOOTING) {
        settle_strike(setup, position, frontier_roll_shooting(setup, position, faces, events), events);
    } else if (position->phase == PHASE_ARRIVAL || position->phase == PHASE_ENTRY) {
        if (frontier_roll_column(setup, position, faces, events))
            begin_activations(setup, position);
    } else if (position->phase == PHASE_REVEAL) {
        if (frontier_roll_blind(setup, position, faces, events))
            frontier_resume_overruled(setup, position, events);
    } else if (position->phase == PHASE_ACTIVATIONS) {
        begin_movement(setup, position, diced_number_total(setup->forces[state->mover].activations, faces));
        emit(events, setup, position, EVENT_ACTIVATIONS, .faces = faces);
    } else if (frontier_roll_hits(setup, position, faces, events)) {
        resume_after(setup, position, cause, events);
    }
    frontier_spot_blinds(scenario, position, events);
}
