/* The statements that a campaign adds to a war's: `field` and `battle-rules`. */
#ifndef CAMPAIGN_NOTATION_HEADER_H
#define CAMPAIGN_NOTATION_HEADER_H

#include "games/campaign/rules/setup.h"

/* The troop that every battle of a campaign may have, beside Frontier's own. */
#define ENGINEERS_STATEMENT "troop engineers infantry move 2 power 3\n"

extern const StatementRule campaign_statements[];
/* Checks the rule set and the battlefields, once the war's own header is finished. */
void campaign_finish_header(CampaignSetup *setup, Problems *problems);

/* The statements, one a line. */
void quotation_write(const Quotation *quotation, Text *out);
/* The battles' rules, as a rule set's file. */
void battle_rules_write(const CampaignSetup *setup, Text *out);

#endif
