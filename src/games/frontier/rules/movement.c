#include "games/frontier/rules/movement.h"

#include "games/frontier/rules/march.h"
#include "games/frontier/show/tell.h"

bool frontier_path_exists(const Setup *setup, const Position *position, int id, Square to)
{
    March march = march_of(setup, position, id);
    if (distance(march.from, to) > march.allowance)
        return false;
    Reach reach;
    frontier_march(setup, position, march, &reach);
    return reached(&reach, to);
}

/* One search serves for all the squares of an ambit that has no routes. */
static int search_squares(const Setup *setup, const Position *position, int id, uint16_t *squares)
{
    const Ambit *ambit = ambit_of(setup, position, id);
    Reach reach;
    int count = 0;
    frontier_march(setup, position, march_of(setup, position, id), &reach);
    for (int i = 0; i < ambit->count; i++) {
        Square square = ambit->goals[i].square;
        if (square == reach.from || (reached(&reach, square) && !occupied(position, square)))
            squares[count++] = (uint16_t)square;
    }
    return count;
}

int frontier_open_squares(const Setup *setup, const Position *position, int id,
                          uint16_t squares[MOST_SQUARES])
{
    const Ambit *ambit = ambit_of(setup, position, id);
    if (!ambit->charted)
        return search_squares(setup, position, id, squares);
    int count = 0;
    for (int i = 0; i < ambit->count; i++)
        if (goal_open(setup, position, id, &ambit->goals[i]))
            squares[count++] = ambit->goals[i].square;
    return count;
}

int frontier_stops(const Setup *setup, const Position *position, int id, Stop stops[MOST_SQUARES])
{
    uint16_t squares[MOST_SQUARES];
    int open = frontier_open_squares(setup, position, id, squares);
    int count = 0;
    for (int i = 0; i < open; i++) {
        stops[count] = (Stop){squares[i], (uint16_t)ending_facings(setup, position, id, squares[i])};
        count += stops[count].facings != 0;
    }
    return count;
}

bool frontier_move_legal(const Setup *setup, const Position *position, int id, Square to, int facing)
{
    const Ambit *ambit = ambit_of(setup, position, id);
    for (int i = 0; i < ambit->count; i++)
        if (ambit->goals[i].square == to)
            return may_move(setup, position, id, &ambit->goals[i], facing);
    return false;
}

void frontier_face_attacker(const Setup *setup, Position *position, int attacker, Events *events)
{
    Square square = front_of(position, attacker);
    int enemy = piece_at(position, square);
    int faced = position->pieces[enemy].facing;
    int facing = opposite(position->pieces[attacker].facing);
    if (faced == facing)
        return;
    shift_piece(setup, position, enemy, square, facing);
    if (events_told(events))
        frontier_tell_face(setup, position, enemy, faced, events);
}

void frontier_move(const Setup *setup, Position *position, Decision move, Events *events)
{
    int id = piece_at(position, move.from);
    if (events_told(events))
        frontier_tell_move(setup, position, move, events);
    if (breaks_contact(setup, position, id, move.to))
        position->ready &= ~slot_bit(id);
    position->fresh &= ~slot_bit(id);
    shift_piece(setup, position, id, move.to, move.facing);
    if (engages(setup, position, side_of(id), move.to, move.facing))
        frontier_face_attacker(setup, position, id, events);
}

void frontier_leave(const Setup *setup, Position *position, Square square, Events *events)
{
    int id = piece_at(position, square);
    int side = side_of(id);
    int points = leaving_points(setup, position, id);
    if (events_told(events))
        frontier_tell_leave(setup, position, id, points, events);
    lift_piece(position, id);
    position->standing[side] &= ~slot_bit(id);
    position->fresh &= ~slot_bit(id);
    position->ready &= ~slot_bit(id);
    position->left[side] |= slot_bit(id);
    position->exit_points[side] += (uint16_t)points;
}
