/* What the scenario's events, revenues and reinforcements add to the lead, and to the worth of each area. */
#ifndef MARNON_AI_PROSPECTS_H
#define MARNON_AI_PROSPECTS_H

#include "games/marnon/ai/appraisal.h"

/* Adds to the appraisal's lead, and to each area's swing and bounty. */
void marnon_appraise_prospects(Appraisal *appraisal);

#endif
