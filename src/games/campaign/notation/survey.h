/* What the campaign reads from, and writes to, a Frontier scenario that it has opened. */
#ifndef CAMPAIGN_NOTATION_SURVEY_H
#define CAMPAIGN_NOTATION_SURVEY_H

#include "core/game.h"
#include "games/campaign/rules/site.h"

/* Refuses ground on which the forces cannot form up. `key_name` lasts as long as `ground`, and is NULL if the
   key point has no label. */
bool survey_ground(const Scenario *ground, FieldSite *site, const char **key_name, Error *error);
/* The tray is numbered as for frontier_tray. */
void survey_rename_tray(Scenario *battle, int side, int number, const char *name);

#endif
