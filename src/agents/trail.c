#include "agents/trail.h"

#include "agents/table.h"

/* Where dice or the enemy came between, it can only tell that the game has not gone back. */
static bool follows(const Trail *trail, const Frame *frame, uint64_t hash)
{
    const Scenario *scenario = frame->scenario;
    State *last = trail->room.memory;
    if (!trail->chosen || trail->fingerprint != scenario->fingerprint || last->round != frame->state->round)
        return false;
    for (size_t i = 0; i < trail->count && i < TRAIL_LENGTH; i++)
        if (trail->positions[i] == hash)
            return false;
    int side = last->actor;
    scenario->game->apply(scenario, last, trail->choice, NULL);
    if (last->actor == side)
        return position_hash(scenario, last) == hash;
    return last->actor != NOBODY && last->round == frame->state->round &&
           turn_of(scenario, last).part <= turn_of(scenario, frame->state).part;
}

bool trail_extend(Trail *trail, const Frame *frame, bool *goes_on)
{
    uint64_t hash = position_hash(frame->scenario, frame->state);
    *goes_on = follows(trail, frame, hash);
    trail->chosen = false;
    if (!room_for(&trail->room, frame->scenario->state_size))
        return false;
    memcpy(trail->room.memory, frame->state, frame->scenario->state_size);
    trail->fingerprint = frame->scenario->fingerprint;
    trail->count = *goes_on ? trail->count : 0;
    trail->positions[trail->count++ % TRAIL_LENGTH] = hash;
    return true;
}
