/* Frontier as JSON and as text. web/src/games/frontier/types.ts gives the shapes. */
#ifndef FRONTIER_SHOW_SHOW_H
#define FRONTIER_SHOW_SHOW_H

#include "games/frontier/rules/events.h"
#include "games/frontier/rules/fire.h"
#include "games/frontier/show/throws.h"

/* ---- The parts that many shapes share. Those with no `key` add to an open object. ---- */

/* NOWHERE, or a square off the board, is written as null. */
void frontier_put_square(Json *json, const char *key, const Setup *setup, Square square);
/* The squares that lie in those directions from `square`. */
void frontier_put_neighbours(Json *json, const char *key, const Setup *setup, Square square,
                             unsigned facings);
void frontier_put_faces(Json *json, const char *key, unsigned faces);
void frontier_put_drift(Json *json, Drift drift);
/* The members that a troop type has in common with each piece of it. */
void frontier_put_troop_values(Json *json, const Troop *type);
void frontier_put_unit(Json *json, const Setup *setup, const Position *position, int id, int troop);
void frontier_put_placing(Json *json, const Setup *setup, const Position *position, int id, Piece piece);
void frontier_put_piece(Json *json, const char *key, const Setup *setup, const Position *position, int id,
                        Piece piece);
/* With a NULL position, as it is at the start. */
void frontier_put_arrival(Json *json, const char *key, const Setup *setup, const Position *position, int id);
/* With a NULL position, as they are held at the start. */
void frontier_put_objectives(Json *json, const Setup *setup, const Position *position);
void frontier_put_fight(Json *json, const Setup *setup, const Position *position, const Fight *fight);
/* The odds of one piece's shooting at another. */
void frontier_put_shooting(Json *json, const Setup *setup, const Position *position, int id, int target);
/* The key "path": a legal move's squares, from its start. */
void frontier_put_path(Json *json, const Setup *setup, const Position *position, int id, Square to);
/* The key "action". */
void frontier_put_action(Json *json, const Setup *setup, Action action);
/* The piece, and whether it can be given that verb now. */
bool frontier_put_subject(Json *json, const Setup *setup, const Position *position, int id, Verb verb);

/* ---- Questions ---- */

/* Reads a square, and refuses an empty one. */
bool frontier_read_subject(const Setup *setup, const Position *position, Words *words, int *id, Error *error);
/* `targets SQUARE [TO FACING]`, `choices`, `terrains` and `action LINE`. */
bool frontier_answer_targets(const Setup *setup, const Position *position, Words *words, Json *json,
                             Error *error);
bool frontier_answer_choices(const Setup *setup, const Position *position, Words *words, Json *json,
                             Error *error);
bool frontier_answer_terrains(const Setup *setup, const Position *position, Words *words, Json *json,
                              Error *error);
bool frontier_answer_action(const Setup *setup, const Position *position, Words *words, Json *json,
                            Error *error);

/* ---- Events ---- */

void frontier_tell_combat(const Setup *setup, const Position *position, const Event *event, Events *events);
void frontier_tell_house(const Setup *setup, const Position *position, const Event *event, Events *events);
/* Who won and why. */
void frontier_write_result(const Setup *setup, const Position *position, Text *out);

/* ---- Members of Game ---- */

void frontier_tell(const Scenario *scenario, const State *state, const void *data, Events *events);
void frontier_contrast(const Scenario *from, const Scenario *to, Text *out);
void frontier_describe(const Scenario *scenario, Json *json);
void frontier_view(const Scenario *scenario, const State *state, Json *json);
void frontier_prompt(const Scenario *scenario, const State *state, Text *out);
void frontier_order(const Scenario *scenario, const State *state, Action action, Text *out);
bool frontier_odds(const Scenario *scenario, const State *state, Action action, Json *json, Text *prose,
                   Error *error);
bool frontier_ask(const Scenario *scenario, const State *state, Words *question, Json *json, Error *error);
void frontier_draw(const Scenario *scenario, const State *state, bool colour, Text *out);

#endif
