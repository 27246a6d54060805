/* A position of a war as a new scenario. */
#ifndef MARNON_NOTATION_RESTATE_H
#define MARNON_NOTATION_RESTATE_H

#include "games/marnon/rules/position.h"

/* Answers the question `scenario` with the key "file". Unfinished works and lost leaders are left behind, as
   a header cannot state them. */
void marnon_restate(const Setup *setup, const Position *position, Json *json);

#endif
