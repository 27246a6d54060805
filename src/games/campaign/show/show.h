/* What the campaign adds to Marnon's views, words and refusals. */
#ifndef CAMPAIGN_SHOW_SHOW_H
#define CAMPAIGN_SHOW_SHOW_H

#include "core/journal.h"
#include "games/campaign/notation/notation.h"
#include "games/marnon/show/show.h"

/* Refuses, with the rule, unless a battle is on offer. */
bool campaign_check_offer(const Scenario *scenario, const State *state, Error *error);
/* `reckon HOLDER [SIDE TRAY]...`: the map figures that are left when those trays, counted from 1, are lost.
 */
bool campaign_reckon(const Scenario *scenario, const State *state, const Journal *journal, Words *words,
                     Json *json, Error *error);
/* `battle`: the one on offer, as a Frontier scenario. In both of these `journal` may be NULL. */
bool campaign_ask_battle(const Scenario *scenario, const State *state, const Journal *journal, Words *words,
                         Json *json, Error *error);
/* What follows `propose` and `decline`. They change nothing: src/play/agreement.h finds them in the record.
 */
bool campaign_propose(const Scenario *scenario, const State *state, Words *words, Events *events,
                      Error *error);
bool campaign_decline(const Scenario *scenario, const State *state, Words *words, Events *events,
                      Error *error);

/* Members of Game. */
extern const JournalRules campaign_journal;
void campaign_describe(const Scenario *scenario, Json *json);
bool campaign_check(const Scenario *scenario, const State *state, Action action, Error *error);
bool campaign_admit(const Scenario *scenario, const State *state, const Journal *journal, Scenario *battle,
                    Error *error);
void campaign_tell(const Scenario *scenario, const State *state, const void *data, Events *events);
void campaign_view(const Scenario *scenario, const State *state, Json *json);
void campaign_prompt(const Scenario *scenario, const State *state, Text *out);
void campaign_order(const Scenario *scenario, const State *state, Action action, Text *out);
bool campaign_odds(const Scenario *scenario, const State *state, Action action, Json *json, Text *prose,
                   Error *error);
bool campaign_ask(const Scenario *scenario, const State *state, Words *question, Json *json, Error *error);
bool campaign_sheet(const Scenario *scenario, const State *state, const Journal *journal, Text *out,
                    Error *error);

#endif
