/* The numbers in a scenario's house rules, for the lab to sweep. */
#ifndef FRONTIER_GENERATE_NUMBERS_H
#define FRONTIER_GENERATE_NUMBERS_H

#include "core/generate/levers.h"

bool frontier_rule_numbers(const Scenario *scenario, RuleNumberVisitor *visit, void *context);

#endif
