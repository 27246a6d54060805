/* Carries out an umpire's overruling. */
#include "games/frontier/rules/blinds.h"
#include "games/frontier/rules/fire.h"
#include "games/frontier/rules/marchers.h"
#include "games/frontier/rules/missions.h"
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

static int move(const Setup *setup, Position *position, Overruling is)
{
    int id = piece_at(position, is.from);
    shift_piece(setup, position, id, is.square, is.facing);
    if (position->phase == PHASE_DEPLOY && side_of(id) == position->common.mover &&
        !ground_is(setup, is.square, DEPLOY_ZONE << side_of(id)))
        position->fresh &= ~slot_bit(id);
    return id;
}

int frontier_nth_awaited(const Position *position, int side, int number)
{
    Slots set = position->waiting[side];
    for (; set && number > 1; number--)
        set = rest_of(set);
    return set ? first_id(side, set) : NO_PIECE;
}

static int arrive(const Setup *setup, Position *position, Overruling is)
{
    int id = frontier_nth_awaited(position, is.side, is.number);
    frontier_come_on(setup, position, id, is.square, is.facing);
    if (position->phase == PHASE_MOVE || position->phase == PHASE_BATTLE || position->phase == PHASE_DEPLOY)
        join_in(setup, position, id);
    return id;
}

Overruling frontier_complete_overruling(const Setup *setup, const Position *position, Overruling is)
{
    int id = is.what == UMPIRE_ARRIVE ? frontier_nth_awaited(position, is.side, is.number) : NO_PIECE;
    if (is.what == UMPIRE_MOVE && is.facing == SAME_FACING && occupied(position, is.from))
        is.facing = position->pieces[piece_at(position, is.from)].facing;
    if (id == NO_PIECE)
        return is;
    Prospect prospect = frontier_prospect(setup, position, id);
    int entry = 0;
    for (int i = 0; is.square == NOWHERE && i < prospect.entry_count; i++)
        is.square = frontier_free_entry(setup, position, is.side, prospect.entries[entry = i]);
    if (is.facing == SAME_FACING)
        is.facing = prospect.entries[entry].facing;
    return is;
}

void frontier_overrule(const Setup *setup, Position *position, Overruling is, Events *events)
{
    int id = piece_at(position, is.square);
    if (is.what == UMPIRE_PLACE)
        id = place(setup, position, is);
    else if (is.what == UMPIRE_MOVE)
        id = move(setup, position, is);
    else if (is.what == UMPIRE_ARRIVE)
        id = arrive(setup, position, is);
    else if (is.what == UMPIRE_REVEAL)
        frontier_replace_blind(setup, position, id, is.troop);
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
