/* Reads a header again for each of its alternatives. */
#ifndef CORE_NOTATION_READINGS_H
#define CORE_NOTATION_READINGS_H

#include "core/alternatives.h"

/* For a first reading that has Alternatives, and no problems. */
void readings_make(Scenario *first, Problems *problems);

/* The header as it stands with only the one precondition, for showing. The caller frees it, before `first`.
   NULL if no `if` can name it. */
Scenario *readings_alone(const Scenario *first, Word name);

#endif
