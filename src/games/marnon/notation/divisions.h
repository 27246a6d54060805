/* The names and IDs of divisions, and the statement that names one. */
#ifndef MARNON_NOTATION_DIVISIONS_H
#define MARNON_NOTATION_DIVISIONS_H

#include "games/marnon/notation/notation.h"
#include "games/marnon/rules/divisions.h"

/* "3rd Foot". */
Phrase division_numbered(int kind, uint32_t number);
/* Its own name, or else its number. */
Phrase division_name(const Journal *journal, const Division *division);
/* "inf3". */
Phrase division_id(const Division *division);

/* The ID of one of the side's divisions that is on the map. */
bool division_read(const Setup *setup, const Journal *journal, int side, Words *words, Division **division,
                   Error *error);
/* The rest of the line, as a division's name. */
bool division_read_name(Words *words, Phrase *name, Error *error);
/* Reads `name-division SIDE AREA KIND TEXT`. */
bool marnon_read_division_name(Scenario *scenario, Words *words, Error *error);
/* Writes the statements that keep the names in a war which begins where this one stands. */
void divisions_restate(const Setup *setup, const Journal *journal, Text *out);

#endif
