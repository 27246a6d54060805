/* Carries out an umpire's overruling. */
#include "games/frontier/rules/fire.h"
#include "games/frontier/rules/pieces.h"
#include "games/frontier/rules/sequence.h"

/* A piece placed in its own side's deployment or turn may still act in it. */
static int place(const Setup *setup, Position *position, Overruling is)
{
    int id = frontier_add_piece(setup, position, is.side, is.troop);
    position->standing[is.side] |= slot_bit(id);
    stand_piece(setup, position, id, is.square, is.facing);
    if (is.side != position->common.mover)
        return id;
    if ((position->phase == PHASE_MOVE || position->phase == PHASE_BATTLE) && !position->exhausted[is.side])
        position->ready |= slot_bit(id);
    if (position->phase == PHASE_MOVE && !position->activations)
        return id;
    if (position->phase == PHASE_MOVE && setup->troops[is.troop].shoot.range)
        position->loaded |= slot_bit(id);
    if (position->phase != PHASE_DEPLOY || ground_is(setup, is.square, DEPLOY_ZONE << is.side))
        position->fresh |= slot_bit(id);
    return id;
}

void frontier_overrule(const Setup *setup, Position *position, Overruling is, Events *events)
{
    int id = piece_at(position, is.square);
    if (is.what == UMPIRE_PLACE)
        id = place(setup, position, is);
    else if (is.what == UMPIRE_REMOVE)
        frontier_lose(setup, position, id, BY_UMPIRE, events);
    else if (is.what == UMPIRE_TURN)
        shift_piece(setup, position, id, is.square, is.facing);
    else
        position->holder[setup->ground[is.square].objective - 1] = (int8_t)is.side;
    emit(events, setup, position, EVENT_OVERRULING, .id = greater(id, 0), .overruling = is);
    /* The change may have silenced the last gun, or parted the last pair that could fight. */
    if (position->phase == PHASE_FIRE) {
        position->fresh = frontier_loaded_guns(setup, position, position->common.mover);
        frontier_resume_fire(setup, position, events);
    } else if (position->phase == PHASE_BATTLE) {
        frontier_resume_battles(setup, position, events);
    }
}
