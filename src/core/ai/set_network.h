/* Runs the network that corrects the evaluation's weighted sum, forward and backward. */
#ifndef CORE_AI_SET_NETWORK_H
#define CORE_AI_SET_NETWORK_H

#include "core/ai/evaluation.h"

/* The output of every layer, which the backward pass needs. */
typedef struct Activations {
    float item_first[MOST_ITEMS][HIDDEN_UNITS], item_second[MOST_ITEMS][HIDDEN_UNITS];
    float sums[2][HIDDEN_UNITS], side_first[2][HIDDEN_UNITS], side_second[2][HIDDEN_UNITS];
} Activations;

/* What to add to red's log odds. */
float network_forward(const SetNetwork *network, const NetworkInputs *inputs, Activations *units);
/* After that, adds `error` times the result's derivatives to `gradient`. */
void network_backward(const SetNetwork *network, const NetworkInputs *inputs, const Activations *units,
                      float error, SetNetwork *gradient);

#endif
