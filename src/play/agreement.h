/* A real table's result in a game with no umpire: one side proposes it, and the other confirms it by giving
   the same `survivors`. All of that is in the record, so it needs no state of its own. */
#ifndef PLAY_AGREEMENT_H
#define PLAY_AGREEMENT_H

#include "play/session.h"

/* The side that has a proposal to confirm, or NOBODY. A proposal stands until any step but a note or a
   renaming. */
int agreement_awaited(const Session *session);
/* The side that had the right to give the result at that step, or NOBODY if it confirms no proposal. */
int agreement_confirmed(const Session *session, size_t index);
/* Whether a line with this first word is a directive that changes no position: a name, a pick, a proposal or
   its refusal. */
bool agreement_is_harmless(Word keyword);

#endif
