/* The divisions as JSON and as text, and what a player may say of them. */
#ifndef MARNON_SHOW_DIVISIONS_H
#define MARNON_SHOW_DIVISIONS_H

#include "games/marnon/notation/divisions.h"

extern const JournalRules marnon_journal;

/* Members of JournalRules. */
extern const char *const divisions_directives[];
bool divisions_direct(const Scenario *scenario, Words *words, Events *events, int *side, Error *error);
bool divisions_ask(const Scenario *scenario, const State *state, const Journal *journal, Words *question,
                   Json *json, Error *error);
void divisions_view(const Scenario *scenario, const Journal *journal, Json *json);
void honours_write(const Scenario *scenario, const Journal *journal, Text *out);

/* Adds the key "divisions": every one that there has been, with its history. */
void honours_put(const Setup *setup, const Journal *journal, Json *json);
/* Adds a division's ID, side, kind, name and area to an open object. */
void division_put(const Setup *setup, const Journal *journal, const Division *division, Json *json);
/* Adds the names of those that it is about to an event that has begun. */
void divisions_tell(const Event *event, Events *events);
/* Adds the key "divisionNames", for the editor. */
void divisions_describe(const Setup *setup, Json *json);

#endif
