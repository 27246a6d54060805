/* Reads an umpire's overruling. */
#include "games/frontier/notation/notation.h"

const char *const frontier_overruling_names[OVERRULINGS] = {"place",    "remove", "turn",  "holder",
                                                            "strength", "pin",    "unpin", "ground"};

static bool read_holder(Words *words, int *side, Error *error)
{
    static const char *const holders[] = {"red", "blue", "nobody"};
    if (!read_choice(words, "the holder", holders, COUNT_OF(holders), side, error))
        return false;
    *side = *side > BLUE ? NOBODY : *side;
    return true;
}

bool frontier_read_overruling(const Setup *setup, Words *words, Overruling *is, Error *error)
{
    words_accept(words, "umpire");
    if (!read_choice(words, "what the umpire does", frontier_overruling_names, OVERRULINGS, &is->what, error))
        return false;
    if (is->what == UMPIRE_GROUND)
        return true;
    if (is->what == UMPIRE_PLACE &&
        !(read_side(words, &is->side, error) && frontier_read_troop(setup, words, &is->troop, error)))
        return false;
    if (!frontier_read_square(setup, words, "the square", &is->square, error))
        return false;
    if ((is->what == UMPIRE_PLACE || is->what == UMPIRE_TURN) &&
        !frontier_read_facing(setup, words, &is->facing, error))
        return false;
    if (is->what == UMPIRE_STRENGTH &&
        !read_number(words, "the strength", 1, MOST_STRENGTH, &is->strength, error))
        return false;
    return (is->what != UMPIRE_HOLDER || read_holder(words, &is->side, error)) && read_end(words, error);
}
