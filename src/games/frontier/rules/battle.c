#include "games/frontier/rules/battle.h"

#include "games/frontier/rules/movement.h"
#include "games/frontier/rules/pieces.h"

Slots frontier_attackers(const Position *position, Square square)
{
    Slots attackers = 0;
    for (int facing = 0; facing < FACINGS; facing++) {
        Square next = beside(square, facing);
        int id = piece_at(position, next);
        if (side_at(position, position->common.mover, next) &&
            position->pieces[id].facing == opposite(facing))
            attackers |= slot_bit(id);
    }
    return attackers & position->ready;
}

Fight frontier_fight(const Setup *setup, const Position *position, int leader)
{
    const Piece *piece = &position->pieces[leader];
    Square square = front_of(position, leader);
    Fight fight = {leader, piece_at(position, square), .attackers = frontier_attackers(position, square)};
    unsigned flankers = fronts_on(position, side_of(leader), piece->square) & ~(1U << piece->facing);
    fight.powers = powers_of(setup, (Clash){.attacker = troop_of(setup, position, leader),
                                            .defender = troop_of(setup, position, fight.defender),
                                            .from = piece->square,
                                            .facing = piece->facing,
                                            .flankers = size_of(flankers),
                                            .supporters = size_of(fight.attackers & ~slot_bit(leader))});
    return fight;
}

int frontier_bound_leader(const Setup *setup, const Position *position, Square square)
{
    int defender = piece_at(position, square);
    if (!engages(setup, position, side_of(defender), square, position->pieces[defender].facing))
        return NO_PIECE;
    int faced = piece_at(position, front_of(position, defender));
    return frontier_attackers(position, square) & slot_bit(faced) ? faced : NO_PIECE;
}

Slots frontier_leaders(const Setup *setup, const Position *position)
{
    int side = position->common.mover;
    Slots leaders = 0;
    for (Slots set = position->ready; set; set = rest_of(set)) {
        int id = first_id(side, set);
        if (!side_at(position, enemy_of(side), front_of(position, id)))
            continue;
        int bound = frontier_bound_leader(setup, position, front_of(position, id));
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
    state_await_dice(&position->common, 2);
    emit(events, setup, position, EVENT_ATTACK);
}

bool frontier_roll_melee(const Setup *setup, Position *position, const uint8_t *faces, Events *events)
{
    Fight fight = frontier_fight(setup, position, position->subject);
    const Piece *leader = &position->pieces[fight.attacker];
    bool defender_lost = strikes(fight.powers.attacker, faces[0]);
    bool attacker_lost = strikes(fight.powers.defender, faces[1]);
    emit(events, setup, position, EVENT_MELEE, .faces = faces);
    position->ready &= ~fight.attackers;
    if (defender_lost)
        frontier_lose(setup, position, fight.defender, BY_BATTLE, events);
    if (attacker_lost)
        frontier_lose(setup, position, fight.attacker, BY_BATTLE, events);
    if (!defender_lost || attacker_lost ||
        !may_advance(setup, &setup->troops[leader->troop], leader->square, leader->facing)) {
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
        shift_piece(setup, position, id, front_of(position, id), position->pieces[id].facing);
    position->subject = 0;
    emit(events, setup, position, advance ? EVENT_ADVANCE : EVENT_HOLD, .id = id);
}
