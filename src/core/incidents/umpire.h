/* What an umpire does by hand in place of an event, in any game: tell, score, end and event. */
#ifndef CORE_INCIDENTS_UMPIRE_H
#define CORE_INCIDENTS_UMPIRE_H

#include "core/incidents/incidents.h"

#define INCIDENTS_HELP "umpire tell TEXT, umpire score SIDE N, umpire end [SIDE|draw], umpire event NAME\n"

/* Whether the line, from `umpire` on, is one of these. */
bool incidents_take_directive(const Words *words);
/* Reads the word after `umpire`, which is none of these, though a refusal lists them with the game's own. */
bool incidents_read_ruling(Words *words, const char *const *names, int count, int *index, Error *error);
/* As Game.direct, for such a line. */
bool incidents_direct(const Scenario *scenario, State *state, Words *words, Events *events, Error *error);

#endif
