#include "games/frontier/rules/fire.h"

#include "games/frontier/rules/events.h"

/* How many squares lie between the gun and each edge of the board. */
typedef struct Margins {
    int ahead, left, right;
} Margins;

static Margins margins_of(const Setup *setup, Gun gun)
{
    int x = x_of(gun.square);
    int y = y_of(gun.square);
    int toward[FACINGS] = {setup->height - 1 - y, setup->width - 1 - x, y, x};
    int right = right_of(gun.facing);
    return (Margins){lesser(toward[gun.facing], gun.range), toward[opposite(right)], toward[right]};
}

/* The squares of the field that lie equally far ahead, from left to right. */
typedef struct Rank {
    Square first;
    int count;
} Rank;

static Rank rank_of(Gun gun, Margins margins, int ahead)
{
    int spread = lesser(ahead, gun.range - ahead);
    int left = lesser(spread, margins.left);
    return (Rank){gun.square + ahead * step_of(gun.facing) - left * step_of(right_of(gun.facing)),
                  left + 1 + lesser(spread, margins.right)};
}

int frontier_field(const Setup *setup, Gun gun, uint16_t squares[MOST_SQUARES])
{
    Margins margins = margins_of(setup, gun);
    int count = 0;
    for (int ahead = 1; ahead <= margins.ahead; ahead++) {
        Rank rank = rank_of(gun, margins, ahead);
        for (int i = 0; i < rank.count; i++)
            squares[count++] = (uint16_t)(rank.first + i * step_of(right_of(gun.facing)));
    }
    return count;
}

int frontier_field_size(const Setup *setup, Gun gun)
{
    Margins margins = margins_of(setup, gun);
    int count = 0;
    for (int ahead = 1; ahead <= margins.ahead; ahead++)
        count += rank_of(gun, margins, ahead).count;
    return count;
}

Square frontier_field_square(const Setup *setup, Gun gun, int index)
{
    Margins margins = margins_of(setup, gun);
    Rank rank = rank_of(gun, margins, 1);
    for (int ahead = 2; index >= rank.count; ahead++) {
        index -= rank.count;
        rank = rank_of(gun, margins, ahead);
    }
    return rank.first + index * step_of(right_of(gun.facing));
}

unsigned frontier_effect_faces(const Setup *setup, const Position *position, Gun gun, Square fell)
{
    if (!occupied(position, fell) || !in_field(setup, gun, fell))
        return 0;
    return hitting_faces(troop_of(setup, position, piece_at(position, fell)),
                         cover_of(setup, position, gun.square, fell) == COVER_NONE);
}

void frontier_shot_chances(const Setup *setup, const Position *position, Gun gun, Square target, int hits[2])
{
    hits[RED] = hits[BLUE] = 0;
    for (Drift drift = 0; drift < DRIFTS; drift++) {
        Square fell = fall_of_shot(gun, target, drift);
        unsigned faces = frontier_effect_faces(setup, position, gun, fell);
        if (faces)
            hits[side_of(piece_at(position, fell))] += size_of(drift_faces(drift)) * size_of(faces);
    }
}

Slots frontier_loaded_guns(const Setup *setup, const Position *position, int side)
{
    Slots loaded = 0;
    Slots guns = position->guns[side] & position->standing[side] & ~position->fired[side];
    for (; guns; guns = rest_of(guns)) {
        int id = first_id(side, guns);
        bool able = ground_is(setup, front_of(position, id), ON_BOARD) && !in_contact(setup, position, id);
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
    Square fell = fall_of_shot(gun, position->target, drift_of(faces[0]));
    emit(events, setup, position, EVENT_FALL, .faces = faces);
    if (!occupied(position, fell) || !in_field(setup, gun, fell)) {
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
    if (has(frontier_effect_faces(setup, position, gun, position->fell), faces[0]))
        position->hit[side_of(victim)] |= slot_bit(victim);
    forget_shot(position);
}
