/* The events that the campaign adds to Marnon's. Each is emitted before the position changes. */
#ifndef CAMPAIGN_RULES_EVENTS_H
#define CAMPAIGN_RULES_EVENTS_H

#include "games/campaign/rules/result.h"
#include "games/marnon/rules/events.h"

enum { EVENT_BATTLE_BEGINS = EVENT_TYPES, EVENT_DECLINED, EVENT_BATTLE_ENDS };

/* EVENT_BATTLE_ENDS is one of these. */
typedef struct ResultEvent {
    Event event;
    BattleResult result;
} ResultEvent;

#endif
