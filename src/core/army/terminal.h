/* A side's own colour on a terminal. */
#ifndef CORE_ARMY_TERMINAL_H
#define CORE_ARMY_TERMINAL_H

#include "core/scenario.h"
#include "core/text/phrase.h"

/* The parameters of an ANSI sequence for letters on the side's colour, or `usual` if it has chosen none. */
Phrase army_ink(const Scenario *scenario, int side, const char *usual);

#endif
