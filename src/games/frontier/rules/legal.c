#include "games/frontier/rules/legal.h"

#include "games/frontier/rules/battle.h"
#include "games/frontier/rules/blinds.h"
#include "games/frontier/rules/fire.h"
#include "games/frontier/rules/hits.h"
#include "games/frontier/rules/missions.h"
#include "games/frontier/rules/pieces.h"
#include "games/frontier/rules/shooting.h"

Phase frontier_phase_of(Verb verb)
{
    static const uint8_t phases[VERBS] = {
        [MOVE] = PHASE_MOVE,       [LEAVE] = PHASE_MOVE,      [FIRE] = PHASE_FIRE,
        [ATTACK] = PHASE_BATTLE,   [ADVANCE] = PHASE_ADVANCE, [HOLD] = PHASE_ADVANCE,
        [SET] = PHASE_DEPLOY,      [SHOOT] = PHASE_MOVE,      [RALLY] = PHASE_MOVE,
        [RETREAT] = PHASE_RETREAT, [STAND] = PHASE_RETREAT,   [REVEAL] = PHASE_MOVE,
    };
    return (Phase)phases[verb];
}

static bool may_end(const Setup *setup, const Position *position)
{
    if (position->phase == PHASE_BATTLE)
        return frontier_must_fight(setup, position) == NO_PIECE;
    return position->phase != PHASE_ADVANCE && position->phase != PHASE_RETREAT;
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

static Action *list_other_orders(const Setup *setup, const Position *position, Action *next)
{
    int side = position->common.mover;
    for (Slots set = position->loaded; set; set = rest_of(set)) {
        int id = first_id(side, set);
        for (Slots targets = frontier_targets(setup, position, id); targets; targets = rest_of(targets))
            *next++ = action_of(SHOOT, position->pieces[id].square,
                                position->pieces[first_id(enemy_of(side), targets)].square, 0);
    }
    for (Slots set = rallying_pieces(position); set; set = rest_of(set))
        *next++ = action_of(RALLY, position->pieces[first_id(side, set)].square, NOWHERE, 0);
    for (Slots set = revealable_pieces(position); set; set = rest_of(set))
        *next++ = action_of(REVEAL, position->pieces[first_id(side, set)].square, NOWHERE, 0);
    return next;
}

static size_t list_retreats(const Setup *setup, const Position *position, Action *actions)
{
    Square from = position->pieces[position->strike.target].square;
    size_t count = 0;
    for (uint64_t set = frontier_retreats(setup, position, position->strike.target, position->strike.from);
         set; set = rest_of(set))
        actions[count++] = action_of(RETREAT, from, beside(setup, from, first_of(set)), 0);
    if (option(setup, OPTION_RETREATS))
        actions[count++] = action_of(STAND, from, NOWHERE, 0);
    return count;
}

static bool is_retreat(const Setup *setup, const Position *position, Action action)
{
    Action retreats[MOST_FACINGS + 1];
    size_t count = list_retreats(setup, position, retreats);
    while (count && retreats[count - 1] != action)
        count--;
    return count;
}

size_t frontier_list(const Scenario *scenario, const State *state, Action *actions)
{
    const Setup *setup = setup_in(scenario, state);
    const Position *position = position_of(state);
    Action *next = actions;
    if (position->phase == PHASE_ADVANCE) {
        actions[0] = bare_action(ADVANCE);
        actions[1] = bare_action(HOLD);
        return 2;
    }
    if (position->phase == PHASE_RETREAT)
        return list_retreats(setup, position, actions);
    Slots able = position->phase == PHASE_BATTLE ? frontier_leaders(setup, position) : position->fresh;
    for (; able; able = rest_of(able))
        next = list_piece(setup, position, first_id(state->mover, able), next);
    if (position->phase == PHASE_MOVE)
        next = list_other_orders(setup, position, next);
    if (may_end(setup, position))
        *next++ = bare_action(END);
    return (size_t)(next - actions);
}

static bool piece_may(const Setup *setup, const Position *position, int id, Decision decision)
{
    if (decision.verb == ATTACK)
        return frontier_leaders(setup, position) & slot_bit(id);
    if (decision.verb == RALLY)
        return rallying_pieces(position) & slot_bit(id);
    if (decision.verb == REVEAL)
        return is_blind(position, id);
    if (decision.verb == SHOOT)
        return (position->loaded & slot_bit(id)) && side_at(position, enemy_of(side_of(id)), decision.to) &&
               frontier_can_shoot(setup, position, id, piece_at(position, decision.to));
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
    if (position->phase == PHASE_RETREAT)
        return is_retreat(setup, position, action);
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
    bool has_to = faces || is.verb == FIRE || is.verb == SHOOT || is.verb == RETREAT;
    bool has_from = has_to || is.verb == ATTACK || is.verb == LEAVE || is.verb == STAND || is.verb == RALLY ||
                    is.verb == REVEAL;
    return is.verb < VERBS && is.facing < setup->grid.facings &&
           (!has_from || square_exists(setup, is.from)) && (!has_to || square_exists(setup, is.to)) &&
           action == action_of(is.verb, has_from ? is.from : NOWHERE, has_to ? is.to : NOWHERE,
                               faces ? is.facing : 0);
}
