#include "games/frontier/rules/fire.h"

#include "games/frontier/rules/hits.h"
#include "games/frontier/rules/pieces.h"

unsigned frontier_effect_faces(const Setup *setup, const Position *position, Gun gun, Square fell)
{
    if (!manned(position, fell) || !in_field(setup, gun, fell))
        return 0;
    return hitting_faces(troop_of(setup, position, piece_at(position, fell)),
                         cover_of(setup, position, gun.square, fell) == COVER_NONE);
}

void frontier_shot_chances(const Setup *setup, const Position *position, Gun gun, Square target, int hits[2])
{
    hits[RED] = hits[BLUE] = 0;
    for (Drift drift = 0; drift < DRIFTS; drift++) {
        Square fell = fall_of_shot(setup, gun, target, drift);
        unsigned faces = frontier_effect_faces(setup, position, gun, fell);
        if (faces)
            hits[side_of(piece_at(position, fell))] += size_of(drift_faces(drift)) * size_of(faces);
    }
}

Slots frontier_loaded_guns(const Setup *setup, const Position *position, int side)
{
    Slots loaded = 0;
    Slots guns =
        position->guns[side] & position->standing[side] & ~(position->fired[side] | position->pinned[side]);
    for (; guns; guns = rest_of(guns)) {
        int id = first_id(side, guns);
        bool able =
            frontier_has_field(setup, gun_of(setup, position, id)) && !in_contact(setup, position, id);
        loaded |= (Slots)able << slot_of(id);
    }
    return loaded;
}

void frontier_aim(const Setup *setup, Position *position, Decision fire, Events *events)
{
    int id = piece_at(position, fire.from);
    position->fired[side_of(id)] |= slot_bit(id);
    position->fresh &= ~slot_bit(id);
    position->subject = (uint8_t)id;
    position->target = (uint16_t)fire.to;
    position->phase = PHASE_FALL;
    state_await_dice(&position->common, 1);
    emit(events, setup, position, EVENT_SHOT);
}

/* Positions that differ only in how a spent shot missed are then equal. */
static void forget_shot(Position *position)
{
    position->subject = 0;
    position->target = position->fell = NOWHERE;
}

bool frontier_roll_fall(const Setup *setup, Position *position, const uint8_t *faces, Events *events)
{
    Gun gun = gun_of(setup, position, position->subject);
    Square fell = fall_of_shot(setup, gun, position->target, drift_of(faces[0]));
    emit(events, setup, position, EVENT_FALL, .faces = faces);
    if (!manned(position, fell) || !in_field(setup, gun, fell)) {
        forget_shot(position);
        return true;
    }
    position->fell = (uint16_t)fell;
    position->phase = PHASE_EFFECT;
    return false;
}

void frontier_roll_effect(const Setup *setup, Position *position, const uint8_t *faces, Events *events)
{
    Gun gun = gun_of(setup, position, position->subject);
    int victim = piece_at(position, position->fell);
    emit(events, setup, position, EVENT_EFFECT, .faces = faces);
    if (has(frontier_effect_faces(setup, position, gun, position->fell), faces[0])) {
        position->hit[side_of(victim)] |= slot_bit(victim);
        if (setup->gun_hits_offset)
            gun_hits(setup, position)[position->gun_hit_count++] =
                (GunHit){(uint16_t)gun.square, (uint16_t)victim};
    }
    forget_shot(position);
}

bool frontier_settle_fire(const Setup *setup, Position *position, Events *events)
{
    while (position->gun_hit_count) {
        GunHit *hits = gun_hits(setup, position);
        Strike strike = {{.hits = 1}, hits->from, (uint8_t)hits->target, BY_FIRE};
        memmove(hits, hits + 1, --position->gun_hit_count * sizeof *hits);
        hits[position->gun_hit_count] = (GunHit){0};
        if (!frontier_strike(setup, position, strike, events))
            return false;
    }
    for (int side = RED; side <= BLUE; side++) {
        while (position->hit[side] && !setup->gun_hits_offset)
            frontier_lose(setup, position, first_id(side, position->hit[side]), BY_FIRE, events);
        position->fired[side] = position->hit[side] = 0;
    }
    return true;
}
