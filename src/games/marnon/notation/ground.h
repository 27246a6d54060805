/* The statements that change a map once it is drawn, for an event or the umpire. */
#ifndef MARNON_NOTATION_GROUND_H
#define MARNON_NOTATION_GROUND_H

#include "core/game.h"

bool marnon_read_land(Scenario *scenario, Words *words, Error *error);
bool marnon_read_cut(Scenario *scenario, Words *words, Error *error);
bool marnon_read_join(Scenario *scenario, Words *words, Error *error);

/* Members of Game. */
extern const char *const marnon_ground_statements[];
void marnon_contrast(const Scenario *from, const Scenario *to, Text *out);

#endif
