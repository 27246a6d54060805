/* Reads an umpire's overruling. */
#include "core/incidents/umpire.h"
#include "games/frontier/notation/notation.h"
#include "games/frontier/notation/statements.h"

const char *const frontier_overruling_names[OVERRULINGS] = {
    "place", "remove", "turn", "holder", "strength", "pin", "unpin", "ground", "move", "reveal", "arrive"};

static bool read_holder(Words *words, int *side, Error *error)
{
    static const char *const holders[] = {"red", "blue", "nobody"};
    if (!read_choice(words, "the holder", holders, COUNT_OF(holders), side, error))
        return false;
    *side = *side > BLUE ? NOBODY : *side;
    return true;
}

/* `move FROM TO [FACING]` and `arrive SIDE NUMBER [SQUARE [FACING]]`. */
static bool read_journey(const Setup *setup, Words *words, Overruling *is, Error *error)
{
    bool moves = is->what == UMPIRE_MOVE;
    is->facing = SAME_FACING;
    if (moves ? !frontier_read_square(setup, words, "the square of the piece to move", &is->from, error)
              : !read_side(words, &is->side, error) ||
                    !read_number(words, "its number among the side's awaited pieces", 1, MOST_PIECES,
                                 &is->number, error))
        return false;
    if ((moves || words_left(words)) &&
        !frontier_read_square(setup, words, "the square to put it in", &is->square, error))
        return false;
    return (!words_left(words) || frontier_read_facing(setup, words, &is->facing, error)) &&
           read_end(words, error);
}

bool frontier_read_overruling(const Setup *setup, Words *words, Overruling *is, Error *error)
{
    words_accept(words, "umpire");
    if (!incidents_read_ruling(words, frontier_overruling_names, OVERRULINGS, &is->what, error))
        return false;
    if (is->what == UMPIRE_GROUND)
        return true;
    if (is->what == UMPIRE_MOVE || is->what == UMPIRE_ARRIVE)
        return read_journey(setup, words, is, error);
    if (is->what == UMPIRE_PLACE &&
        !(read_side(words, &is->side, error) && frontier_read_troop(setup, words, &is->troop, error)))
        return false;
    if (!frontier_read_square(setup, words, "the square", &is->square, error))
        return false;
    if ((is->what == UMPIRE_PLACE || is->what == UMPIRE_TURN) &&
        !frontier_read_facing(setup, words, &is->facing, error))
        return false;
    if (is->what == UMPIRE_REVEAL && !frontier_read_revealed(setup, words, &is->troop, error))
        return false;
    if (is->what == UMPIRE_STRENGTH &&
        !read_number(words, "the strength", 1, MOST_STRENGTH, &is->strength, error))
        return false;
    return (is->what != UMPIRE_HOLDER || read_holder(words, &is->side, error)) && read_end(words, error);
}
