#include "games/frontier/rules/shooting.h"

#include "games/frontier/rules/pieces.h"
#include "games/frontier/rules/sight.h"

ShotBar frontier_shot_bar(const Setup *setup, const Position *position, const Encounter *shot, Throw *throw)
{
    const Fighter *own = &shot->own;
    Square target = shot->enemy.square;
    if (shot->enemy.troop->blind)
        return SHOT_AT_BLIND;
    if (distance(setup, own->square, target) > own->troop->shoot.range)
        return SHOT_OUT_OF_RANGE;
    if (!in_arc(setup, own->square, own->facing, target))
        return SHOT_OUT_OF_ARC;
    if (contact_at(setup, position, own->side, own->square, own->facing))
        return SHOT_IN_CONTACT;
    if (!own->troop->shoot.indirect && frontier_hidden_from_shooting(setup, position, own->square, target))
        return SHOT_HIDDEN;
    *throw = frontier_throw(setup, position, shot);
    return throw->dice ? SHOT_ALLOWED : SHOT_NO_DICE;
}

Slots frontier_enemies_in_field(const Setup *setup, const Position *position, int id)
{
    const Piece *piece = &position->pieces[id];
    int enemy = enemy_of(side_of(id)), range = troop_of(setup, position, id)->shoot.range;
    Slots inside = 0;
    for (Slots set = position->standing[enemy]; set; set = rest_of(set)) {
        Square square = position->pieces[first_id(enemy, set)].square;
        if (distance(setup, piece->square, square) <= range)
            inside |= (Slots)in_arc(setup, piece->square, piece->facing, square) << first_of(set);
    }
    return inside;
}

bool frontier_can_shoot(const Setup *setup, const Position *position, int id, int target)
{
    Encounter shot = shot_of(setup, position, id, target);
    Throw throw;
    return frontier_shot_bar(setup, position, &shot, &throw) == SHOT_ALLOWED;
}

Slots frontier_targets(const Setup *setup, const Position *position, int id)
{
    Slots targets = 0;
    for (Slots set = frontier_enemies_in_field(setup, position, id); set; set = rest_of(set))
        targets |= (Slots)frontier_can_shoot(setup, position, id, first_id(enemy_of(side_of(id)), set))
                   << first_of(set);
    return targets;
}

void frontier_shoot(const Setup *setup, Position *position, Decision shoot, Events *events)
{
    int id = piece_at(position, shoot.from);
    Encounter shot = shot_of(setup, position, id, piece_at(position, shoot.to));
    activate(position, id);
    stand_down(position, id);
    position->subject = (uint8_t)id;
    position->target = (uint16_t)shoot.to;
    position->phase = PHASE_SHOOTING;
    state_await_dice(&position->common, frontier_throw(setup, position, &shot).dice);
    emit(events, setup, position, EVENT_SHOOT);
}

Strike frontier_roll_shooting(const Setup *setup, Position *position, const uint8_t *faces, Events *events)
{
    int target = piece_at(position, position->target);
    Encounter shot = shot_of(setup, position, position->subject, target);
    Throw throw = frontier_throw(setup, position, &shot);
    emit(events, setup, position, EVENT_SHOOTING, .faces = faces);
    position->subject = 0;
    position->target = NOWHERE;
    return (Strike){frontier_throw_effect(&throw, faces), (uint16_t)shot.own.square, (uint8_t)target,
                    BY_SHOOTING};
}
