/* Reads the statements about events. A game lists them in its own table, in these passes. */
#ifndef CORE_INCIDENTS_READ_H
#define CORE_INCIDENTS_READ_H

#include "core/incidents/incidents.h"

/* The game's places and troops are known before these. */
enum { PASS_INCIDENTS = 2, PASS_CONSEQUENCES = 3 };

extern const char *const consequence_words[CONSEQUENCE_KINDS];

bool incidents_read_event(Scenario *scenario, Words *words, Error *error);
bool incidents_read_then(Scenario *scenario, Words *words, Error *error);
bool incidents_read_happened(Scenario *scenario, Words *words, Error *error);
bool incidents_read_progress(Scenario *scenario, Words *words, Error *error);

/* clang-format off */
#define INCIDENT_STATEMENTS \
    {"event", PASS_INCIDENTS, incidents_read_event}, \
    {"then", PASS_CONSEQUENCES, incidents_read_then}, \
    {"happened", PASS_CONSEQUENCES, incidents_read_happened}, \
    {"progress", PASS_CONSEQUENCES, incidents_read_progress}
/* clang-format on */

/* Refuses a name that no event has. */
bool incidents_word_name(const Scenario *scenario, Word name, int *index, Error *error);
bool incidents_read_name(const Scenario *scenario, Words *words, int *index, Error *error);
/* What follows `end`. NOBODY if the score is to decide. */
bool incidents_read_result(Words *words, int *result, Error *error);

#endif
