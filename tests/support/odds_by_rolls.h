/* Checks a game's stated odds against a count over every possible roll. */
#ifndef SUPPORT_ODDS_BY_ROLLS_H
#define SUPPORT_ODDS_BY_ROLLS_H

#include "core/defaults.h"

/* False, with nothing checked, if the action has no odds or is a map attack of more dice than that. */
bool assert_odds_match_rolls(const Frame *frame, Action action, int most_dice);

#endif
