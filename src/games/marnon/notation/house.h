/* The statements that change a war's rules, and those that add neutrals, crossings, revenue and arrivals. */
#ifndef MARNON_NOTATION_HOUSE_H
#define MARNON_NOTATION_HOUSE_H

#include "games/marnon/rules/setup.h"

extern const char *const marnon_double_words[DOUBLE_RESULTS];

/* Refuses a leader. `what` is how the refusal begins: "a pool". */
bool marnon_read_troops(Words *words, const char *what, Troops *troops, Error *error);
/* Refuses troops that would take a garrison past the most that it can have of a kind. */
bool marnon_check_garrison(Troops present, Troops added, Error *error);

bool marnon_read_figure(Scenario *scenario, Words *words, Error *error);
bool marnon_read_defence(Scenario *scenario, Words *words, Error *error);
bool marnon_read_double(Scenario *scenario, Words *words, Error *error);
bool marnon_read_activations(Scenario *scenario, Words *words, Error *error);
bool marnon_read_revenue(Scenario *scenario, Words *words, Error *error);
bool marnon_read_arrive(Scenario *scenario, Words *words, Error *error);
bool marnon_read_neutral(Scenario *scenario, Words *words, Error *error);
bool marnon_read_country(Scenario *scenario, Words *words, Error *error);

#endif
