/* Carries out an umpire's overruling. */
#include "games/frontier/rules/fire.h"
#include "games/frontier/rules/pieces.h"
#include "games/frontier/rules/sequence.h"

/* Lets a piece of the mover's take part in what is left of the deployment or the turn. */
static void join_in(const Setup *setup, Position *position, int id)
{
    int side = side_of(id);
    if (side != position->common.mover)
        return;
    if ((position->phase == PHASE_MOVE || position->phase == PHASE_BATTLE) && !position->exhausted[side])
        position->ready |= slot_bit(id);
    if (position->phase == PHASE_MOVE && !position->activations)
        return;
    if (position->phase == PHASE_MOVE && troop_of(setup, position, id)->shoot.range)
        position->loaded |= slot_bit(id);
    if (position->phase != PHASE_DEPLOY || ground_is(setup, position->pieces[id].square, DEPLOY_ZONE << side))
        position->fresh |= slot_bit(id);
}

static int place(const Setup *setup, Position *position, Overruling is)
{
    int id = frontier_add_piece(setup, position, is.side, is.troop);
    position->standing[is.side] |= slot_bit(id);
    stand_piece(setup, position, id, is.square, is.facing);
    join_in(setup, position, id);
    return id;
}

static void pin(Position *position, int id)
{
    position->pinned[side_of(id)] |= slot_bit(id);
    if (side_of(id) == position->common.mover && position->phase != PHASE_DEPLOY)
        stand_down(position, id);
}

/* It is no rally, so a piece that has yet to act in its side's movement still may. */
static void unpin(const Setup *setup, Position *position, int id)
{
    position->pinned[side_of(id)] &= ~slot_bit(id);
    if (position->phase == PHASE_MOVE && !(position->acted & slot_bit(id)))
        join_in(setup, position, id);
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
    else if (is.what == UMPIRE_STRENGTH)
        position->strengths[id] = (uint8_t)is.strength;
    else if (is.what == UMPIRE_PIN)
        pin(position, id);
    else if (is.what == UMPIRE_UNPIN)
        unpin(setup, position, id);
    else
        position->holder[setup->ground[is.square].objective - 1] = (int8_t)is.side;
    emit(events, setup, position, EVENT_OVERRULING, .id = greater(id, 0), .overruling = is);
    frontier_resume_overruled(setup, position, events);
}

/* The change may have silenced the last gun, or parted the last pair that could fight. */
void frontier_resume_overruled(const Setup *setup, Position *position, Events *events)
{
    if (position->phase == PHASE_FIRE) {
        position->fresh = frontier_loaded_guns(setup, position, position->common.mover);
        frontier_resume_fire(setup, position, events);
    } else if (position->phase == PHASE_BATTLE) {
        frontier_resume_battles(setup, position, events);
    }
}
