/* The plan in words, for a hint. */
#ifndef MARNON_AI_EXPLAIN_PLAN_H
#define MARNON_AI_EXPLAIN_PLAN_H

#include "games/marnon/ai/veteran.h"

/* The area's name, and what it is worth to take. */
void marnon_write_prize(const Appraisal *appraisal, int area, Text *out);
/* False, with nothing written, if the decision is no part of the plan. */
bool marnon_explain_plan(const WarOutlook *outlook, Decision decision, Text *out);

#endif
