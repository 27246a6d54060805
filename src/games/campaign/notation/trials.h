/* Finds a battle's terms where the fitted forecast does not apply. Rulebook: "The terms". */
#ifndef CAMPAIGN_NOTATION_TRIALS_H
#define CAMPAIGN_NOTATION_TRIALS_H

#include "games/campaign/rules/terms.h"

/* The terms on which the attackers' chance comes nearest to the dice's, by quick play between veterans. The
   same attack always gets the same terms. False if memory runs out. */
bool terms_by_trial(const Setup *setup, const MapAttack *attack, const MapOdds *odds, Terms *terms);

#endif
