/* The search for paths: for pieces too fast for a move table, for showing the way a piece goes, and for
   finding what is in the way of a move that is refused. */
#ifndef FRONTIER_RULES_PATHS_H
#define FRONTIER_RULES_PATHS_H

#include "games/frontier/rules/position.h"
#include "games/frontier/rules/routes.h"

/* How much of the rules a search obeys. */
typedef enum Obstacles { GROUND_ONLY, GROUND_AND_PIECES, ALL_OBSTACLES } Obstacles;

enum { UNREACHED = 255, BOUNDLESS = 250 /* an allowance */, LONGEST_PATH = BOUNDLESS + 1 };

typedef struct PathQuery {
    Square from;
    int side;
    const StepCosts *steps;
    int allowance; /* in halves */
    Obstacles obstacles;
} PathQuery;

/* The cheapest way into a square, and the facing of its last step. */
typedef struct Way {
    uint8_t spent, facing;
} Way;

typedef struct Reach {
    Square from;
    /* One way into a square may end the move where a dearer one would not, so each square has two. */
    struct {
        Way ending, passing;
    } ways[CELLS];
} Reach;

/* Whether a piece of `side` is kept out of the square by the piece in it. */
static inline bool barred(const Setup *setup, const Position *position, int side, Square square)
{
    return option(setup, OPTION_PASS_FRIENDS) ? side_at(position, enemy_of(side), square)
                                              : occupied(position, square);
}

/* Whether a step that way into the square ends the move: in an enemy's front, or head-on at an enemy. */
static inline bool halted(const Setup *setup, const Position *position, int side, Square square, int facing)
{
    return fronts_on(position, side, square) ||
           (engages(setup, position, side, square, facing) && !option(setup, OPTION_SIDESTEP));
}

static inline PathQuery path_query_of(const Setup *setup, const Position *position, int id)
{
    const Troop *troop = troop_of(setup, position, id);
    return (PathQuery){position->pieces[id].square, side_of(id), troop->steps, 2 * troop->move,
                       ALL_OBSTACLES};
}

/* Whether some path enters the square. It may be a friend's, if friends can be passed. */
static inline bool reached(const Reach *reach, Square square)
{
    return reach->ways[square].ending.spent != UNREACHED;
}

/* `position` may be NULL if only the ground is heeded. */
void frontier_find_paths(const Setup *setup, const Position *position, PathQuery query, Reach *reach);
/* The squares from the start to `to`, which is the start or was reached. Gives their number. */
int frontier_path(const Setup *setup, const Reach *reach, Square to, Square path[LONGEST_PATH]);

#endif
