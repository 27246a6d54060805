#include "games/frontier/rules/sight.h"

/* Walls along `from` and along `open` do not count. */
static bool hidden(const Setup *setup, const Position *position, Square from, Square to, Square open)
{
    const Ground *ground = setup->ground;
    int high = greater(ground[from].level, ground[to].level);
    int low = lesser(ground[from].level, ground[to].level);
    Touch touched[MOST_TOUCHED];
    int count = frontier_trace_line(setup, from, to, touched);
    for (int i = 1; i < count; i++) {
        Square square = touched[i].square;
        int level = ground[square].level;
        if (level >= high && (level > low || ground_is(setup, square, setup->hiding) ||
                              (position && occupied(position, square))))
            return true;
        for (uint64_t set = touched[i].sides & ground[square].walls; set; set = rest_of(set)) {
            Square behind = beside(setup, square, first_of(set));
            if (behind != from && behind != open && greater(level, ground[behind].level) >= high)
                return true;
        }
    }
    return false;
}

bool frontier_hidden(const Setup *setup, const Position *position, Square from, Square to)
{
    return hidden(setup, position, from, to, NOWHERE);
}

bool frontier_hidden_from_shooting(const Setup *setup, const Position *position, Square from, Square to)
{
    return hidden(setup, position, from, to, to);
}

bool frontier_over_wall(const Setup *setup, Square from, Square to)
{
    Touch touched[MOST_TOUCHED];
    int count = frontier_trace_line(setup, from, to, touched);
    for (int i = 0; i < count; i++)
        for (uint64_t set = touched[i].sides & setup->ground[touched[i].square].walls; set;
             set = rest_of(set))
            if (beside(setup, touched[i].square, first_of(set)) == to)
                return true;
    return false;
}
