/* Forces and places in a player's words. */
#ifndef MARNON_SHOW_PHRASES_H
#define MARNON_SHOW_PHRASES_H

#include "games/marnon/rules/war.h"

/* A few words, returned by value so that they can be an argument to a format. Too many are cut short. */
typedef struct Phrase {
    char text[256];
} Phrase;

void marnon_phrase_add(Phrase *phrase, const char *format, ...) PRINTF_LIKE(2, 3);
/* What goes before item `index` of `count`: nothing, ", " or " and ". */
const char *marnon_list_joint(int index, int count);

/* "Infantry Division". */
const char *marnon_kind_title(int kind);
/* "an Infantry Division", "2 Artillery Trains". */
Phrase marnon_figures_phrase(int kind, int count);
/* "II Corps (3 infantry, 1 cavalry)", "a Cavalry Division", "leader Napier, 5 infantry and 1 engineer". */
Phrase marnon_force_phrase(const Theatre *theatre, int side, Force force);
/* Why the figures cannot be activated together. */
Phrase marnon_formation_fault(Force force);
/* Who won and why, as a sentence. */
void marnon_write_result(const Theatre *theatre, const War *war, Text *out);

static inline const char *area_name(const Theatre *theatre, int area)
{
    return atlas_name(&theatre->atlas, area);
}

static inline const char *army_name(const Theatre *theatre, int side)
{
    return theatre->scenario.side_name[side];
}

static inline const char *plural_s(int count)
{
    return count == 1 ? "" : "s";
}

#endif
