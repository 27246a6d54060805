/* The situations that Frontier's odds calculator offers. */
#ifndef FRONTIER_SHOW_CALCULATORS_H
#define FRONTIER_SHOW_CALCULATORS_H

#include "core/calculator.h"

extern const Calculator frontier_calculators[];

#endif
