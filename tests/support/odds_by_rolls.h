/* Checks a game's stated odds against a count over every possible roll. */
#ifndef SUPPORT_ODDS_BY_ROLLS_H
#define SUPPORT_ODDS_BY_ROLLS_H

#include "core/game.h"

/* Steps `faces` through every roll of `count` dice, from all ones. False after the last. */
bool next_roll(uint8_t *faces, int count);

/* False, with nothing checked, if the action has no odds or is a map attack of more dice than that. */
bool assert_odds_match_rolls(const Frame *frame, Action action, int most_dice);

#endif
