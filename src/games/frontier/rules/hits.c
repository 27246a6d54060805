#include "games/frontier/rules/hits.h"

#include "games/frontier/rules/pieces.h"
#include "games/frontier/rules/throw.h"

unsigned frontier_retreats(const Setup *setup, const Position *position, int id, Square from)
{
    const Piece *piece = &position->pieces[id];
    const Troop *troop = troop_of(setup, position, id);
    unsigned facings = 0;
    for (int facing = 0; troop->move && facing < setup->grid.facings; facing++) {
        Square to = beside(setup, piece->square, facing);
        if (step_cost(troop, piece->square, facing) != NO_STEP && !occupied(position, to) &&
            distance(setup, from, to) > distance(setup, from, piece->square) &&
            !contact_at(setup, position, side_of(id), to, piece->facing))
            facings |= 1U << facing;
    }
    return facings;
}

static void weaken(const Setup *setup, Position *position, int loss, LossReason reason, Events *events)
{
    int id = position->strike.target;
    bool lost = loss >= position->strengths[id];
    if (!lost)
        position->strengths[id] -= (uint8_t)loss;
    if (!lost || reason != FOR_HITS)
        emit(events, setup, position, EVENT_DAMAGE, .id = id, .points = loss, .reason = reason,
             .fatal = lost);
    if (lost)
        frontier_lose(setup, position, id, (Cause)position->strike.cause, events);
}

static bool resume_retreat(const Setup *setup, Position *position, Events *events)
{
    Strike *strike = &position->strike;
    for (; strike->effect.retreats && is_standing(position, strike->target); strike->effect.retreats--) {
        if (frontier_retreats(setup, position, strike->target, strike->from)) {
            position->phase = PHASE_RETREAT;
            state_await_side(&position->common, side_of(strike->target));
            return false;
        }
        weaken(setup, position, 1, FOR_NO_RETREAT, events);
    }
    *strike = (Strike){0};
    return true;
}

static bool take_effect(const Setup *setup, Position *position, Events *events)
{
    Effect *effect = &position->strike.effect;
    int id = position->strike.target;
    bool pinned = position->pinned[side_of(id)] & slot_bit(id);
    int loss = strength_cost(*effect, pinned);
    if (loss)
        weaken(setup, position, loss, FOR_HITS, events);
    if (effect->pins && !pinned && is_standing(position, id)) {
        position->pinned[side_of(id)] |= slot_bit(id);
        if (side_of(id) == position->common.mover)
            stand_down(position, id);
        emit(events, setup, position, EVENT_PIN, .id = id);
    }
    *effect = (Effect){.retreats = effect->retreats};
    return resume_retreat(setup, position, events);
}

bool frontier_strike(const Setup *setup, Position *position, Strike strike, Events *events)
{
    if (!is_standing(position, strike.target))
        return true;
    position->strike = strike;
    if (!strike.effect.hits || !troop_of(setup, position, strike.target)->hit_table)
        return take_effect(setup, position, events);
    position->phase = PHASE_HITS;
    state_await_dice(&position->common, strike.effect.hits);
    return false;
}

bool frontier_roll_hits(const Setup *setup, Position *position, const uint8_t *faces, Events *events)
{
    Effect *effect = &position->strike.effect;
    Throw throw = frontier_hit_throw(setup, troop_of(setup, position, position->strike.target), effect->hits);
    Effect rolled = frontier_throw_effect(&throw, faces);
    emit(events, setup, position, EVENT_HITS, .faces = faces);
    effect->hits = rolled.hits;
    effect->retreats += rolled.retreats;
    effect->pins += rolled.pins;
    effect->destroys |= rolled.destroys;
    return take_effect(setup, position, events);
}

bool frontier_retreat(const Setup *setup, Position *position, Decision decision, Events *events)
{
    int id = position->strike.target;
    position->strike.effect.retreats--;
    if (decision.verb == STAND) {
        weaken(setup, position, 1, FOR_STANDING, events);
    } else {
        shift_piece(setup, position, id, decision.to, position->pieces[id].facing);
        emit(events, setup, position, EVENT_RETREAT, .id = id, .decision = decision);
    }
    return resume_retreat(setup, position, events);
}
