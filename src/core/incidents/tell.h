/* Tells of events as they happen: the log, the prompt for a roll, and the end of a game. */
#ifndef CORE_INCIDENTS_TELL_H
#define CORE_INCIDENTS_TELL_H

#include "core/incidents/phrases.h"

void incidents_tell_happening(const Scenario *scenario, const State *state, int index, Events *events);
void incidents_tell_holding(const Scenario *scenario, const State *state, int index, Events *events);
void incidents_tell_roll(const Scenario *scenario, const State *state, int index, int face, Events *events);
void incidents_tell_draw(const Scenario *scenario, const State *state, const Consequence *draw,
                         const uint8_t *faces, int card, Events *events);
/* `by` is the event, from 1, or ENDED_BY_UMPIRE. */
void incidents_tell_message(const Scenario *scenario, Word text, int by, Events *events);
void incidents_tell_award(const Scenario *scenario, int side, int points, int by, Events *events);
/* Says why, if nothing was brought. */
void incidents_tell_bringing(const Scenario *scenario, int side, Bringing bringing, Events *events);

/* What the awaited roll is for. */
void incidents_prompt(const Scenario *scenario, const State *state, Text *out);
/* Who won and why, if an event or the umpire ended the game. Otherwise false. */
bool incidents_write_result(const Scenario *scenario, const State *state, Text *out);

#endif
