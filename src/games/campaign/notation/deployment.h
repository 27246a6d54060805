/* Where each tray stands as a battle begins. */
#ifndef CAMPAIGN_NOTATION_DEPLOYMENT_H
#define CAMPAIGN_NOTATION_DEPLOYMENT_H

#include "games/campaign/notation/ground.h"
#include "games/campaign/rules/trays.h"

/* The ground of one attack. */
typedef struct Stage {
    FieldSite site;
    FieldEdge approach;
    int front;         /* the row, counted from the attackers' edge, in which the defenders' front stands */
    bool within_walls; /* the defenders keep inside the ramparts that the program draws */
} Stage;

/* Writes the `piece` and `name` statements of both sides. `journal` may be NULL. */
void deployment_write(const Setup *setup, const MapAttack *attack, const Stage *stage, const Journal *journal,
                      Text *out);

#endif
