/* What a game gets for the members of Game that it does not write. Its table opens with GAME_DEFAULTS, and
   each member that it then names replaces the default. It must write `name`, `title`, `scenario_size`,
   `finish`, `start`, `list`, `apply`, `format` and `score`, and `roll` if it has dice. */
#ifndef CORE_DEFAULTS_H
#define CORE_DEFAULTS_H

#include "core/game.h"

#pragma GCC diagnostic ignored "-Woverride-init"

/* The default `pick`, `parse` and `check` search the list of legal actions, which may be no longer than this.
 */
enum { MOST_LISTED_BY_DEFAULT = 4096 };

/* Steps `faces` through every roll of `count` dice, from all ones. False after the last. */
bool next_roll(uint8_t *faces, int count);

Action default_pick(const Scenario *scenario, const State *state, Rng *rng);
bool default_parse(const Scenario *scenario, const State *state, Words *words, Action *action, Error *error);
bool default_check(const Scenario *scenario, const State *state, Action action, Error *error);
/* Visits every roll, so it suits a game with few dice that never rolls again. */
void default_chances(const Scenario *scenario, const State *state, ChanceVisitor *visit, void *context);
/* The mover throws. */
int default_thrower(const Scenario *scenario, const State *state, int die);
void default_prompt(const Scenario *scenario, const State *state, Text *out);
/* The action's notation. */
void default_order(const Scenario *scenario, const State *state, Action action, Text *out);
/* The round and the score. */
void default_draw(const Scenario *scenario, const State *state, bool colour, Text *out);
/* These refuse, or find nothing. */
bool default_odds(const Scenario *scenario, const State *state, Action action, Json *json, Text *prose,
                  Error *error);
bool default_ask(const Scenario *scenario, const State *state, Words *question, Json *json, Error *error);
bool default_name(const Scenario *scenario, int index, Text *out);
/* These do nothing. */
void default_prepare(Scenario *scenario);
bool default_invariants(const Scenario *scenario, const State *state, Error *error);
void default_describe(const Scenario *scenario, Json *json);
void default_view(const Scenario *scenario, const State *state, Json *json);
void default_tell(const Scenario *scenario, const State *state, const void *event, Events *events);

/* The rest may stay NULL: tactics, generator, levers, calculators, statements, options and directives. */
#define GAME_DEFAULTS                                                                                        \
    .round_name = "turn", .help = "", .pick = default_pick, .parse = default_parse, .check = default_check,  \
    .chances = default_chances, .thrower = default_thrower, .prompt = default_prompt,                        \
    .order = default_order, .draw = default_draw, .odds = default_odds, .ask = default_ask,                  \
    .kind_name = default_name, .place_name = default_name, .prepare = default_prepare,                       \
    .invariants = default_invariants, .describe = default_describe, .view = default_view,                    \
    .tell = default_tell

#endif
