/* The odds of one combat, with no game open. */
#ifndef PLAY_CALCULATOR_H
#define PLAY_CALCULATOR_H

#include "core/notation/words.h"
#include "core/text/json.h"

/* `rules` is a rule set, or NULL for every game's published rules. A refusal may name one of its lines. */

/* Every situation and its settings, as an array or as lines of text. Either may be NULL. */
bool calculator_describe(const Word *rules, Json *json, Text *text, Error *error);

/* `request` is a situation and any settings: "battle attacker=cavalry defender-height=1". The object has the
   "file" and "action" that they come to, their "odds", and the same in "prose". Either may be NULL. */
bool calculator_run(const Word *rules, const char *request, Json *json, Text *prose, Error *error);

#endif
