/* Puts a search's result into words. */
#ifndef AGENTS_REASON_H
#define AGENTS_REASON_H

#include "agents/search/halving.h"

/* What the plan does better than the other, to follow "it ", from the evaluation's term that differs most
   between their play-outs. NULL if none differs enough to mention. */
const char *plan_advantage(const Scenario *scenario, const TurnPlan *plan, const TurnPlan *other);

/* "62%", but never "100%" or "0%" for what is not certain. */
void write_chance(Text *out, double chance);

/* A sentence or two on how the winner compared with the runner-up. Nothing if there was none. */
void halving_reason(const Halving *halving, Text *out);

#endif
