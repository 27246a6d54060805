/* Which of Frontier's statements make up a rule set. */
#ifndef FRONTIER_NOTATION_RULE_SETS_H
#define FRONTIER_NOTATION_RULE_SETS_H

#include "core/notation/rule_set.h"

extern const RuleSetGrammar frontier_rule_sets;

#endif
