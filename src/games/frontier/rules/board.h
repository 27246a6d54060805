/* Squares, facings and the arithmetic between them. */
#ifndef FRONTIER_RULES_BOARD_H
#define FRONTIER_RULES_BOARD_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* An index into a grid of fixed width with a margin all round, so that every square of any board has four
   neighbours and a step is one addition. */
typedef int Square;

enum { LONGEST_SIDE = 26, MOST_SQUARES = 26 * 26, STRIDE = 32, CELLS = 28 * STRIDE, NOWHERE = 0 };

/* Clockwise. A set of facings has a bit for each. */
enum { NORTH, EAST, SOUTH, WEST, FACINGS, ANY_FACING = 15 };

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

static inline int opposite(int facing)
{
    return facing ^ 2;
}

static inline int right_of(int facing)
{
    return (facing + 1) & 3;
}

static inline int step_of(int facing)
{
    static const int8_t steps[FACINGS] = {STRIDE, 1, -STRIDE, -1};
    return steps[facing];
}

static inline Square beside(Square square, int facing)
{
    return square + step_of(facing);
}

/* Counted across sides. */
static inline int distance(Square a, Square b)
{
    return abs(x_of(a) - x_of(b)) + abs(y_of(a) - y_of(b));
}

/* How far `to` lies in that direction from `from`; negative if it lies behind. */
static inline int ahead_by(Square from, int facing, Square to)
{
    int along = facing & 1 ? x_of(to) - x_of(from) : y_of(to) - y_of(from);
    return facing & 2 ? -along : along;
}

/* The facing that points most nearly at `to`. */
static inline int facing_toward(Square from, Square to)
{
    int dx = x_of(to) - x_of(from);
    int dy = y_of(to) - y_of(from);
    if (abs(dx) > abs(dy))
        return dx > 0 ? EAST : WEST;
    return dy < 0 ? SOUTH : NORTH;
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
