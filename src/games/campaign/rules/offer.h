/* The campaign: Marnon, where an attack may be fought out. Its scenario is a Setup and its state a Position.
   A declared attack is on offer while a side is the actor, and being fought while the actor is BATTLE. */
#ifndef CAMPAIGN_RULES_OFFER_H
#define CAMPAIGN_RULES_OFFER_H

#include "games/campaign/rules/result.h"
#include "games/marnon/rules/decision.h"

extern const Game campaign_game;

/* The two decisions that the campaign adds, numbered on from Marnon's verbs. */
enum { DO_FIGHT = VERBS, DO_DICE };

static inline bool battle_on_offer(const State *state)
{
    return marnon_attack_declared(position_of(state)) && side_to_act(state);
}

/* The declared attack. A bridge that stood before the war counts as one. */
MapAttack campaign_attack(const Scenario *scenario, const State *state);
/* Refuses, with the rule, unless a battle is on offer. */
bool campaign_check_offer(const Scenario *scenario, const State *state, Error *error);

/* ---- The functions of the game's table that differ from Marnon's. core/game.h states their contracts. ----
 */
extern const OptionRule campaign_options[];
extern const Tactics campaign_tactics;

size_t campaign_list(const Scenario *scenario, const State *state, Action *actions);
Action campaign_pick(const Scenario *scenario, const State *state, Rng *rng);
bool campaign_parse(const Scenario *scenario, const State *state, Words *words, Action *action, Error *error);
bool campaign_check(const Scenario *scenario, const State *state, Action action, Error *error);
void campaign_apply(const Scenario *scenario, State *state, Action action, Events *events);
void campaign_format(const Scenario *scenario, const State *state, Action action, Text *out);
bool campaign_invariants(const Scenario *scenario, const State *state, Error *error);
bool campaign_direct(const Scenario *scenario, State *state, Words *words, Events *events, Error *error);

void campaign_view(const Scenario *scenario, const State *state, Json *json);
void campaign_prompt(const Scenario *scenario, const State *state, Text *out);
void campaign_order(const Scenario *scenario, const State *state, Action action, Text *out);
bool campaign_odds(const Scenario *scenario, const State *state, Action action, Json *json, Text *prose,
                   Error *error);
bool campaign_ask(const Scenario *scenario, const State *state, Words *question, Json *json, Error *error);
/* `reckon HOLDER [SIDE TRAY]...`: the map figures that are left when those trays, counted from 1, are lost.
 */
bool campaign_reckon(const Scenario *scenario, const State *state, Words *words, Json *json, Error *error);
bool campaign_sheet(const Scenario *scenario, const State *state, Text *out, Error *error);

#endif
