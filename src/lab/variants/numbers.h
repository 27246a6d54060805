/* The numbers in a scenario's house rules, which are counted from 1. */
#ifndef LAB_VARIANTS_NUMBERS_H
#define LAB_VARIANTS_NUMBERS_H

#include "core/game.h"

/* As an array of {"label", "value", "least", "most"}, or a line each. Either may be NULL. */
bool numbers_list(const Scenario *scenario, Json *json, Text *text);
/* Adds to `variants` one in which that number has this value, after the `common` changes. */
bool numbers_vary(const Scenario *scenario, int number, int value, const char *common, Text *variants,
                  Error *error);

#endif
