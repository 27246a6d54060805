/* The campaign's scenario: a war's, with the player's own battlefields and the rules of its battles. */
#ifndef CAMPAIGN_RULES_SETUP_H
#define CAMPAIGN_RULES_SETUP_H

#include <stdatomic.h>

#include "games/campaign/rules/site.h"
#include "games/marnon/rules/setup.h"

enum { MOST_OWN_FIELDS = 40, MOST_QUOTED_LINES = 2000, TERMS_CACHE_SIZE = 4096 };

/* A Frontier statement, which stands after `field AREA` or `battle-rules`. */
typedef struct QuotedLine {
    struct QuotedLine *next;
    int line;
    const char *text;
} QuotedLine;

typedef struct Quotation {
    QuotedLine *first, *last;
    int count;
} Quotation;

typedef struct OwnField {
    Quotation ground;
    /* These two are worked out when the header is finished. */
    FieldSite site;
    const char *key_name; /* NULL if the key point has no label */
} OwnField;

typedef struct CampaignSetup {
    Setup war;
    int field_count;
    OwnField *fields[MOST_AREAS]; /* NULL where the program draws the ground */
    Quotation battle_rules;
    /* These two are worked out when the header is finished. */
    const char *battle_statements; /* the rule set, as a battle's header has it; "" if there is none */
    _Atomic uint64_t *terms_cache; /* of terms that quick play has found; NULL if it is never needed */
    bool own_odds;                 /* the map has dice of its own, whose odds the forecast has never seen */
} CampaignSetup;

static inline const CampaignSetup *campaign_of(const Setup *setup)
{
    return (const CampaignSetup *)setup;
}

#endif
