/* Throws and modifiers, in words and as JSON. */
#ifndef FRONTIER_SHOW_THROWS_H
#define FRONTIER_SHOW_THROWS_H

#include "games/frontier/rules/odds.h"
#include "games/frontier/show/phrases.h"

/* One die against the piece's power, which is how Frontier itself fights. */
static inline bool is_by_power(const Throw *throw)
{
    return throw->table == TABLE_POWER && throw->dice == 1 && throw->doublings == 0;
}

/* "no dice", "1 die", "3 dice". */
Phrase frontier_dice_phrase(int dice);
/* "2 hits and a retreat". `nothing` is the word for a miss. */
Phrase frontier_effect_phrase(Effect effect, const char *nothing);
/* "-1 to each die", for a modifier that counts so many times. */
Phrase frontier_change_phrase(const Modifier *modifier, int times);
/* "infantry or any cavalry", and "wood or town". */
void frontier_write_who(const Setup *setup, const Who *who, Text *out);
void frontier_write_terrains(const Setup *setup, unsigned terrains, Text *out);
/* "it is led and the enemy is in wood", or nothing if it always applies. */
void frontier_write_conditions(const Setup *setup, const Modifier *modifier, Text *out);

/* "4 is a retreat; 5 or 6 is a hit". */
void frontier_write_faces(const Throw *throw, const char *nothing, Text *out);
/* "power 5, less 1 for attacking uphill, makes 4", or "2 dice, where 5 or 6 is a hit" with its modifiers. */
void frontier_write_throw(const Setup *setup, const Position *position, const Encounter *encounter,
                          Text *out);
/* "3, 5 and 6: 2 hits". */
void frontier_write_roll(const Throw *throw, const uint8_t *faces, const char *nothing, Text *out);

void frontier_put_modifiers(Json *json, const char *key, const Setup *setup, const Position *position,
                            const Encounter *encounter);
/* With `faces`, it also says how the dice fell. */
void frontier_put_throw(Json *json, const char *key, const Setup *setup, const Throw *throw,
                        const uint8_t *faces, const char *nothing);

#endif
