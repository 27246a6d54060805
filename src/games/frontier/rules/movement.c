#include "games/frontier/rules/movement.h"

#include "core/incidents/run.h"
#include "games/frontier/rules/pieces.h"

bool frontier_path_exists(const Setup *setup, const Position *position, int id, Square to)
{
    PathQuery query = path_query_of(setup, position, id);
    if (distance(setup, query.from, to) > query.allowance)
        return false;
    Reach reach;
    frontier_find_paths(setup, position, query, &reach);
    return reached(&reach, to);
}

/* One search serves for all the squares of a move table that has no routes. */
static int search_squares(const Setup *setup, const Position *position, int id, uint16_t *squares)
{
    const MoveTable *moves = move_table_of(setup, position, id);
    Reach reach;
    int count = 0;
    frontier_find_paths(setup, position, path_query_of(setup, position, id), &reach);
    for (int i = 0; i < moves->count; i++) {
        Square square = moves->destinations[i].square;
        if (square == reach.from || (reached(&reach, square) && !occupied(position, square)))
            squares[count++] = (uint16_t)square;
    }
    return count;
}

int frontier_open_squares(const Setup *setup, const Position *position, int id,
                          uint16_t squares[MOST_SQUARES])
{
    const MoveTable *moves = move_table_of(setup, position, id);
    if (!moves->has_routes)
        return search_squares(setup, position, id, squares);
    int count = 0;
    for (int i = 0; i < moves->count; i++)
        if (destination_open(setup, position, id, &moves->destinations[i]))
            squares[count++] = moves->destinations[i].square;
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
    const MoveTable *moves = move_table_of(setup, position, id);
    for (int i = 0; i < moves->count; i++)
        if (moves->destinations[i].square == to)
            return may_move(setup, position, id, &moves->destinations[i], facing);
    return false;
}

void frontier_face_attacker(const Setup *setup, Position *position, int attacker, Events *events)
{
    Square square = front_of(setup, position, attacker);
    int enemy = piece_at(position, square);
    int faced = position->pieces[enemy].facing;
    int facing = opposite(setup, position->pieces[attacker].facing);
    if (faced == facing || option(setup, OPTION_TURNING))
        return;
    shift_piece(setup, position, enemy, square, facing);
    emit(events, setup, position, EVENT_FACE, .id = enemy, .before = faced);
}

void frontier_move(const Setup *setup, Position *position, Decision move, Events *events)
{
    int id = piece_at(position, move.from);
    emit(events, setup, position, EVENT_MOVE, .decision = move);
    if (breaks_contact(setup, position, id, move.to))
        position->ready &= ~slot_bit(id);
    if (option(setup, OPTION_SHOOTING))
        position->loaded &= ~slot_bit(id);
    position->fresh &= ~slot_bit(id);
    position->moved |= slot_bit(id);
    activate(position, id);
    shift_piece(setup, position, id, move.to, move.facing);
    if (engages(setup, position, side_of(id), move.to, move.facing))
        frontier_face_attacker(setup, position, id, events);
}

void frontier_leave(const Setup *setup, Position *position, Square square, Events *events)
{
    int id = piece_at(position, square);
    int side = side_of(id);
    int points = leaving_points(setup, position, id);
    emit(events, setup, position, EVENT_LEAVE, .id = id, .points = points);
    lift_piece(setup, position, id);
    position->standing[side] &= ~slot_bit(id);
    activate(position, id);
    stand_down(position, id);
    position->left[side] |= slot_bit(id);
    position->exit_points[side] += (uint16_t)points;
    incidents_count(&setup->common, &position->common, WHEN_LEAVES, side, position->pieces[id].troop, 1);
}

void frontier_rally(const Setup *setup, Position *position, Square square, Events *events)
{
    int id = piece_at(position, square);
    position->pinned[side_of(id)] &= ~slot_bit(id);
    activate(position, id);
    emit(events, setup, position, EVENT_RALLY, .id = id);
}
