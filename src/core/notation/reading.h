/* One reading of a header, and how it joins the others. */
#ifndef CORE_NOTATION_READING_H
#define CORE_NOTATION_READING_H

#include "core/alternatives.h"

/* It is not finished, and until it is adopted it has only its own statements. NULL if memory runs out. */
Scenario *reading_read(const Scenario *first, uint32_t holding, const Amendment *amendment,
                       Problems *problems);
void reading_adopt(Scenario *first, Scenario *reading);
/* A state, and a list of actions, must have room for any reading's. */
void readings_share_sizes(Alternatives *alternatives);
/* So many readings may together take no more work than the largest file. */
bool readings_are_small_enough(const Scenario *first, int readings);

#endif
