/* Which division each tray of a battle belongs to, and what the tray is called. */
#ifndef CAMPAIGN_NOTATION_NAMES_H
#define CAMPAIGN_NOTATION_NAMES_H

#include "games/campaign/rules/trays.h"
#include "games/marnon/notation/divisions.h"

/* A part's trays of one kind are numbered from 0, in the order of the battle's header. */
typedef struct TrayPlace {
    int part, kind, number;
} TrayPlace;

/* `tray` is numbered as for frontier_tray. Its kind is -1 if it stands for no figure. */
TrayPlace tray_place(const MapAttack *attack, const Scenario *battle, int part, int tray);
/* NULL for a leader's tray, or with no journal. */
Division *tray_division(const MapAttack *attack, const Journal *journal, TrayPlace place);
/* With no journal, each battle numbers its divisions from 1. */
void write_tray_name(const Setup *setup, const MapAttack *attack, const Journal *journal, TrayPlace place,
                     Text *out);
/* Gives their divisions' names to the trays of a battle that was saved with only those numbers. */
void name_numbered_trays(const Setup *setup, const MapAttack *attack, const Journal *journal,
                         Scenario *battle);

/* A name from the map may fill a line there, and is cut to leave room on the battle's. */
void write_short(const char *name, Text *out);

#endif
