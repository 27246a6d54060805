/* The words of house rules, and the readers that their statements share. */
#ifndef FRONTIER_NOTATION_HOUSE_H
#define FRONTIER_NOTATION_HOUSE_H

#include "games/frontier/rules/setup.h"

extern const char *const frontier_test_names[TESTS];
extern const char *const frontier_per_names[PER_FRIEND + 1];
extern const char *const frontier_look_names[LOOKS];

/* Parts the word at its first `mark`. False if it has none. */
bool frontier_split(Word word, char mark, Word *before, Word *after);

/* WHO and TERRAIN: one or more names, joined by `/`. */
bool frontier_read_who(const Setup *setup, Words *words, Who *who, Error *error);
bool frontier_read_terrains(const Setup *setup, Words *words, int *terrains, Error *error);
/* The number of the terrain with that name, or -1. */
int frontier_find_terrain(const Setup *setup, Word word);

/* Warns of rules that can never apply, and of tables that nothing uses. */
void frontier_doubt_house_rules(const Setup *setup, Problems *problems);
/* Word number `n` of a statement, from 0. Its length is 0 if there is none. */
Word frontier_nth_word(const char *statement, int n);

#endif
