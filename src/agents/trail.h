/* Tells whether a game has gone on from a search's last decision. An agent may be asked about any position at
   any time: after an undo, twice over, or in another game. Its allowance and its plans are then of no
   account. */
#ifndef AGENTS_TRAIL_H
#define AGENTS_TRAIL_H

#include "agents/evaluation.h"
#include "agents/room.h"

enum { TRAIL_LENGTH = 256 };

/* Start from {0}. */
typedef struct Trail {
    uint64_t fingerprint; /* of the scenario */
    Room room;            /* the position of the last decision */
    Action choice;
    bool chosen;
    size_t count;
    uint64_t positions[TRAIL_LENGTH]; /* the hashes of the round's latest decisions */
} Trail;

/* Notes a new decision, and sets `goes_on` if it follows from the last in the same round. False if memory
   runs out. */
bool trail_extend(Trail *trail, const Frame *frame, bool *goes_on);

static inline void trail_choose(Trail *trail, Action choice)
{
    trail->choice = choice;
    trail->chosen = true;
}

#endif
