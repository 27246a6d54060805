#include "games/frontier/rules/pieces.h"

#include "core/incidents/run.h"
#include "games/frontier/rules/marchers.h"

void frontier_set_troop(const Setup *setup, Position *position, int id, int troop)
{
    int side = side_of(id);
    position->pieces[id].troop = (uint8_t)troop;
    position->strengths[id] = setup->troops[troop].strength;
    if (is_gun(&setup->troops[troop]))
        position->guns[side] |= slot_bit(id);
    position->blinds[side] &= ~slot_bit(id);
    if (setup->troops[troop].blind)
        position->blinds[side] |= slot_bit(id);
}

int frontier_add_piece(const Setup *setup, Position *position, int side, int troop)
{
    int id = id_of(side, position->slots_used[side]++);
    frontier_set_troop(setup, position, id, troop);
    return id;
}

void frontier_follow_ground(const Scenario *scenario, State *state, Events *events)
{
    const Setup *setup = setup_of(scenario);
    Position *position = (Position *)state;
    /* A river line parts pieces that were in contact. */
    memset(position->cells, 0, cell_count(setup) * sizeof(Cell));
    for (int side = RED; side <= BLUE; side++)
        for (Slots set = position->standing[side]; set; set = rest_of(set)) {
            int id = first_id(side, set);
            stand_piece(setup, position, id, position->pieces[id].square, position->pieces[id].facing);
            if (ground_is(setup, position->pieces[id].square, BLOCKED))
                frontier_lose(setup, position, id, BY_EVENT, events);
        }
}

/* A fresh piece takes the lost one's place, if its column has a wave left. */
static void send_wave(const Setup *setup, Position *position, int lost, Events *events)
{
    Reserves *reserves = reserves_of(setup, position);
    const Column *column = frontier_column_of(setup, position, lost);
    int side = side_of(lost), number = reserves->marchers[lost].column;
    /* An umpire or an event may have used up the side's slots. */
    if (!column || reserves->waves[number - 1] == column->waves || position->slots_used[side] == MOST_PIECES)
        return;
    reserves->waves[number - 1]++;
    int id = frontier_add_piece(setup, position, side, position->pieces[lost].troop);
    position->waiting[side] |= slot_bit(id);
    reserves->marchers[id] =
        (Marcher){(uint16_t)(position->common.round + column->after), (uint8_t)number, 0};
    emit(events, setup, position, EVENT_WAVE, .id = id);
}

void frontier_lose(const Setup *setup, Position *position, int id, Cause cause, Events *events)
{
    int side = side_of(id);
    const Piece *piece = &position->pieces[id];
    lift_piece(setup, position, id);
    position->standing[side] &= ~slot_bit(id);
    position->hit[side] &= ~slot_bit(id);
    position->pinned[side] &= ~slot_bit(id);
    position->strengths[id] = 0;
    position->lost[side] |= slot_bit(id);
    position->loss_points[enemy_of(side)] += setup->troops[piece->troop].worth;
    if (side == position->common.mover)
        stand_down(position, id);
    if (setup->common.incidents)
        incidents_count(&setup->common, &position->common, WHEN_LOSES, side, piece->troop, 1);
    emit(events, setup, position, EVENT_REMOVAL, .id = id, .cause = cause);
    if (setup->column_count)
        send_wave(setup, position, id, events);
}
