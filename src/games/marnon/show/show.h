/* Marnon as JSON and as text. web/src/games/marnon/types.ts gives the shapes. */
#ifndef MARNON_SHOW_SHOW_H
#define MARNON_SHOW_SHOW_H

#include "core/calculator.h"
#include "games/marnon/notation/notation.h"
#include "games/marnon/rules/attack.h"
#include "games/marnon/rules/events.h"
#include "games/marnon/rules/legal.h"

/* ---- The functions of the game's table. core/game.h states their contracts. ---- */
extern const Calculator marnon_calculators[];
extern const IncidentHost marnon_incident_host;
void marnon_describe(const Scenario *scenario, Json *json);
void marnon_view(const Scenario *scenario, const State *state, Json *json);
void marnon_tell(const Scenario *scenario, const State *state, const void *data, Events *events);
bool marnon_check(const Scenario *scenario, const State *state, Action action, Error *error);
void marnon_prompt(const Scenario *scenario, const State *state, Text *out);
void marnon_order(const Scenario *scenario, const State *state, Action action, Text *out);
bool marnon_odds(const Scenario *scenario, const State *state, Action action, Json *json, Text *prose,
                 Error *error);
bool marnon_ask(const Scenario *scenario, const State *state, Words *question, Json *json, Error *error);
/* The question `action ACTION`. */
bool marnon_ask_action(const Scenario *scenario, const State *state, Words *words, Json *json, Error *error);
void marnon_draw(const Scenario *scenario, const State *state, bool colour, Text *out);
bool marnon_kind_name(const Scenario *scenario, int kind, Text *out);
bool marnon_place_name(const Scenario *scenario, int place, Text *out);
const char *marnon_place_title(const Scenario *scenario, int place);

/* Refuses, with the rule that bars a decision of the mover's, or of the side that must retreat. */
bool marnon_word_bar(const Setup *setup, const Position *position, Decision decision, Bar bar, Error *error);
/* Refuses, with the reason, an overruling that the position does not allow. */
bool marnon_check_overruling(const Setup *setup, const Position *position, Overruling ruling, Error *error);
/* The part of marnon_tell that begins a combat's events. */
void marnon_tell_combat(const Setup *setup, const Position *position, const Event *event, Events *events);

/* ---- The shapes that recur. Those without a `key` add their keys to an open object. ---- */
/* NO_AREA is written as null. */
void marnon_put_area(Json *json, const char *key, const Setup *setup, int area);
void marnon_put_route(Json *json, const Setup *setup, int from, int to);
void marnon_put_troops(Json *json, const char *key, Troops troops);
void marnon_put_leaders(Json *json, const char *key, const Setup *setup, int side, uint32_t leaders);
void marnon_put_figures(Json *json, const Setup *setup, int side, Force force);
void marnon_put_force(Json *json, const char *key, const Setup *setup, int side, Force force);
void marnon_put_decision(Json *json, const char *key, const Setup *setup, int side, Decision decision);
void marnon_put_faces(Json *json, const uint8_t *faces, int count);
void marnon_put_role(Json *json, int part);
void marnon_put_attack(Json *json, const Setup *setup, const MapAttack *attack);
/* The attack and its odds, as keys and as lines of prose; either may be NULL. */
void marnon_show_odds(const Setup *setup, const MapAttack *attack, Json *json, Text *prose);
/* Adds the key "atlas". */
void marnon_put_drawing(const Scenario *scenario, Json *json);
/* The second step that may be taken now, or null. */
void marnon_put_onward(Json *json, const char *key, const Setup *setup, const Position *position);

/* "II Corps (3 infantry, 1 cavalry)", "a Cavalry Division", "leader Napier, 5 infantry and 1 engineer". */
Phrase marnon_force_phrase(const Setup *setup, int side, Force force);
/* Why the figures cannot be activated together. */
Phrase marnon_formation_fault(Force force);
/* Who won and why, as a sentence. */
void marnon_write_result(const Setup *setup, const Position *position, Text *out);

#endif
