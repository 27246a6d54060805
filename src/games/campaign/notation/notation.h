/* Reads and writes the campaign's own actions, and writes its battles' headers. */
#ifndef CAMPAIGN_NOTATION_NOTATION_H
#define CAMPAIGN_NOTATION_NOTATION_H

#include "games/campaign/rules/offer.h"
#include "games/marnon/notation/notation.h"

/* Whether its terms must be found by quick play, which can take a second or two. */
bool field_needs_trials(const Setup *setup, const MapAttack *attack);
/* The terms that match the dice. False if memory ran out. */
bool field_terms(const Setup *setup, const MapAttack *attack, Terms *terms);
/* The battle's header, on the terms that match the dice, or on given ones. `journal` may be NULL. */
void field_lay_out(const Setup *setup, const MapAttack *attack, const Journal *journal, Text *out);
void field_lay_out_on(const Setup *setup, const MapAttack *attack, Terms terms, const Journal *journal,
                      Text *out);
void field_write_title(const Setup *setup, const MapAttack *attack, Text *out);

/* What follows `survivors`, to the end of the line. */
bool campaign_read_result(const Setup *setup, const MapAttack *attack, Words *words, BattleResult *result,
                          Error *error);
/* Says what may be done instead. */
bool refuse_while_on_offer(const Scenario *scenario, const State *state, Error *error);

/* Members of Game. */
bool campaign_parse(const Scenario *scenario, const State *state, Words *words, Action *action, Error *error);
void campaign_format(const Scenario *scenario, const State *state, Action action, Text *out);

#endif
