/* Puts what a race found into words. */
#ifndef AGENTS_REASON_H
#define AGENTS_REASON_H

#include "agents/race.h"

/* What the plan does better than the other, to follow "it ", from the evaluation's term that differs most
   between their play-outs. NULL if none differs enough to mention. */
const char *plan_advantage(const Scenario *scenario, const Plan *plan, const Plan *other);

/* "62%", but never "100%" or "0%" for what is not certain. */
void write_chance(Text *out, double chance);

/* A sentence or two on how the winner of a race compared with the runner-up. Nothing if there was none. */
void race_reason(const Race *race, Text *out);

#endif
