/* The invariants of a position. */
#include "core/incidents/run.h"
#include "games/frontier/rules/battle.h"
#include "games/frontier/rules/blinds.h"
#include "games/frontier/rules/fire.h"
#include "games/frontier/rules/hits.h"
#include "games/frontier/rules/legal.h"
#include "games/frontier/rules/marchers.h"

static bool side_invariants(const Setup *setup, const Position *position, int side, Error *error)
{
    int used = position->slots_used[side];
    Slots all =
        position->standing[side] | position->waiting[side] | position->lost[side] | position->left[side];
    int counted = size_of(position->standing[side]) + size_of(position->waiting[side]) +
                  size_of(position->lost[side]) + size_of(position->left[side]);
    if (used < setup->forces[side].count || counted != used || size_of(all) != used || (all & (all + 1)))
        return refuse(error, "a piece has no fate, or two");
    if ((position->hit[side] & ~position->standing[side]) || (position->fired[side] & ~position->guns[side]))
        return refuse(error, "a piece is hit but not there, or has fired but is no gun");
    if (position->pinned[side] & ~position->standing[side])
        return refuse(error, "a piece is pinned but not there");
    for (int id = id_of(side, 0); id < id_of(side, used); id++)
        if (position->strengths[id] > troop_of(setup, position, id)->strength ||
            !position->strengths[id] != has(position->lost[side], slot_of(id)))
            return refuse(error, "a piece's strength does not suit its fate");
    for (int id = id_of(side, 0); id < id_of(side, used); id++)
        if (is_blind(position, id) != (troop_of(setup, position, id)->blind > 0) ||
            (has(position->waiting[side], slot_of(id)) &&
             !frontier_prospect(setup, position, id).entries[0].count))
            return refuse(error, "a piece is wrongly taken for a blind, or waits with nowhere to come on");
    if (position->blinds[side] & (position->left[side] | position->hit[side] | position->pinned[side]))
        return refuse(error, "a blind has left, or is hit or pinned");
    int worth = 0;
    for (Slots set = position->lost[side]; set; set = rest_of(set))
        worth += troop_of(setup, position, first_id(side, set))->worth;
    return worth == position->loss_points[enemy_of(side)] || refuse(error, "the losses are miscounted");
}

/* Stands every piece afresh on an empty board, which must give the same cells. */
static bool cells_invariants(const Setup *setup, const Position *position, Error *error)
{
    Scratch scratch;
    Position *copy = copy_position(setup, position, &scratch);
    size_t size = cell_count(setup) * sizeof(Cell);
    memset(copy->cells, 0, size);
    for (int side = RED; side <= BLUE; side++)
        for (Slots set = position->standing[side]; set; set = rest_of(set)) {
            int id = first_id(side, set);
            Piece piece = position->pieces[id];
            if ((setup->ground[piece.square].kind & (ON_BOARD | BLOCKED)) != ON_BOARD ||
                occupied(copy, piece.square))
                return refuse(error, "a piece stands where it cannot");
            stand_piece(setup, copy, id, piece.square, piece.facing);
        }
    return memcmp(copy->cells, position->cells, size) == 0 ||
           refuse(error, "the cells and the pieces differ");
}

static bool phase_invariants(const Setup *setup, const Position *position)
{
    const State *state = &position->common;
    int id = position->subject;
    if (position->phase == PHASE_SETUP)
        return scenario_undecided(&setup->common);
    if (position->phase == PHASE_EVENT)
        return setup->common.incidents && state->mover != NOBODY;
    if (position->phase == PHASE_INITIATIVE)
        return state->dice == 2 && !(position->hit[RED] | position->hit[BLUE]);
    if (state->mover == NOBODY)
        return false;
    Slots able = position->standing[state->mover] &
                 ~(position->phase == PHASE_DEPLOY ? 0 : position->pinned[state->mover]);
    bool settling = position->phase == PHASE_HITS || position->phase == PHASE_RETREAT;
    if (((position->fresh | position->loaded | position->ready) & ~able) ||
        settling != (position->strike.from != NOWHERE))
        return false;
    switch (position->phase) {
    case PHASE_FIRE:
        return position->fresh && position->fresh == frontier_loaded_guns(setup, position, state->mover);
    case PHASE_FALL:
        return state->dice == 1 && in_field(setup, gun_of(setup, position, id), position->target);
    case PHASE_EFFECT:
        return state->dice == 1 && manned(position, position->fell);
    case PHASE_BATTLE:
        return state->actor == state->mover && frontier_leaders(setup, position);
    case PHASE_MELEE:
        return state->dice > 0 && (frontier_leaders(setup, position) & slot_bit(id)) &&
               !is_blind(position, id) && manned(position, front_of(setup, position, id));
    case PHASE_ADVANCE:
        return state->actor == side_of(id) && !occupied(position, front_of(setup, position, id));
    case PHASE_ACTIVATIONS:
        return state->dice > 0 && state->dice == setup->forces[state->mover].activations.dice;
    case PHASE_SHOOTING:
        return state->dice > 0 && side_at(position, enemy_of(state->mover), position->target) &&
               manned(position, position->target);
    case PHASE_ARRIVAL:
    case PHASE_ENTRY:
        return state->dice == 1 && id < setup->column_count && setup->columns[id].side == state->mover;
    case PHASE_REVEAL:
        return state->dice == 1 && is_standing(position, id) && is_blind(position, id);
    case PHASE_HITS:
        return state->dice > 0 && is_standing(position, position->strike.target);
    case PHASE_RETREAT:
        return state->actor == side_of(position->strike.target) &&
               frontier_retreats(setup, position, position->strike.target, position->strike.from);
    default:
        return state->actor == state->mover && position->phase != PHASE_OVER;
    }
}

static bool blinds_invariants(const Setup *setup, const Position *position, Error *error)
{
    int spotter = NO_PIECE;
    return !is_choosing(position) || frontier_next_spotted(setup, position, &spotter) == NO_PIECE ||
           refuse(error, "a blind is spotted, but not revealed");
}

bool frontier_invariants(const Scenario *scenario, const State *state, Error *error)
{
    const Setup *setup = setup_in(scenario, state);
    const Position *position = position_of(state);
    if (state->round < 1 || state->round > setup->common.limit)
        return refuse(error, "the sequence is out of bounds");
    if (state->actor != NOBODY && !phase_invariants(setup, position))
        return refuse(error, "the position does not suit phase %d", position->phase);
    if (setup->common.incidents &&
        !incidents_invariants(&setup->common, state, position->phase == PHASE_EVENT, error))
        return false;
    return side_invariants(setup, position, RED, error) && side_invariants(setup, position, BLUE, error) &&
           cells_invariants(setup, position, error) && blinds_invariants(setup, position, error);
}
