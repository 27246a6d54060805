#include "games/frontier/rules/battle.h"

#include "games/frontier/rules/events.h"
#include "games/frontier/rules/movement.h"

Slots frontier_attackers(const Setup *setup, const Position *position, Square square)
{
    Slots attackers = 0;
    for (int facing = 0; facing < setup->grid.facings; facing++) {
        Square next = beside(setup, square, facing);
        int id = piece_at(position, next);
        if (side_at(position, position->common.mover, next) &&
            position->pieces[id].facing == opposite(setup, facing))
            attackers |= slot_bit(id);
    }
    return attackers & position->ready;
}

Fight frontier_fight(const Setup *setup, const Position *position, int leader)
{
    const Piece *piece = &position->pieces[leader];
    Square square = front_of(setup, position, leader);
    Fight fight = {leader, piece_at(position, square),
                   .attackers = frontier_attackers(setup, position, square)};
    unsigned flankers = fronts_on(position, side_of(leader), piece->square) & ~(1U << piece->facing);
    meet(setup, fighter_of(setup, position, leader), fighter_of(setup, position, fight.defender),
         size_of(flankers), size_of(fight.attackers & ~slot_bit(leader)), fight.encounters);
    for (int i = 0; i < 2; i++)
        fight.throws[i] = frontier_throw(setup, position, &fight.encounters[i]);
    return fight;
}

int frontier_bound_leader(const Setup *setup, const Position *position, Square square)
{
    int defender = piece_at(position, square);
    if (!engages(setup, position, side_of(defender), square, position->pieces[defender].facing))
        return NO_PIECE;
    int faced = piece_at(position, front_of(setup, position, defender));
    return frontier_attackers(setup, position, square) & slot_bit(faced) ? faced : NO_PIECE;
}

Slots frontier_leaders(const Setup *setup, const Position *position)
{
    int side = position->common.mover;
    Slots leaders = 0;
    for (Slots set = position->ready; set; set = rest_of(set)) {
        int id = first_id(side, set);
        if (!side_at(position, enemy_of(side), front_of(setup, position, id)))
            continue;
        int bound = frontier_bound_leader(setup, position, front_of(setup, position, id));
        if (bound == NO_PIECE || bound == id)
            leaders |= slot_bit(id);
    }
    return leaders;
}

int frontier_must_fight(const Setup *setup, const Position *position)
{
    int side = position->common.mover;
    for (Slots set = option(setup, OPTION_BATTLES) ? 0 : position->ready; set; set = rest_of(set)) {
        int id = first_id(side, set);
        if (engages(setup, position, side, position->pieces[id].square, position->pieces[id].facing))
            return id;
    }
    return NO_PIECE;
}

void frontier_attack(const Setup *setup, Position *position, Square square, Events *events)
{
    int leader = piece_at(position, square);
    frontier_face_attacker(setup, position, leader, events);
    position->subject = (uint8_t)leader;
    position->phase = PHASE_MELEE;
    Fight fight = frontier_fight(setup, position, leader);
    state_await_dice(&position->common, fight.throws[0].dice + fight.throws[1].dice);
    emit(events, setup, position, EVENT_ATTACK);
}

Strike frontier_roll_melee(const Setup *setup, Position *position, const uint8_t *faces, Events *events)
{
    Fight fight = frontier_fight(setup, position, position->subject);
    emit(events, setup, position, EVENT_MELEE, .faces = faces);
    position->ready &= ~fight.attackers;
    position->target = position->pieces[fight.attacker].square;
    position->reply = (Strike){frontier_throw_effect(&fight.throws[1], faces + fight.throws[0].dice),
                               position->pieces[fight.defender].square, (uint8_t)fight.attacker, BY_BATTLE};
    return (Strike){frontier_throw_effect(&fight.throws[0], faces), position->target, (uint8_t)fight.defender,
                    BY_BATTLE};
}

bool frontier_end_melee(const Setup *setup, Position *position)
{
    int id = position->subject;
    const Piece *leader = &position->pieces[id];
    bool steady = is_standing(position, id) && leader->square == position->target &&
                  !(position->pinned[side_of(id)] & slot_bit(id));
    position->target = NOWHERE;
    if (!steady || occupied(position, front_of(setup, position, id)) ||
        !may_advance(troop_of(setup, position, id), leader->square, leader->facing)) {
        position->subject = 0;
        return true;
    }
    position->phase = PHASE_ADVANCE;
    state_await_side(&position->common, position->common.mover);
    return false;
}

void frontier_follow_up(const Setup *setup, Position *position, bool advance, Events *events)
{
    int id = position->subject;
    if (advance)
        shift_piece(setup, position, id, front_of(setup, position, id), position->pieces[id].facing);
    position->subject = 0;
    emit(events, setup, position, advance ? EVENT_ADVANCE : EVENT_HOLD, .id = id);
}
