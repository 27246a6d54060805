#include "games/frontier/notation/umpire.h"

#include "games/frontier/rules/fire.h"
#include "games/frontier/rules/sequence.h"
#include "games/frontier/show/phrases.h"
#include "games/frontier/show/refusal.h"

typedef enum Deed { DEED_PLACE, DEED_REMOVE, DEED_TURN, DEED_HOLDER, DEEDS } Deed;

static const char *const deed_names[DEEDS] = {"place", "remove", "turn", "holder"};

typedef struct Overruling {
    int deed, side, troop, facing;
    Square square;
} Overruling;

static bool read_holder(Words *words, int *side, Error *error)
{
    static const char *const holders[] = {"red", "blue", "nobody"};
    if (!read_choice(words, "the holder", holders, COUNT_OF(holders), side, error))
        return false;
    *side = *side > BLUE ? NOBODY : *side;
    return true;
}

static bool read_overruling(const Setup *setup, Words *words, Overruling *is, Error *error)
{
    words_accept(words, "umpire");
    if (!read_choice(words, "what the umpire does", deed_names, DEEDS, &is->deed, error))
        return false;
    if (is->deed == DEED_PLACE &&
        !(read_side(words, &is->side, error) && frontier_read_troop(setup, words, &is->troop, error)))
        return false;
    if (!frontier_read_square(setup, words, "the square", &is->square, error))
        return false;
    if ((is->deed == DEED_PLACE || is->deed == DEED_TURN) && !frontier_read_facing(words, &is->facing, error))
        return false;
    return (is->deed != DEED_HOLDER || read_holder(words, &is->side, error)) && read_end(words, error);
}

static bool allowed(const Setup *setup, const Position *position, Overruling is, Error *error)
{
    if (is.deed == DEED_HOLDER)
        return setup->ground[is.square].objective || refuse(error, "%s is no objective", SQUARE(is.square));
    if (position->phase == PHASE_FALL || position->phase == PHASE_EFFECT)
        return refuse(error, "a shot is in the air: roll for it first, or undo it");
    if (position->phase == PHASE_MELEE)
        return refuse(error, "a battle has been declared: roll for it first, or undo it");
    if (position->phase == PHASE_ADVANCE)
        return refuse(error, "the winner of the battle must first advance or hold");
    if (is.deed == DEED_PLACE && position->slots_used[is.side] == MOST_PIECES)
        return refuse(error, "a side may have at most %d pieces, those lost and those to come included",
                      MOST_PIECES);
    if (is.deed == DEED_PLACE)
        return frontier_has_room(setup, position, is.square, error);
    if (!occupied(position, is.square))
        return refuse(error, "there is no piece at %s", SQUARE(is.square));
    if (is.deed == DEED_TURN && position->pieces[piece_at(position, is.square)].facing == is.facing)
        return refuse(error, "the piece at %s already faces %s", SQUARE(is.square),
                      frontier_facing_names[is.facing]);
    return true;
}

/* A piece placed in its own side's deployment or turn may still act in it. */
static int place(const Setup *setup, Position *position, Overruling is)
{
    int id = frontier_enrol(setup, position, is.side, is.troop);
    position->standing[is.side] |= slot_bit(id);
    stand_piece(setup, position, id, is.square, is.facing);
    if (is.side != position->common.mover)
        return id;
    if (position->phase == PHASE_MOVE || position->phase == PHASE_BATTLE)
        position->ready |= slot_bit(id);
    if (position->phase != PHASE_DEPLOY || ground_is(setup, is.square, DEPLOY_ZONE << is.side))
        position->fresh |= slot_bit(id);
    return id;
}

static void carry_out(const Setup *setup, Position *position, Overruling is, Events *events)
{
    int id = piece_at(position, is.square);
    const char *facing = frontier_facing_names[is.facing];
    Phrase deed;
    if (is.deed == DEED_PLACE) {
        id = place(setup, position, is);
        deed = phrase_of("placed %s, facing %s, at", PIECE(id), facing);
    } else if (is.deed == DEED_REMOVE) {
        Events marks = {.count = events ? events->count : NULL, .counter = events ? events->counter : NULL};
        frontier_lose(setup, position, id, BY_BATTLE, &marks);
        deed = phrase_of("removed %s, as a loss, from", PIECE(id));
    } else if (is.deed == DEED_TURN) {
        shift_piece(setup, position, id, is.square, is.facing);
        deed = phrase_of("turned %s to face %s at", PIECE(id), facing);
    } else {
        position->holder[setup->ground[is.square].objective - 1] = (int8_t)is.side;
        deed = phrase_of("made %s the holder of", is.side == NOBODY ? "nobody" : SIDE(is.side));
    }
    Json *json = event_begin(events, "overruling", is.deed == DEED_HOLDER ? is.side : side_of(id),
                             "The umpire %s %s.", deed.text, PLACE(is.square));
    put_string(json, "what", deed_names[is.deed]);
    put_string(json, "square", SQUARE(is.square));
    event_end(events);
}

bool frontier_overrule(const Scenario *scenario, State *state, Words *words, Events *events, Error *error)
{
    const Setup *setup = setup_of(scenario);
    Position *position = (Position *)state;
    Overruling overruling = {0};
    if (!read_overruling(setup, words, &overruling, error) || !allowed(setup, position, overruling, error))
        return false;
    carry_out(setup, position, overruling, events);
    /* The change may have silenced the last gun, or parted the last pair that could fight. */
    if (position->phase == PHASE_FIRE) {
        position->fresh = frontier_loaded_guns(setup, position, state->mover);
        frontier_resume_fire(setup, position, events);
    } else if (position->phase == PHASE_BATTLE) {
        frontier_resume_battles(setup, position, events);
    }
    return true;
}
