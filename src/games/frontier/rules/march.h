/* The search for paths: for pieces too fast to chart, for showing the way a piece goes, and for finding what
   is in the way of a move that is refused. */
#ifndef FRONTIER_RULES_MARCH_H
#define FRONTIER_RULES_MARCH_H

#include "games/frontier/rules/position.h"

/* How much of the rules a search obeys. */
typedef enum Heed { HEED_GROUND, HEED_PIECES, HEED_ALL } Heed;

enum { UNREACHED = 255, BOUNDLESS = 250 /* an allowance */, LONGEST_PATH = BOUNDLESS + 1 };

typedef struct March {
    Square from;
    int side, footing;
    int allowance; /* in halves */
    Heed heed;
} March;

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

static inline March march_of(const Setup *setup, const Position *position, int id)
{
    const Troop *troop = troop_of(setup, position, id);
    return (March){position->pieces[id].square, side_of(id), troop->footing, 2 * troop->move, HEED_ALL};
}

/* Whether some path enters the square. It may be a friend's, if friends can be passed. */
static inline bool reached(const Reach *reach, Square square)
{
    return reach->ways[square].ending.spent != UNREACHED;
}

/* `position` may be NULL if only the ground is heeded. */
void frontier_march(const Setup *setup, const Position *position, March march, Reach *reach);
/* The squares from the start to `to`, which is the start or was reached. Gives their number. */
int frontier_path(const Reach *reach, Square to, Square path[LONGEST_PATH]);

#endif
