#include "games/frontier/rules/legal.h"

#include "games/frontier/rules/battle.h"
#include "games/frontier/rules/fire.h"
#include "games/frontier/rules/missions.h"

Phase frontier_phase_of(Verb verb)
{
    static const uint8_t phases[VERBS] = {
        [MOVE] = PHASE_MOVE,       [LEAVE] = PHASE_MOVE,   [FIRE] = PHASE_FIRE,  [ATTACK] = PHASE_BATTLE,
        [ADVANCE] = PHASE_ADVANCE, [HOLD] = PHASE_ADVANCE, [SET] = PHASE_DEPLOY,
    };
    return (Phase)phases[verb];
}

static bool may_end(const Setup *setup, const Position *position)
{
    if (position->phase == PHASE_BATTLE)
        return frontier_must_fight(setup, position) == NO_PIECE;
    return position->phase != PHASE_ADVANCE;
}

static Action *list_stops(Verb verb, Square from, const Stop *stops, int count, Action *next)
{
    for (int i = 0; i < count; i++)
        for (uint64_t facings = stops[i].facings; facings; facings = rest_of(facings))
            *next++ = action_of(verb, from, stops[i].square, first_of(facings));
    return next;
}

static Action *list_shots(const Setup *setup, Gun gun, Action *next)
{
    uint16_t field[MOST_SQUARES];
    int count = frontier_field(setup, gun, field);
    for (int i = 0; i < count; i++)
        *next++ = action_of(FIRE, gun.square, field[i], 0);
    return next;
}

static Action *list_piece(const Setup *setup, const Position *position, int id, Action *next)
{
    Stop stops[MOST_SQUARES];
    Square from = position->pieces[id].square;
    switch (position->phase) {
    case PHASE_DEPLOY:
        return list_stops(SET, from, stops, frontier_settings(setup, position, id, stops), next);
    case PHASE_FIRE:
        return list_shots(setup, gun_of(setup, position, id), next);
    case PHASE_MOVE:
        if (leaving_points(setup, position, id) >= 0)
            *next++ = action_of(LEAVE, from, NOWHERE, 0);
        return list_stops(MOVE, from, stops, frontier_stops(setup, position, id, stops), next);
    default:
        *next++ = action_of(ATTACK, from, NOWHERE, 0);
        return next;
    }
}

size_t frontier_list(const Scenario *scenario, const State *state, Action *actions)
{
    const Setup *setup = setup_of(scenario);
    const Position *position = position_of(state);
    Action *next = actions;
    if (position->phase == PHASE_ADVANCE) {
        actions[0] = bare_action(ADVANCE);
        actions[1] = bare_action(HOLD);
        return 2;
    }
    Slots able = position->phase == PHASE_BATTLE ? frontier_leaders(setup, position) : position->fresh;
    for (; able; able = rest_of(able))
        next = list_piece(setup, position, first_id(state->mover, able), next);
    if (may_end(setup, position))
        *next++ = bare_action(END);
    return (size_t)(next - actions);
}

static bool piece_may(const Setup *setup, const Position *position, int id, Decision decision)
{
    if (decision.verb == ATTACK)
        return frontier_leaders(setup, position) & slot_bit(id);
    if (!(position->fresh & slot_bit(id)))
        return false;
    switch (decision.verb) {
    case MOVE:
        return frontier_move_legal(setup, position, id, decision.to, decision.facing);
    case FIRE:
        return in_field(setup, gun_of(setup, position, id), decision.to);
    case SET:
        return has(frontier_setting_facings(setup, position, id, decision.to), decision.facing);
    default:
        return leaving_points(setup, position, id) >= 0;
    }
}

bool frontier_legal(const Setup *setup, const Position *position, Action action)
{
    Decision decision = decision_of(action);
    if (!side_to_act(&position->common))
        return false;
    if (decision.verb == END)
        return may_end(setup, position);
    if (frontier_phase_of(decision.verb) != position->phase)
        return false;
    return position->phase == PHASE_ADVANCE ||
           (side_at(position, position->common.mover, decision.from) &&
            piece_may(setup, position, piece_at(position, decision.from), decision));
}

static bool square_exists(const Setup *setup, Square square)
{
    return square < CELLS && ground_is(setup, square, ON_BOARD);
}

bool frontier_well_formed(const Setup *setup, Action action)
{
    Decision is = decision_of(action);
    bool faces = is.verb == MOVE || is.verb == SET;
    bool has_to = faces || is.verb == FIRE;
    bool has_from = has_to || is.verb == ATTACK || is.verb == LEAVE;
    return is.verb < VERBS && (!has_from || square_exists(setup, is.from)) &&
           (!has_to || square_exists(setup, is.to)) &&
           action == action_of(is.verb, has_from ? is.from : NOWHERE, has_to ? is.to : NOWHERE,
                               faces ? is.facing : 0);
}
