/* The statements and options that every game has, beside its own. */
#ifndef CORE_NOTATION_COMMON_H
#define CORE_NOTATION_COMMON_H

#include "core/game.h"

void common_defaults(Scenario *scenario);
/* The rule for a keyword, or NULL. With a suggestion to fill, it is offered every keyword. */
const StatementRule *game_statement(const Game *game, Word keyword, Suggestion *suggestion);
/* The keys that every game has, then the game's own, into an open object. */
void scenario_describe(const Scenario *scenario, Json *json);

/* Adds the "title", "description" and "credit" of its rule set to an open object. */
void scenario_describe_rule_set(const Scenario *scenario, Json *json);

#endif
