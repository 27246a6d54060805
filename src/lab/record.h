/* A seeded game played into a session, so that it can be saved and watched. */
#ifndef LAB_RECORD_H
#define LAB_RECORD_H

#include "lab/bout.h"
#include "play/session.h"

/* Plays the game that bout_play would, from the end of the session's record. */
bool record_bout(Session *session, const Contestant sides[2], uint64_t seed, Error *error);

#endif
