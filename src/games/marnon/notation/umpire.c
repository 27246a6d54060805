/* Reads the umpire's overrulings. */
#include "core/incidents/umpire.h"
#include "games/marnon/notation/house.h"
#include "games/marnon/notation/notation.h"

/* Above all that 999 turns of the most dice for funds can save. */
enum { MOST_UMPIRE_FUNDS = 99999 };

static bool read_garrison(Words *words, Overruling *ruling, Error *error)
{
    ruling->side = NOBODY;
    return marnon_read_troops(words, "a neutral garrison", &ruling->force.troops, error) &&
           (ruling->force.troops || refuse(error, "name at least one figure"));
}

static bool read_berths(const Setup *setup, Words *words, Overruling *ruling, Error *error)
{
    if (!marnon_read_area(setup, words, &ruling->from, error) ||
        !marnon_read_area(setup, words, &ruling->area, error))
        return false;
    if (crossing_between(setup, ruling->from, ruling->area) < 0)
        return refuse(error, "there is no sea crossing between %s and %s", area_name(setup, ruling->from),
                      area_name(setup, ruling->area));
    return read_number(words, "the troops that may still cross", 0, MOST_OF_A_KIND, &ruling->berths, error);
}

/* The leaders' names are those of the side whose figures stand there. */
static bool read_removal(const Setup *setup, const Position *position, Words *words, Overruling *ruling,
                         Error *error)
{
    if (!marnon_read_area(setup, words, &ruling->area, error))
        return false;
    ruling->side = position->side[ruling->area];
    if (has_neutrals(position, ruling->area))
        return read_garrison(words, ruling, error);
    if (ruling->side == NOBODY)
        return refuse(error, "there are no figures in %s to remove", area_name(setup, ruling->area));
    return marnon_read_force(setup, ruling->side, words, &ruling->force, error);
}

static bool read_holder(const Setup *setup, Words *words, Overruling *ruling, Error *error)
{
    static const char *const holders[] = {"nobody", "red", "blue"};
    int choice;
    if (!marnon_read_area(setup, words, &ruling->area, error) ||
        !read_choice(words, "the holder", holders, COUNT_OF(holders), &choice, error))
        return false;
    ruling->side = NOBODY + choice;
    return true;
}

bool marnon_read_overruling(const Setup *setup, const Position *position, Words *words, Overruling *ruling,
                            Error *error)
{
    static const char *const directive[] = {"umpire"};
    static const char *const kinds[] = {"place",   "remove",   "funds", "holder",
                                        "neutral", "crossing", "ground"};
    int kind;
    if (!read_choice(words, "a directive", directive, 1, &kind, error) ||
        !incidents_read_ruling(words, kinds, COUNT_OF(kinds), &kind, error))
        return false;
    *ruling = (Overruling){.kind = (OverrulingKind)kind};
    if (kind == UMPIRE_REMOVE)
        return read_removal(setup, position, words, ruling, error);
    if (kind == UMPIRE_HOLDER)
        return read_holder(setup, words, ruling, error);
    if (kind == UMPIRE_NEUTRAL)
        return marnon_read_area(setup, words, &ruling->area, error) && read_garrison(words, ruling, error);
    if (!read_side(words, &ruling->side, error))
        return false;
    if (kind == UMPIRE_CROSSING)
        return read_berths(setup, words, ruling, error);
    if (kind == UMPIRE_FUNDS)
        return read_number(words, "the funds", 0, MOST_UMPIRE_FUNDS, &ruling->funds, error);
    return marnon_read_area(setup, words, &ruling->area, error) &&
           marnon_read_force(setup, ruling->side, words, &ruling->force, error);
}
