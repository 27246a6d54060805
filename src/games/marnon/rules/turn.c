/* What each decision and roll does. Rulebook: "The turn", "Raising troops" and "Winning". */
#include <string.h>

#include "core/incidents/run.h"
#include "games/marnon/rules/combat.h"
#include "games/marnon/rules/figures.h"
#include "games/marnon/rules/turn.h"

static void begin_turn(const Setup *setup, Position *position, Events *events)
{
    position->state.round++;
    position->state.mover = position->first = NOBODY;
    position->changed_hands = (AreaSet){0};
    for (int i = 0; i < setup->crossing_count; i++)
        position->berths[RED][i] = position->berths[BLUE][i] = setup->crossings[i].limit;
    position->phase = PHASE_INITIATIVE;
    state_await_dice(&position->state, 2);
    emit(events, setup, position, EVENT_TURN, .side = NOBODY);
    if (setup->scenario.incidents)
        incidents_test(&setup->scenario, &position->state, AT_ROUND_START, events);
}

static void await_mover(Position *position, Phase phase)
{
    position->phase = phase;
    state_await_side(&position->state, position->state.mover);
}

static void bring_reinforcements(const Setup *setup, Position *position, int side, Events *events)
{
    for (int i = 0; i < setup->reinforcement_count; i++) {
        const Reinforcement *due = &setup->reinforcements[i];
        if (due->side != side || due->turn > position->state.round || (position->arrived >> i & 1) ||
            position->holder[due->area] != side ||
            !troops_include(MOST_TROOPS - position->on_map[side], due->troops))
            continue;
        Force force = {due->troops, 0};
        emit(events, setup, position, EVENT_REINFORCEMENT, .side = side, .to = due->area, .force = force);
        position->arrived |= UINT64_C(1) << i;
        marnon_arrive(setup, position, side, due->area, force, events);
    }
}

static inline void take_activations(const Setup *setup, Position *position, const uint8_t *faces,
                                    Events *events)
{
    int side = position->state.mover;
    emit(events, setup, position, EVENT_ACTIVATIONS, .side = side, .faces = faces);
    const DicedNumber *count = &setup->armies[side].activations;
    /* Random play rolls so often that the usual single die is worth reading directly. */
    bool one_die = count->dice == 1 && count->sides == 6 && count->plus == 0;
    position->activations = one_die && faces ? faces[0] : (uint8_t)diced_number_total(*count, faces);
    await_mover(position, PHASE_ACTIVATIONS);
}

static void begin_activations(const Setup *setup, Position *position, int side, Events *events)
{
    position->state.mover = (int8_t)side;
    bring_reinforcements(setup, position, side, events);
    position->phase = PHASE_ACTIVATION_ROLL;
    state_await_dice(&position->state, setup->armies[side].activations.dice);
    if (position->state.dice == 0)
        take_activations(setup, position, NULL, events);
}

int marnon_revenue(const Setup *setup, const Position *position, int side)
{
    int revenue = 0;
    for (int i = 0; i < setup->area_count; i++)
        revenue += position->holder[i] == side ? setup->areas[i].revenue : 0;
    return revenue;
}

static inline void begin_raising(const Setup *setup, Position *position, int side, Events *events)
{
    position->state.mover = (int8_t)side;
    int revenue = setup->has_revenue ? marnon_revenue(setup, position, side) : 0;
    if (revenue) {
        emit(events, setup, position, EVENT_REVENUE, .side = side);
        position->funds[side] += revenue;
    }
    if (setup->armies[side].income == 0) {
        await_mover(position, PHASE_RAISING);
        return;
    }
    position->phase = PHASE_INCOME;
    state_await_dice(&position->state, setup->armies[side].income);
}

void marnon_start(const Scenario *scenario, State *state, Events *events)
{
    const Setup *setup = setup_of(scenario);
    Position *position = (Position *)state;
    state->result = NOBODY;
    memset(position->leader_at, NO_AREA, sizeof position->leader_at);
    for (int side = RED; side <= BLUE; side++)
        position->funds[side] = setup->armies[side].funds;
    for (int i = 0; i < setup->area_count; i++) {
        const Area *area = &setup->areas[i];
        position->side[i] = position->holder[i] = NOBODY;
        position->works[i] = area->land == LAND_FORTRESS ? FORTIFIED : 0;
        marnon_change_holder(setup, position, i, area->holder);
        if (area->side != NOBODY)
            marnon_put(position, area->side, i, area->force);
        else
            position->troops[i] = area->force.troops;
    }
    begin_turn(setup_of(incidents_start(scenario, state)), position, events);
}

int marnon_score(const Scenario *scenario, const State *state, int side)
{
    const Setup *setup = setup_of(scenario);
    int score = state->awarded[side];
    for (int i = 0; i < setup->area_count; i++)
        score += position_of(state)->holder[i] == side ? setup->areas[i].points : 0;
    return score;
}

/* True if the war is over. */
static bool check_victory(const Setup *setup, Position *position, Events *events)
{
    const Scenario *scenario = &setup->scenario;
    State *state = &position->state;
    bool red_beaten = side_beaten(setup, position, RED);
    bool blue_beaten = side_beaten(setup, position, BLUE);
    if (red_beaten && blue_beaten)
        state_finish(state, DRAW, ENDING_DEFEAT);
    else if (red_beaten || blue_beaten)
        state_finish(state, red_beaten ? BLUE : RED, ENDING_DEFEAT);
    else if (state->round == scenario->limit && state->mover != position->first)
        state_finish_on_score(scenario, state, marnon_score(scenario, state, RED),
                              marnon_score(scenario, state, BLUE));
    else
        return false;
    position->phase = PHASE_OVER;
    emit(events, setup, position, EVENT_END, .side = state->result);
    return true;
}

static void judge_activations(const Setup *setup, Position *position, Events *events)
{
    int side = position->state.mover;
    if (check_victory(setup, position, events))
        return;
    if (side == position->first)
        begin_activations(setup, position, enemy_of(side), events);
    else
        begin_raising(setup, position, position->first, events);
}

static void end_activations(const Setup *setup, Position *position, Events *events)
{
    position->activations = position->spent_leaders = 0;
    memset(position->spent, 0, (size_t)setup->area_count * sizeof *position->spent);
    if (setup->scenario.incidents)
        incidents_test(&setup->scenario, &position->state, AT_TURN_END, events);
    else
        judge_activations(setup, position, events);
}

void marnon_resume(const Scenario *scenario, State *state, Juncture juncture, int phase, Events *events)
{
    ((Position *)state)->phase = (uint8_t)phase;
    if (juncture == AT_TURN_END)
        judge_activations(setup_of(scenario), (Position *)state, events);
}

static void end_raising(const Setup *setup, Position *position, Events *events)
{
    int side = position->state.mover;
    if (!setup->rules.savings)
        position->funds[side] = 0;
    if (side == position->first)
        begin_raising(setup, position, enemy_of(side), events);
    else
        begin_turn(setup, position, events);
}

static void choose_order(const Setup *setup, Position *position, int first, Events *events)
{
    emit(events, setup, position, EVENT_FIRST, .side = first);
    position->first = (int8_t)first;
    begin_activations(setup, position, first, events);
}

static void take_step(const Setup *setup, Position *position, Decision step, bool onward, Events *events)
{
    if (step.verb == DO_ATTACK) {
        marnon_declare_attack(setup, position, step.from, step.to, step.force, onward, events);
        return;
    }
    emit(events, setup, position, EVENT_MARCH, .side = position->state.mover, .from = step.from,
         .to = step.to, .force = step.force, .onward = onward);
    marnon_move(setup, position, step.from, step.to, step.force, events);
    if (!onward && force_mounted(step.force))
        position->ride = (Ride){.force = step.force, .from = (uint8_t)step.from, .at = (uint8_t)step.to};
}

static void activate(Position *position, int area, Force force, int cost)
{
    position->activations -= cost;
    spend_figures(position, area, force);
}

static void embark(const Setup *setup, Position *position, Decision step)
{
    int crossing = crossing_between(setup, step.from, step.to);
    if (crossing >= 0)
        position->berths[position->state.mover][crossing] -= troops_total(step.force.troops);
}

static void fortify(const Setup *setup, Position *position, int town)
{
    activate(position, town, one_figure(ENG), 1);
    if (++position->works[town] == setup->rules.works)
        position->works[town] = FORTIFIED;
}

static void bridge(const Setup *setup, Position *position, int from, int to)
{
    int river = area_border(&setup->areas[from], to)->river;
    activate(position, from, one_figure(ENG), 1);
    position->bridges[river >> 6] |= UINT64_C(1) << (river & 63);
}

static void raise_figure(const Setup *setup, Position *position, Decision decision, Events *events)
{
    int side = position->state.mover;
    emit(events, setup, position, EVENT_RAISE, .side = side, .to = decision.to, .force = decision.force);
    if (decision.force.troops)
        position->funds[side] -= kind_cost(&setup->rules, troops_kind(decision.force.troops));
    marnon_arrive(setup, position, side, decision.to, decision.force, events);
}

void marnon_apply(const Scenario *scenario, State *state, Action action, Events *events)
{
    const Setup *setup = setup_in(scenario, state);
    Position *position = (Position *)state;
    Decision decision = decision_of(action);
    Decision step = decision_in_full(position, decision);
    position->ride = (Ride){0};
    switch (decision.verb) {
    case DO_END:
        emit(events, setup, position, EVENT_HALT, .side = state->mover);
        if (position->phase == PHASE_ACTIVATIONS)
            end_activations(setup, position, events);
        else
            end_raising(setup, position, events);
        break;
    case DO_FIRST:
    case DO_SECOND:
        choose_order(setup, position, state->actor ^ (decision.verb == DO_SECOND), events);
        break;
    case DO_MARCH:
    case DO_ATTACK:
        activate(position, decision.from, decision.force, step_cost(setup, decision.from, decision.to));
        embark(setup, position, decision);
        take_step(setup, position, decision, false, events);
        break;
    case DO_ONWARD:
        take_step(setup, position, step, true, events);
        break;
    case DO_FORTIFY:
        emit(events, setup, position, EVENT_WORKS, .side = state->mover, .to = decision.to);
        fortify(setup, position, decision.to);
        break;
    case DO_BRIDGE:
        emit(events, setup, position, EVENT_BRIDGE, .side = state->mover, .from = decision.from,
             .to = decision.to);
        bridge(setup, position, decision.from, decision.to);
        break;
    case DO_RAISE:
        raise_figure(setup, position, decision, events);
        break;
    default:
        marnon_give_ground(setup, position, decision, events);
    }
}

void marnon_roll(const Scenario *scenario, State *state, const uint8_t *faces, Events *events)
{
    const Setup *setup = setup_in(scenario, state);
    Position *position = (Position *)state;
    if (awaits_incident(position)) {
        incidents_roll(&setup->scenario, state, faces, events);
        return;
    }
    switch (position->phase) {
    case PHASE_INITIATIVE:
        emit(events, setup, position, EVENT_INITIATIVE, .side = NOBODY, .faces = faces);
        if (faces[RED] == faces[BLUE])
            break;
        position->phase = PHASE_CHOOSING;
        state_await_side(state, faces[RED] > faces[BLUE] ? RED : BLUE);
        break;
    case PHASE_ACTIVATION_ROLL:
        take_activations(setup, position, faces, events);
        break;
    case PHASE_INCOME:
        emit(events, setup, position, EVENT_FUNDS, .side = state->mover, .faces = faces);
        for (int i = 0; i < state->dice; i++)
            position->funds[state->mover] += faces[i];
        await_mover(position, PHASE_RAISING);
        break;
    default:
        marnon_combat_roll(setup, position, faces, events);
    }
}

int marnon_thrower(const Scenario *scenario, const State *state, int die)
{
    if (awaits_incident(position_of(state)))
        return incidents_thrower(scenario, state);
    if (position_of(state)->phase == PHASE_INITIATIVE)
        return die == 0 ? RED : BLUE;
    return position_of(state)->phase == PHASE_DEFENCE_ROLL ? enemy_of(state->mover) : state->mover;
}
