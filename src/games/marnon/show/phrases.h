/* Forces and places in a player's words. */
#ifndef MARNON_SHOW_PHRASES_H
#define MARNON_SHOW_PHRASES_H

#include "core/phrase.h"
#include "games/marnon/rules/position.h"

/* "Infantry Division". */
const char *marnon_kind_title(int kind);
/* "an Infantry Division", "2 Artillery Trains". */
Phrase marnon_figures_phrase(int kind, int count);
/* "II Corps (3 infantry, 1 cavalry)", "a Cavalry Division", "leader Napier, 5 infantry and 1 engineer". */
Phrase marnon_force_phrase(const Setup *setup, int side, Force force);
/* Why the figures cannot be activated together. */
Phrase marnon_formation_fault(Force force);
/* Who won and why, as a sentence. */
void marnon_write_result(const Setup *setup, const Position *position, Text *out);

static inline const char *area_name(const Setup *setup, int area)
{
    return atlas_name(&setup->atlas, area);
}

static inline const char *army_name(const Setup *setup, int side)
{
    return setup->scenario.side_name[side];
}

#endif
