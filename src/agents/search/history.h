/* Tells whether a game has gone on from a search's last decision. An agent may be asked about any position at
   any time: after an undo, twice over, or in another game. Its allowance and its plans are then of no
   account. */
#ifndef AGENTS_SEARCH_HISTORY_H
#define AGENTS_SEARCH_HISTORY_H

#include "agents/search/buffer.h"
#include "core/ai/estimate.h"

enum { HISTORY_LENGTH = 256 };

/* Start from {0}. */
typedef struct History {
    uint64_t fingerprint; /* of the scenario */
    Buffer buffer;        /* the position of the last decision */
    Action choice;
    bool chosen;
    size_t count;
    uint64_t positions[HISTORY_LENGTH]; /* the hashes of the round's latest decisions */
} History;

/* Notes a new decision, and sets `goes_on` if it follows from the last in the same round. False if memory
   runs out. */
bool history_extend(History *history, const Frame *frame, bool *goes_on);

static inline void history_choose(History *history, Action choice)
{
    history->choice = choice;
    history->chosen = true;
}

#endif
