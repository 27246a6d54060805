/* A scenario's events in plain words, for the briefing, the rule sheet and the log. */
#ifndef CORE_INCIDENTS_PHRASES_H
#define CORE_INCIDENTS_PHRASES_H

#include "core/incidents/incidents.h"

/* Whether it is still kept from the players. A NULL state stands for the start of a game. */
bool incident_is_secret(const Scenario *scenario, const State *state, int index);

/* "Relief column", for `relief-column`. */
Phrase incident_title(const Incident *incident);
/* Its title, or "a surprise" while it is secret. */
Phrase incident_mention(const Scenario *scenario, const State *state, int index);
/* "a 4 or more". */
Phrase needs_phrase(int needs);
/* "e5 (the Bridge) or f5 to f6". */
Phrase places_phrase(const Scenario *scenario, const Selection *places);
/* "1 of 3 turns held". Empty if it counts nothing, or has not begun. */
Phrase progress_phrase(const Scenario *scenario, const State *state, int index);

/* One row of a draw's table: the scores from `low` to `high` give the same card. */
typedef struct DrawRow {
    int low, high, card;
} DrawRow;

/* Start from {0}. False after the last. */
bool next_draw_row(const Consequence *draw, DrawRow *row);
/* "2-4". */
Phrase draw_scores_phrase(DrawRow row);
/* "Rain" or "nothing". */
Phrase draw_card_phrase(const Scenario *scenario, const State *state, DrawRow row);
/* "1 Rain, 2-5 nothing, 6 Scouts". */
void write_draw(const Scenario *scenario, const State *state, const Consequence *draw, Text *out);

/* Each writes whole sentences, and names no other event that is a surprise. */
void write_trigger(const Scenario *scenario, const Incident *incident, Text *out);
void write_consequence(const Scenario *scenario, const Consequence *then, Text *out);
/* Its title, when it happens, and all that it does. */
void write_incident(const Scenario *scenario, const Incident *incident, Text *out);

#endif
