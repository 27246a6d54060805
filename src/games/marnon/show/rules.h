/* The rules in force, described: as data for an editor, and as sentences for a player. */
#ifndef MARNON_SHOW_RULES_H
#define MARNON_SHOW_RULES_H

#include "games/marnon/rules/setup.h"

/* The key "rules". web/src/games/marnon/types.ts gives its shape. */
void marnon_put_rules(Json *json, const Setup *setup);
/* The key "sheet": the whole game on a page. */
void marnon_put_sheet(Json *json, const Setup *setup);

/* What a double does to the enemy: "loses an infantry". */
extern const char *const marnon_double_phrases[DOUBLE_RESULTS];
/* "open country", "a town". */
extern const char *const marnon_land_phrases[LAND_KINDS];

static inline bool same_activations(DicedNumber a, DicedNumber b)
{
    return a.dice == b.dice && a.sides == b.sides && a.plus == b.plus;
}

#endif
