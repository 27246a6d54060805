/* What every generator's test shares. */
#ifndef SUPPORT_GENERATED_H
#define SUPPORT_GENERATED_H

#include "core/generate/generator.h"

/* Generates the game at every scale and mission in turn, hands each scenario to `inspect`, and plays it to an
   end at random. The variable GENERATE_SEEDS sets how many, in place of `usual`. */
void check_generated(const char *game, int usual, void (*inspect)(const Scenario *scenario, Recipe recipe));

#endif
