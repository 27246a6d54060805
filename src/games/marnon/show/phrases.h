/* Forces and places in a player's words. */
#ifndef MARNON_SHOW_PHRASES_H
#define MARNON_SHOW_PHRASES_H

#include "games/marnon/notation/notation.h"

/* "II Corps (3 infantry, 1 cavalry)", "a Cavalry Division", "leader Napier, 5 infantry and 1 engineer". */
Phrase marnon_force_phrase(const Setup *setup, int side, Force force);
/* Why the figures cannot be activated together. */
Phrase marnon_formation_fault(Force force);
/* Who won and why, as a sentence. */
void marnon_write_result(const Setup *setup, const Position *position, Text *out);

#endif
