/* The changes that an umpire makes to the ground. */
#ifndef CORE_NOTATION_AMENDMENTS_H
#define CORE_NOTATION_AMENDMENTS_H

#include "core/alternatives.h"

/* Reads the rest of an `umpire ground` line, and gives the scenario with that statement added, or NULL. This
   alone adds to a scenario after it was read, so no other thread may be using it. */
const Scenario *readings_amend(const Scenario *scenario, Words *words, Error *error);

#endif
