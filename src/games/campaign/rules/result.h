/* An attack as a Frontier battle: out to the field, and back to the map. */
#ifndef CAMPAIGN_RULES_RESULT_H
#define CAMPAIGN_RULES_RESULT_H

#include "games/campaign/rules/terms.h"

/* The battle's header, on the terms that match the dice, or on given ones. */
void field_lay_out(const Setup *setup, const MapAttack *attack, Text *out);
void field_lay_out_on(const Setup *setup, const MapAttack *attack, Terms terms, Text *out);
void field_write_title(const Setup *setup, const MapAttack *attack, Text *out);

/* Whether every tray of the battle stands for a figure of the attack. */
bool field_admit(const Setup *setup, const MapAttack *attack, const Scenario *battle, Error *error);

/* What a battle, on the screen or on a table, comes to on the map. */
typedef struct BattleResult {
    int holder;       /* ATTACKERS or DEFENDERS: the part that held the field */
    bool routed;      /* attackers who did not hold it must retreat too */
    Troops losses[2]; /* of each part */
} BattleResult;

/* The trays that one part has lost. */
typedef struct Casualties {
    int trays[TROOP_KINDS]; /* of each kind of troops */
    int total;              /* with the commands */
    int resolve;
} Casualties;

Casualties field_no_casualties(const Scenario *battle, int side);
void field_count_loss(Casualties *lost, const char *troop);
/* From each part's casualties, and the side that held the field. */
BattleResult field_reckon(const Setup *setup, const MapAttack *attack, Casualties lost[2], int holder);
/* The same from a battle that was fought to its end. */
BattleResult field_verdict(const Setup *setup, const MapAttack *attack, const Scenario *battle,
                           const State *outcome);

/* Tells the verdict, applies it, and runs on through the retreats. `how` is "fought" or "table". */
void field_settle(const Setup *setup, Position *position, const BattleResult *verdict, const char *how,
                  Events *events);

#endif
