/* Where a piece may go. Rulebook: "Movement". */
#ifndef FRONTIER_RULES_MOVEMENT_H
#define FRONTIER_RULES_MOVEMENT_H

#include "games/frontier/rules/decision.h"
#include "games/frontier/rules/paths.h"

/* A piece in contact breaks it by any move but a turn toward an enemy that engages it. An exhausted side's
   pieces all move as if they were in contact. */
static inline bool breaks_contact(const Setup *setup, const Position *position, int id, Square to)
{
    Square from = position->pieces[id].square;
    return (in_contact(setup, position, id) || position->exhausted[side_of(id)]) &&
           (to != from || !fronts_on(position, side_of(id), from));
}

/* The facings in which the piece may end a move in `to`, supposing that it can get there. */
static inline unsigned ending_facings(const Setup *setup, const Position *position, int id, Square to)
{
    const Piece *piece = &position->pieces[id];
    unsigned fronts = fronts_on(position, side_of(id), to);
    unsigned facings = fronts ? fronts : any_facing(setup);
    if (breaks_contact(setup, position, id, to))
        facings = fronts ? 0 : any_facing(setup) & ~engaging_facings(setup, position, side_of(id), to);
    return facings & ~((unsigned)(to == piece->square) << piece->facing);
}

static inline const MoveTable *move_table_of(const Setup *setup, const Position *position, int id)
{
    return &troop_of(setup, position, id)->move_tables[position->pieces[id].square];
}

static inline bool route_open(const Setup *setup, const Position *position, int id, Route route)
{
    Square square = position->pieces[id].square;
    for (; route != ARRIVED; route >>= 3) {
        int facing = route & 7;
        square = beside(setup, square, facing);
        if (barred(setup, position, side_of(id), square) ||
            halted(setup, position, side_of(id), square, facing))
            return false;
    }
    return true;
}

/* Whether any path leads the piece to `to`, by searching. */
bool frontier_path_exists(const Setup *setup, const Position *position, int id, Square to);

/* Whether the piece can get to a destination in its move table, and find room there. */
static inline bool destination_open(const Setup *setup, const Position *position, int id,
                                    const Destination *destination)
{
    if (occupied(position, destination->square))
        return destination->square == position->pieces[id].square;
    for (int i = 0; i < ROUTES_KEPT && destination->routes[i] != NO_ROUTE; i++)
        if (route_open(setup, position, id, destination->routes[i]))
            return true;
    return destination->more && frontier_path_exists(setup, position, id, destination->square);
}

static inline bool may_move(const Setup *setup, const Position *position, int id,
                            const Destination *destination, int facing)
{
    return destination_open(setup, position, id, destination) &&
           has(ending_facings(setup, position, id, destination->square), facing);
}

/* The points that the piece would score by leaving the board as its move, or -1 if it cannot. */
static inline int leaving_points(const Setup *setup, const Position *position, int id)
{
    const Piece *piece = &position->pieces[id];
    int points = exit_points(setup, side_of(id), piece->troop, piece->square);
    return points < 0 || in_contact(setup, position, id) ? -1 : points;
}

/* A square in which a piece may end its move or be set, with the facings that it may have there. */
typedef struct Stop {
    uint16_t square, facings;
} Stop;

/* The squares that a piece of either side could get to and find room in, its own among them. */
int frontier_open_squares(const Setup *setup, const Position *position, int id,
                          uint16_t squares[MOST_SQUARES]);
/* Every stop of a piece of either side, as if it were now its move. Gives their number. */
int frontier_stops(const Setup *setup, const Position *position, int id, Stop stops[MOST_SQUARES]);
bool frontier_move_legal(const Setup *setup, const Position *position, int id, Square to, int facing);

void frontier_move(const Setup *setup, Position *position, Decision move, Events *events);
void frontier_leave(const Setup *setup, Position *position, Square square, Events *events);
void frontier_rally(const Setup *setup, Position *position, Square square, Events *events);
/* Turns an enemy to face its attacker, if it does not already and the options let it. */
void frontier_face_attacker(const Setup *setup, Position *position, int attacker, Events *events);

#endif
