/* The odds of one combat, with no game open. */
#ifndef PLAY_CALCULATOR_H
#define PLAY_CALCULATOR_H

#include "core/notation/words.h"
#include "core/text/json.h"

/* Every situation and its settings, as an array or as lines of text. Either may be NULL. */
void calculator_describe(Json *json, Text *text);

/* `request` is a situation and any settings: "battle attacker=cavalry defender-height=1". The object has the
   "file" and "action" that they come to, their "odds", and the same in "prose". Either may be NULL. */
bool calculator_run(const char *request, Json *json, Text *prose, Error *error);

#endif
