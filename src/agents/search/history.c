/* Follows the positions of a search's decisions in one round. */
#include "agents/search/history.h"

#include "agents/search/transposition.h"

/* Where dice or the enemy came between, it can only tell that the game has not gone back. */
static bool follows(const History *history, const Frame *frame, uint64_t hash)
{
    const Scenario *scenario = frame->scenario;
    State *last = history->buffer.memory;
    if (!history->chosen || history->fingerprint != scenario->fingerprint ||
        last->round != frame->state->round)
        return false;
    for (size_t i = 0; i < history->count && i < HISTORY_LENGTH; i++)
        if (history->positions[i] == hash)
            return false;
    int side = last->actor;
    scenario->game->apply(scenario, last, history->choice, NULL);
    if (last->actor == side)
        return position_hash(scenario, last) == hash;
    return last->actor != NOBODY && last->round == frame->state->round &&
           turn_of(scenario, last).part <= turn_of(scenario, frame->state).part;
}

bool history_extend(History *history, const Frame *frame, bool *goes_on)
{
    uint64_t hash = position_hash(frame->scenario, frame->state);
    *goes_on = follows(history, frame, hash);
    history->chosen = false;
    if (!buffer_reserve(&history->buffer, frame->scenario->state_size))
        return false;
    memcpy(history->buffer.memory, frame->state, frame->scenario->state_size);
    history->fingerprint = frame->scenario->fingerprint;
    history->count = *goes_on ? history->count : 0;
    history->positions[history->count++ % HISTORY_LENGTH] = hash;
    return true;
}
