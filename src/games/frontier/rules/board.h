/* How squares are numbered, and sets of facings or of pieces. "Square" stands for a hex too. */
#ifndef FRONTIER_RULES_BOARD_H
#define FRONTIER_RULES_BOARD_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* An index into a grid of fixed width with a margin all round, so that every square of any board has all its
 * neighbours and a step is one addition. */
typedef int Square;

enum { LONGEST_SIDE = 26, MOST_SQUARES = 26 * 26, STRIDE = 32, CELLS = 28 * STRIDE, NOWHERE = 0 };

/* Facings are numbered clockwise. A set of facings has a bit for each. */
enum { NORTH, MOST_FACINGS = 6 };

/* What differs between squares and hexes. grid.h has the functions that read it. */
typedef struct Grid {
    int facings;
    int8_t steps[2][MOST_FACINGS]; /* to each neighbour, from an even index and from an odd one */
    uint8_t opposite[MOST_FACINGS];
    int8_t axes[MOST_FACINGS][2]; /* the quarter steps ahead that a move east, or north, makes good */
    bool hexes;
    const char *straight;    /* how a straight line runs */
    const char *name, *cell; /* "hexes", "hex" */
    const char *facing_names[MOST_FACINGS], *facing_letters[MOST_FACINGS];
} Grid;

/* `x` and `y` count from 0 at a1. */
static inline Square square_at(int x, int y)
{
    return (y + 1) * STRIDE + x + 1;
}

static inline int x_of(Square square)
{
    return (int)((unsigned)square % STRIDE) - 1;
}

static inline int y_of(Square square)
{
    return (int)((unsigned)square / STRIDE) - 1;
}

static inline int lesser(int a, int b)
{
    return a < b ? a : b;
}

static inline int greater(int a, int b)
{
    return a > b ? a : b;
}

/* ---- Sets of facings or of one side's pieces ---- */

static inline bool has(uint64_t set, int member)
{
    return set >> member & 1;
}

static inline int size_of(uint64_t set)
{
    return __builtin_popcountll(set);
}

/* The set may not be empty. */
static inline int first_of(uint64_t set)
{
    return __builtin_ctzll(set);
}

static inline uint64_t rest_of(uint64_t set)
{
    return set & (set - 1);
}

#endif
