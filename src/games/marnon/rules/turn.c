/* The sequence of a turn, and what each decision and roll in it does. */
#include <string.h>

#include "games/marnon/rules/combat.h"
#include "games/marnon/rules/figures.h"
#include "games/marnon/rules/play.h"
#include "games/marnon/show/report.h"

static void begin_turn(War *war, Events *events)
{
    war->state.round++;
    war->state.mover = war->first = NOBODY;
    war->changed_hands = (AreaSet){0};
    war->phase = WAR_INITIATIVE;
    state_await_dice(&war->state, 2);
    if (events)
        marnon_report_turn(war, events);
}

static void begin_activations(War *war, int side)
{
    war->state.mover = (int8_t)side;
    war->phase = WAR_ACTIVATION_ROLL;
    state_await_dice(&war->state, 1);
}

static void await_mover(War *war, WarPhase phase)
{
    war->phase = phase;
    state_await_side(&war->state, war->state.mover);
}

static void begin_raising(const Theatre *theatre, War *war, int side)
{
    war->state.mover = (int8_t)side;
    if (theatre->armies[side].income == 0) {
        await_mover(war, WAR_RAISING);
        return;
    }
    war->phase = WAR_INCOME;
    state_await_dice(&war->state, theatre->armies[side].income);
}

void marnon_start(const Scenario *scenario, State *state, Events *events)
{
    const Theatre *theatre = theatre_of(scenario);
    War *war = (War *)state;
    state->result = NOBODY;
    memset(war->leader_at, NO_AREA, sizeof war->leader_at);
    for (int side = RED; side <= BLUE; side++)
        war->funds[side] = theatre->armies[side].funds;
    for (int i = 0; i < theatre->area_count; i++) {
        const Area *area = &theatre->areas[i];
        war->side[i] = war->holder[i] = NOBODY;
        war->works[i] = area->land == LAND_FORTRESS ? FORTIFIED : 0;
        marnon_change_holder(theatre, war, i, area->holder);
        if (area->side != NOBODY)
            marnon_put(war, area->side, i, area->force);
    }
    begin_turn(war, events);
}

int marnon_score(const Scenario *scenario, const State *state, int side)
{
    const Theatre *theatre = theatre_of(scenario);
    int score = 0;
    for (int i = 0; i < theatre->area_count; i++)
        score += war_of(state)->holder[i] == side ? theatre->areas[i].points : 0;
    return score;
}

/* True if the war is over. */
static bool check_victory(const Theatre *theatre, War *war, Events *events)
{
    const Scenario *scenario = &theatre->scenario;
    State *state = &war->state;
    bool red_beaten = side_beaten(theatre, war, RED);
    bool blue_beaten = side_beaten(theatre, war, BLUE);
    if (red_beaten && blue_beaten)
        state_finish(state, DRAW, ENDING_DEFEAT);
    else if (red_beaten || blue_beaten)
        state_finish(state, red_beaten ? BLUE : RED, ENDING_DEFEAT);
    else if (state->round == scenario->limit && state->mover != war->first)
        state_finish_on_score(scenario, state, marnon_score(scenario, state, RED),
                              marnon_score(scenario, state, BLUE));
    else
        return false;
    war->phase = WAR_OVER;
    if (events)
        marnon_report_end(theatre, war, events);
    return true;
}

static void end_activations(const Theatre *theatre, War *war, Events *events)
{
    int side = war->state.mover;
    war->activations = war->spent_leaders = 0;
    memset(war->spent, 0, (size_t)theatre->area_count * sizeof *war->spent);
    if (check_victory(theatre, war, events))
        return;
    if (side == war->first)
        begin_activations(war, enemy_of(side));
    else
        begin_raising(theatre, war, war->first);
}

static void end_raising(const Theatre *theatre, War *war, Events *events)
{
    int side = war->state.mover;
    if (!theatre->rules.savings)
        war->funds[side] = 0;
    if (side == war->first)
        begin_raising(theatre, war, enemy_of(side));
    else
        begin_turn(war, events);
}

static void take_step(const Theatre *theatre, War *war, Deed step, bool onward, Events *events)
{
    if (step.verb == DO_ATTACK) {
        marnon_declare_attack(theatre, war, step.from, step.to, step.force, onward, events);
        return;
    }
    if (events)
        marnon_report_march(theatre, war, step, onward, events);
    marnon_move(theatre, war, step.from, step.to, step.force, events);
    if (!onward && force_mounted(step.force))
        war->ride = (Ride){.force = step.force, .from = (uint8_t)step.from, .at = (uint8_t)step.to};
}

static void activate(War *war, int area, Force force, int cost)
{
    war->activations -= cost;
    spend_figures(war, area, force);
}

static void fortify(const Theatre *theatre, War *war, int town)
{
    activate(war, town, one_figure(ENG), 1);
    if (++war->works[town] == theatre->rules.works)
        war->works[town] = FORTIFIED;
}

static void bridge(const Theatre *theatre, War *war, int from, int to)
{
    int river = area_border(&theatre->areas[from], to)->river;
    activate(war, from, one_figure(ENG), 1);
    war->bridges[river >> 6] |= UINT64_C(1) << (river & 63);
}

static void raise_figure(const Theatre *theatre, War *war, Deed deed, Events *events)
{
    int side = war->state.mover;
    if (deed.force.troops)
        war->funds[side] -= kind_cost(troops_kind(deed.force.troops));
    marnon_arrive(theatre, war, side, deed.to, deed.force, events);
}

void marnon_apply(const Scenario *scenario, State *state, Action action, Events *events)
{
    const Theatre *theatre = theatre_of(scenario);
    War *war = (War *)state;
    Deed deed = action_deed(action);
    if (events)
        marnon_report_deed(theatre, war, deed, events);
    Deed step = deed_in_full(war, deed);
    war->ride = (Ride){0};
    switch (deed.verb) {
    case DO_END:
        if (war->phase == WAR_ACTIVATIONS)
            end_activations(theatre, war, events);
        else
            end_raising(theatre, war, events);
        break;
    case DO_FIRST:
    case DO_SECOND:
        war->first = (int8_t)(state->actor ^ (deed.verb == DO_SECOND));
        begin_activations(war, war->first);
        break;
    case DO_MARCH:
    case DO_ATTACK:
        activate(war, deed.from, deed.force, step_cost(theatre, deed.from, deed.to));
        take_step(theatre, war, deed, false, events);
        break;
    case DO_ONWARD:
        take_step(theatre, war, step, true, events);
        break;
    case DO_FORTIFY:
        fortify(theatre, war, deed.to);
        break;
    case DO_BRIDGE:
        bridge(theatre, war, deed.from, deed.to);
        break;
    case DO_RAISE:
        raise_figure(theatre, war, deed, events);
        break;
    default:
        marnon_give_ground(theatre, war, deed, events);
    }
}

void marnon_roll(const Scenario *scenario, State *state, const uint8_t *faces, Events *events)
{
    const Theatre *theatre = theatre_of(scenario);
    War *war = (War *)state;
    if (events)
        marnon_report_roll(theatre, war, faces, events);
    switch (war->phase) {
    case WAR_INITIATIVE:
        if (faces[RED] == faces[BLUE])
            break;
        war->phase = WAR_CHOOSING;
        state_await_side(state, faces[RED] > faces[BLUE] ? RED : BLUE);
        break;
    case WAR_ACTIVATION_ROLL:
        war->activations = faces[0];
        await_mover(war, WAR_ACTIVATIONS);
        break;
    case WAR_INCOME:
        for (int i = 0; i < state->dice; i++)
            war->funds[state->mover] += faces[i];
        await_mover(war, WAR_RAISING);
        break;
    default:
        marnon_combat_roll(theatre, war, faces, events);
    }
}

int marnon_thrower(const Scenario *scenario, const State *state, int die)
{
    (void)scenario;
    if (war_of(state)->phase == WAR_INITIATIVE)
        return die == 0 ? RED : BLUE;
    return war_of(state)->phase == WAR_DEFENCE_ROLL ? enemy_of(state->mover) : state->mover;
}
