/* The header statements of every game. */
#ifndef CORE_COMMON_H
#define CORE_COMMON_H

#include "core/scenario.h"

extern const StatementRule common_statements[];

void common_defaults(Scenario *scenario);

#endif
