/* Squares or hexes: neighbours, distance, arcs and lines. No other file asks which grid a battle is on. */
#ifndef FRONTIER_RULES_GRID_H
#define FRONTIER_RULES_GRID_H

#include "games/frontier/rules/setup.h"

extern const Grid frontier_squares, frontier_hexes;

/* The set of all facings. */
static inline unsigned any_facing(const Setup *setup)
{
    return (1U << setup->grid.facings) - 1;
}

static inline const char *facing_name(const Setup *setup, int facing)
{
    return setup->grid.facing_names[facing];
}

static inline int opposite(const Setup *setup, int facing)
{
    return setup->grid.opposite[facing];
}

static inline int right_of(const Setup *setup, int facing)
{
    return facing + 1 == setup->grid.facings ? 0 : facing + 1;
}

static inline int left_of(const Setup *setup, int facing)
{
    return (facing ? facing : setup->grid.facings) - 1;
}

static inline Square beside(const Setup *setup, Square square, int facing)
{
    return square + setup->grid.steps[square & 1][facing];
}

/* How far north a hex's centre lies, in half hexes. */
static inline int hex_northing(Square square)
{
    return 2 * y_of(square) + (x_of(square) & 1);
}

/* The number of steps. */
static inline int distance(const Setup *setup, Square a, Square b)
{
    int across = abs(x_of(a) - x_of(b));
    if (!setup->grid.hexes)
        return across + abs(y_of(a) - y_of(b));
    return greater(across, (across + abs(hex_northing(a) - hex_northing(b))) / 2);
}

/* How far `to` lies in that direction from `from`, in half steps; negative if it lies behind. */
static inline int halves_ahead(const Setup *setup, Square from, int facing, Square to)
{
    const int8_t *axis = setup->grid.axes[facing];
    int north = setup->grid.hexes ? hex_northing(to) - hex_northing(from) : y_of(to) - y_of(from);
    return (axis[0] * (x_of(to) - x_of(from)) + axis[1] * north) / 2;
}

/* Whether `to` lies no further to the side than a piece at `from` can fire, at any range. */
static inline bool in_arc(const Setup *setup, Square from, int facing, Square to)
{
    return to != from && halves_ahead(setup, from, facing, to) >= distance(setup, from, to);
}

/* The facing that points most nearly at `to`. */
int frontier_facing_toward(const Setup *setup, Square from, Square to);

/* ---- Fields of fire ---- */

/* Where a gun or a piece that shoots stands, or might stand. */
typedef struct Gun {
    Square square;
    int facing, range;
} Gun;

static inline bool in_field(const Setup *setup, Gun gun, Square square)
{
    return ground_is(setup, square, ON_BOARD) && distance(setup, gun.square, square) <= gun.range &&
           in_arc(setup, gun.square, gun.facing, square);
}

bool frontier_has_field(const Setup *setup, Gun gun);
/* Lists the field. Gives the number of its squares. */
int frontier_field(const Setup *setup, Gun gun, uint16_t squares[MOST_SQUARES]);
/* Each square of the field has one index below this. Any other index gives NOWHERE. */
int frontier_field_indices(const Setup *setup, Gun gun);
Square frontier_field_square(const Setup *setup, Gun gun, int index);

/* ---- Lines ---- */

/* Where a shortest way of two straight legs turns. */
Square frontier_corner(const Setup *setup, Square from, Square to);

enum { MOST_TOUCHED = 3 * LONGEST_SIDE };

typedef struct Touch {
    uint16_t square;
    uint8_t sides; /* a set of facings */
} Touch;

/* The squares that the line between two centres touches, even at a corner, `from` first and without `to`.
   Each side that it touches is given with one of its two squares, or both, if that square has walls. Gives
   their number. */
int frontier_trace_line(const Setup *setup, Square from, Square to, Touch touched[MOST_TOUCHED]);

#endif
