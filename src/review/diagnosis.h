/* Says what was wrong with an order, from what tends to follow it and not a better one. */
#ifndef REVIEW_DIAGNOSIS_H
#define REVIEW_DIAGNOSIS_H

#include "core/stack.h"

/* Adds a sentence on the loss or the capture that most tells the two actions apart, by the end of the next
   round. False, with nothing added, if none clearly does. Running out of memory fails the text. */
bool diagnose(const Frame *frame, Action played, Action better, uint64_t seed, Text *out);

#endif
