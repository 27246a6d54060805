/* The rules in force, described: as data for an editor, and as sentences for a player. */
#ifndef FRONTIER_SHOW_RULES_H
#define FRONTIER_SHOW_RULES_H

#include "games/frontier/show/throws.h"

/* The key "rules". web/src/games/frontier/rules/types.ts gives its shape. */
void frontier_put_rules(Json *json, const Setup *setup);
/* The key "menus": each word that a house rule may use, with what it means. */
void frontier_put_menus(Json *json, const Setup *setup);
/* The key "sheet": the whole game on a page. */
void frontier_put_sheet(Json *json, const Setup *setup);

/* ---- The notation's words ---- */

/* "any-cavalry". With CLASSES, "any". */
Phrase frontier_class_word(int class);
/* "2hits". */
Phrase frontier_result_word(Effect effect);
/* "die -1". */
Phrase frontier_change_word(const Modifier *modifier);
/* "enemy not in". */
Phrase frontier_test_word(const Condition *condition);
/* "3", "stop" or "never", and nothing for the usual going. */
Phrase frontier_going_word(int going);

/* ---- The same, for a player ---- */

/* "costs 3 to enter". */
Phrase frontier_going_phrase(int going);
/* "for each level by which the enemy stands higher". */
extern const char *const frontier_per_phrases[PER_FRIEND + 1];
/* "-1 to each die if it is in wood." With `by_power`, a change to the die is told as one of power. */
void frontier_write_modifier(const Setup *setup, const Modifier *modifier, bool by_power, Text *out);

/* ---- Sample throws ---- */

/* A copy of the setup with all its ground flat and bare, or NULL. The caller frees it. */
Setup *frontier_open_ground(const Setup *setup);
/* That troop's throw at a fresh piece of the commonest troop, face to face. Null if it has no such throw. */
void frontier_put_sample(Json *json, const char *key, const Setup *open, int troop, Stance stance);
/* A throw that the modifier could apply to, without it and with it. It leaves `open` with no other modifier.
 */
void frontier_put_modifier_sample(Json *json, Setup *open, const Modifier *modifier);
/* The first throw on that table, or at a troop that rolls on it for its hits. Null if there is none. */
void frontier_put_table_sample(Json *json, const Setup *open, int table);
/* How many of the scenario's pieces are of that troop. */
int frontier_pieces_of(const Setup *setup, int troop);

#endif
