/* Runs the network that corrects the evaluation's weighted sum, forward and backward. */
#ifndef CORE_AI_GRAPH_NETWORK_H
#define CORE_AI_GRAPH_NETWORK_H

#include "core/ai/evaluation.h"

typedef float Units[HIDDEN_UNITS];

/* The output of every layer, which the backward pass needs. */
typedef struct Activations {
    _Alignas(64) Units items[MESSAGE_LAYERS + 1][MOST_ITEMS];
    Units messages[MESSAGE_LAYERS][MOST_ITEMS];
    Units sums[2], side_first[2], side_second[2];
} Activations;

/* Any thread may call it. */
const GraphNetwork *network_unpack(const PackedNetwork *packed, UnpackedNetwork *place);

/* What to add to red's log odds. */
float network_forward(const GraphNetwork *network, const NetworkInputs *inputs, Activations *units);

/* The network with each matrix transposed, which is how the backward pass reads it. */
void network_transpose(const GraphNetwork *network, GraphNetwork *transposed);
/* After network_forward, adds `error` times the result's derivatives to `gradient`. */
void network_backward(const GraphNetwork *transposed, const NetworkInputs *inputs, const Activations *units,
                      float error, GraphNetwork *gradient);

#endif
