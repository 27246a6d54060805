/* The player's own paragraphs and photographs, which a report sets beside each round. */
#ifndef CORE_ARMY_COMMENTARY_H
#define CORE_ARMY_COMMENTARY_H

#include "core/scenario.h"

/* The statements `report-text` and `report-photo`. */
bool commentary_read_text(Scenario *scenario, Words *words, Error *error);
bool commentary_read_photo(Scenario *scenario, Words *words, Error *error);

/* Whether the statement is one of those, or part of a picture that only the report shows. */
bool commentary_owns(const Scenario *scenario, const char *statement);
/* An array, in the file's order. */
void commentary_describe(const Scenario *scenario, Json *json);

#endif
