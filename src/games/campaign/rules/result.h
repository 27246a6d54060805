/* What a battle comes to on the map. Rulebook: "Back to the map". */
#ifndef CAMPAIGN_RULES_RESULT_H
#define CAMPAIGN_RULES_RESULT_H

#include "games/campaign/rules/terms.h"

typedef struct BattleResult {
    int holder;       /* ATTACKERS or DEFENDERS: the part that held the field */
    bool routed;      /* attackers who did not hold it must retreat too */
    Troops losses[2]; /* of each part */
    bool on_table;    /* it was fought with real figures */
} BattleResult;

/* The trays that one part has lost. */
typedef struct Casualties {
    int trays[TROOP_KINDS]; /* of each kind of troops */
    int total;              /* with the commands */
    int resolve;
} Casualties;

Casualties field_no_casualties(const Scenario *battle, int side);
Casualties field_casualties(const Scenario *battle, const State *outcome, int side);
void field_count_loss(Casualties *lost, const char *troop);
/* From each part's casualties, and the side that held the field. */
BattleResult field_reckon(const Setup *setup, const MapAttack *attack, Casualties lost[2], int holder);
/* The same from a battle that was fought to its end. */
BattleResult field_result(const Setup *setup, const MapAttack *attack, const Scenario *battle,
                          const State *outcome);

#endif
