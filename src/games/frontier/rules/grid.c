/* All of it is whole-number geometry, so that a touched corner is exact. */
#include "games/frontier/rules/grid.h"

const Grid frontier_squares = {
    .name = "squares",
    .cell = "square",
    .straight = "along a row or column",
    .facings = 4,
    .steps = {{STRIDE, 1, -STRIDE, -1}, {STRIDE, 1, -STRIDE, -1}},
    .opposite = {2, 3, 0, 1},
    .axes = {{0, 4}, {4, 0}, {0, -4}, {-4, 0}},
    .facing_names = {"north", "east", "south", "west"},
    .facing_letters = {"n", "e", "s", "w"},
};

/* Columns b, d, f and so on have even indices, and stand half a hex further north. */
const Grid frontier_hexes = {
    .name = "hexes",
    .cell = "hex",
    .straight = "straight, in one of the six directions",
    .hexes = true,
    .facings = 6,
    .steps = {{STRIDE, STRIDE + 1, 1, -STRIDE, -1, STRIDE - 1},
              {STRIDE, 1, 1 - STRIDE, -STRIDE, -1 - STRIDE, -1}},
    .opposite = {3, 4, 5, 0, 1, 2},
    .axes = {{0, 2}, {3, 1}, {3, -1}, {0, -2}, {-3, -1}, {-3, 1}},
    .facing_names = {"north", "northeast", "southeast", "south", "southwest", "northwest"},
    .facing_letters = {"n", "ne", "se", "s", "sw", "nw"},
};

int frontier_facing_toward(const Setup *setup, Square from, Square to)
{
    /* North or south wins a tie. */
    int best = NORTH, most = halves_ahead(setup, from, NORTH, to);
    for (int facing = 1; facing < setup->grid.facings / 2; facing++) {
        int ahead = halves_ahead(setup, from, facing, to);
        if (abs(ahead) > abs(most)) {
            best = facing;
            most = ahead;
        }
    }
    return most < 0 ? opposite(setup, best) : best;
}

/* ---- A field of squares, rank by rank from the nearest ---- */

/* How many squares lie between the gun and each edge of the board. */
typedef struct Margins {
    int ahead, left, right;
} Margins;

static inline Margins margins_of(const Setup *setup, Gun gun)
{
    int x = x_of(gun.square);
    int y = y_of(gun.square);
    int toward[] = {setup->height - 1 - y, setup->width - 1 - x, y, x};
    return (Margins){lesser(toward[gun.facing], gun.range), toward[(gun.facing + 3) & 3],
                     toward[(gun.facing + 1) & 3]};
}

/* The squares of the field that lie equally far ahead, from left to right. */
typedef struct Rank {
    Square first;
    int step, count;
} Rank;

static inline Rank rank_of(Gun gun, Margins margins, int ahead)
{
    const int8_t *steps = frontier_squares.steps[0];
    int spread = lesser(ahead, gun.range - ahead);
    int left = lesser(spread, margins.left);
    int step = steps[(gun.facing + 1) & 3];
    return (Rank){gun.square + ahead * steps[gun.facing] - left * step, step,
                  left + 1 + lesser(spread, margins.right)};
}

/* ---- A field of hexes: so many steps to the left front, and so many to the right front ---- */

/* Columns east and half hexes north. */
typedef struct Offset {
    int east, north;
} Offset;

static const Offset hex_steps[] = {{0, 2}, {1, 1}, {1, -1}, {0, -2}, {-1, -1}, {-1, 1}};

/* NOWHERE if it is off the board. */
static Square hex_after(const Setup *setup, Square from, int first, int steps, int second, int more)
{
    int x = x_of(from) + steps * hex_steps[first].east + more * hex_steps[second].east;
    int north = hex_northing(from) + steps * hex_steps[first].north + more * hex_steps[second].north;
    return north >= 0 && on_board(setup, x, north / 2) ? square_at(x, north / 2) : NOWHERE;
}

static int hex_field_side(const Setup *setup, Gun gun)
{
    return lesser(gun.range, setup->width + setup->height) + 1;
}

bool frontier_has_field(const Setup *setup, Gun gun)
{
    return ground_is(setup, beside(setup, gun.square, gun.facing), ON_BOARD) ||
           in_field(setup, gun, beside(setup, gun.square, left_of(setup, gun.facing))) ||
           in_field(setup, gun, beside(setup, gun.square, right_of(setup, gun.facing)));
}

int frontier_field_indices(const Setup *setup, Gun gun)
{
    if (setup->grid.hexes)
        return hex_field_side(setup, gun) * hex_field_side(setup, gun) - 1;
    Margins margins = margins_of(setup, gun);
    int count = 0;
    for (int ahead = 1; ahead <= margins.ahead; ahead++)
        count += rank_of(gun, margins, ahead).count;
    return count;
}

Square frontier_field_square(const Setup *setup, Gun gun, int index)
{
    if (setup->grid.hexes) {
        int side = hex_field_side(setup, gun);
        return hex_after(setup, gun.square, left_of(setup, gun.facing), (index + 1) / side,
                         right_of(setup, gun.facing), (index + 1) % side);
    }
    Margins margins = margins_of(setup, gun);
    Rank rank = rank_of(gun, margins, 1);
    for (int ahead = 2; index >= rank.count; ahead++) {
        index -= rank.count;
        rank = rank_of(gun, margins, ahead);
    }
    return rank.first + index * rank.step;
}

int frontier_field(const Setup *setup, Gun gun, uint16_t squares[MOST_SQUARES])
{
    int count = 0;
    if (setup->grid.hexes) {
        for (int index = 0, end = frontier_field_indices(setup, gun); index < end; index++) {
            Square square = frontier_field_square(setup, gun, index);
            if (square != NOWHERE)
                squares[count++] = (uint16_t)square;
        }
        return count;
    }
    Margins margins = margins_of(setup, gun);
    for (int ahead = 1; ahead <= margins.ahead; ahead++) {
        Rank rank = rank_of(gun, margins, ahead);
        for (int i = 0; i < rank.count; i++)
            squares[count++] = (uint16_t)(rank.first + i * rank.step);
    }
    return count;
}

/* ---- Lines ---- */

/* The line between two centres runs `length` steps in one direction and `width`, no more, in the next. */
typedef struct Segment {
    int along, across; /* facings */
    int length, width;
} Segment;

static Segment line_of(const Setup *setup, Square from, Square to)
{
    Segment line = {.along = frontier_facing_toward(setup, from, to)};
    int left = left_of(setup, line.along), right = right_of(setup, line.along);
    line.across = halves_ahead(setup, from, right, to) >= halves_ahead(setup, from, left, to) ? right : left;
    int steps = distance(setup, from, to);
    /* A step across is half a step along on hexes, and none on squares. */
    line.width = (2 * steps - halves_ahead(setup, from, line.along, to)) / (setup->grid.hexes ? 1 : 2);
    line.length = steps - line.width;
    return line;
}

Square frontier_corner(const Setup *setup, Square from, Square to)
{
    if (!setup->grid.hexes)
        return square_at(x_of(from), y_of(to));
    Segment line = line_of(setup, from, to);
    Square corner = hex_after(setup, from, line.along, line.length, line.across, 0);
    return corner != NOWHERE ? corner : hex_after(setup, from, line.along, 0, line.across, line.width);
}

/* The sides of a square that the line touches, of the two that face `to`. `offset` is as in
 * frontier_trace_line. */
static unsigned square_sides(Segment line, int i, int j, int offset)
{
    return (unsigned)(i < line.length && abs(2 * offset - line.width) <= line.length) << line.along |
           (unsigned)(j < line.width && abs(2 * offset + line.length) <= line.width) << line.across;
}

/* Likewise for a hex. Each corner is the mean of three centres, so its offset is a third of their sum. */
static unsigned hex_sides(const Setup *setup, Segment line, int offset, bool first)
{
    int turn = line.across == right_of(setup, line.along) ? 1 : 5;
    const int steps[] = {-line.width, line.length,  line.length + line.width,
                         line.width,  -line.length, -line.length - line.width};
    unsigned sides = 0;
    for (int side = 0; side < (first ? 2 : 6); side++) {
        int before = 3 * offset + steps[side] + steps[(side + 5) % 6];
        int after = 3 * offset + steps[side] + steps[(side + 1) % 6];
        sides |= (unsigned)(before * after <= 0) << (line.along + side * turn) % 6;
    }
    return sides;
}

int frontier_trace_line(const Setup *setup, Square from, Square to, Touch touched[MOST_TOUCHED])
{
    Segment line = line_of(setup, from, to);
    bool hexes = setup->grid.hexes;
    /* The greatest offset at which the line still touches a corner. */
    int reach = hexes ? (2 * line.length + line.width) / 3 : (line.length + line.width) / 2;
    int count = 0;
    for (int i = 0, first = 0; i <= line.length; i++)
        for (int j = first; j <= line.width; j++) {
            /* How far the centre lies to one side of the line, in units that keep it whole. */
            int offset = j * line.length - i * line.width;
            if (offset > reach || (i == line.length && j == line.width))
                break;
            if (offset < -reach) {
                first = j + 1;
                continue;
            }
            const int8_t *steps = frontier_squares.steps[0];
            Square square = hexes ? hex_after(setup, from, line.along, i, line.across, j)
                                  : from + i * steps[line.along] + j * steps[line.across];
            Touch *touch = &touched[count];
            *touch = (Touch){(uint16_t)square, 0};
            if (setup->ground[square].walls)
                touch->sides = (uint8_t)(hexes ? hex_sides(setup, line, offset, square == from)
                                               : square_sides(line, i, j, offset));
            count += square != NOWHERE;
        }
    return count;
}
