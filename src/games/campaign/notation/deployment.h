/* Where each tray stands as a battle begins, and its name. */
#ifndef CAMPAIGN_NOTATION_DEPLOYMENT_H
#define CAMPAIGN_NOTATION_DEPLOYMENT_H

#include "games/campaign/notation/ground.h"
#include "games/campaign/rules/trays.h"

/* The row, counted from the attackers' edge, in which the defenders' front stands. */
int defenders_front(const MapAttack *attack);

/* Writes the `troop`, `piece` and `name` statements of both sides. */
void deployment_write(const Setup *setup, const MapAttack *attack, const Battlefield *ground,
                      FieldEdge approach, Text *out);

/* A name from the map may fill a line there, and is cut to leave room on the battle's. */
void write_short(const char *name, Text *out);

#endif
