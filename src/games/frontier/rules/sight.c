/* Whether a square is hidden from a gun. All of it is whole-number geometry, so a touched corner is exact. */
#include "games/frontier/rules/fire.h"

/* The line between two centres, turned so that it runs `length` squares along and no more than that across.
 */
typedef struct Sight {
    const Setup *setup;
    const Position *position;
    Square from, to;
    int along, across; /* facings */
    int length, width;
    int high, low;
} Sight;

static Sight sight_of(const Setup *setup, const Position *position, Square from, Square to)
{
    Sight sight = {setup, position, from, to, .along = facing_toward(from, to)};
    int right = right_of(sight.along);
    sight.across = ahead_by(from, right, to) >= 0 ? right : opposite(right);
    sight.length = ahead_by(from, sight.along, to);
    sight.width = ahead_by(from, sight.across, to);
    sight.high = greater(setup->ground[from].level, setup->ground[to].level);
    sight.low = lesser(setup->ground[from].level, setup->ground[to].level);
    return sight;
}

static bool square_hides(const Sight *sight, Square square)
{
    const Ground *ground = &sight->setup->ground[square];
    if (square == sight->from || square == sight->to || ground->level < sight->high)
        return false;
    return ground->level > sight->low || (ground->kind & (WOOD | TOWN)) ||
           (sight->position && occupied(sight->position, square));
}

/* For a side of the square that the line touches. */
static bool wall_hides(const Sight *sight, Square square, int facing)
{
    const Ground *ground = sight->setup->ground;
    return has(ground[square].walls, facing) && square != sight->from &&
           greater(ground[square].level, ground[beside(square, facing)].level) >= sight->high;
}

/* The square that lies `i` along and `j` across, and the two of its sides that face the target. `offset` is
   twice its centre's distance from the line, times the line's length. */
static bool hides(const Sight *sight, int i, int j, int offset)
{
    Square square = sight->from + i * step_of(sight->along) + j * step_of(sight->across);
    if (square_hides(sight, square))
        return true;
    if (!sight->setup->ground[square].walls)
        return false;
    return (i < sight->length && abs(offset - sight->width) <= sight->length &&
            wall_hides(sight, square, sight->along)) ||
           (j < sight->width && abs(offset + sight->length) <= sight->width &&
            wall_hides(sight, square, sight->across));
}

bool frontier_hidden(const Setup *setup, const Position *position, Square from, Square to)
{
    Sight sight = sight_of(setup, position, from, to);
    int touching = sight.length + sight.width;
    int first = 0;
    for (int i = 0; i <= sight.length; i++)
        for (int j = first; j <= sight.width; j++) {
            int offset = 2 * (j * sight.length - i * sight.width);
            if (offset > touching)
                break;
            if (offset < -touching)
                first = j + 1;
            else if (hides(&sight, i, j, offset))
                return true;
        }
    return false;
}
