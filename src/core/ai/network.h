/* The layers that every network here is built from: dense ones and ReLU, forward and backward. Each sum adds
   its terms in a fixed order, so that every machine gives the same bits. */
#ifndef CORE_AI_NETWORK_H
#define CORE_AI_NETWORK_H

#include <stdint.h>
#include <string.h>

enum { WIDEST_LAYER = 128, VECTOR_LANES = 4 };

/* Left to find the vectors itself, the compiler makes code that is several times as slow. */
typedef float Vector
    __attribute__((vector_size(VECTOR_LANES * sizeof(float)), aligned(sizeof(float)), may_alias));

typedef struct DenseLayer {
    const float *weights; /* a row for each input */
    int inputs, outputs;
} DenseLayer;

/* The layer whose weights are `float array[INPUTS][OUTPUTS]`, or `float array[INPUTS]` for one output. */
#define DENSE(array)                                                                                         \
    ((DenseLayer){(const float *)(array), (int)(sizeof(array) / sizeof((array)[0])),                         \
                  (int)sizeof((array)[0]) / (int)sizeof(float)})

/* Lists the inputs that are not 0, as most are. It has no branch, since that could not be foreseen. */
static inline int nonzero_inputs(const float *inputs, int count, uint8_t *indices)
{
    int found = 0;
#pragma GCC unroll 8
    for (int i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, &inputs[i], sizeof bits);
        indices[found] = (uint8_t)i;
        found += bits != 0;
    }
    return found;
}

/* Adds the weighted inputs to `outputs`, which start as the bias or as 0. Inlined, its sums stay in
 * registers.
 */
__attribute__((always_inline)) static inline void dense_forward(DenseLayer layer, const float *inputs,
                                                                float *outputs)
{
    uint8_t live[WIDEST_LAYER];
    Vector sums[WIDEST_LAYER / VECTOR_LANES];
    int found = nonzero_inputs(inputs, layer.inputs, live), vectors = layer.outputs / VECTOR_LANES;
#pragma GCC unroll 32
    for (int v = 0; v < vectors; v++)
        sums[v] = ((const Vector *)outputs)[v];
    for (int i = 0; i < found; i++) {
        const float *row = layer.weights + live[i] * layer.outputs;
        float input = inputs[live[i]];
#pragma GCC unroll 32
        for (int v = 0; v < vectors; v++)
            sums[v] += input * ((const Vector *)row)[v];
        for (int rest = vectors * VECTOR_LANES; rest < layer.outputs; rest++)
            outputs[rest] += input * row[rest];
    }
#pragma GCC unroll 32
    for (int v = 0; v < vectors; v++)
        ((Vector *)outputs)[v] = sums[v];
}

static inline void relu(float *units, int count)
{
    for (int unit = 0; unit < count; unit++)
        units[unit] = units[unit] > 0 ? units[unit] : 0;
}

/* Adds `scale` times `values` to `sums`. */
static inline void add_scaled(float *restrict sums, const float *restrict values, float scale, int count)
{
    for (int i = 0; i < count; i++)
        sums[i] += scale * values[i];
}

/* Backpropagation. Given the gradient at the outputs, it adds to `gradient`, which is shaped as the weights
   are, and to `at_inputs` unless that is NULL. An input of 0 gets nothing, which is ReLU's derivative. */
__attribute__((always_inline)) static inline void dense_backward(DenseLayer layer, const float *inputs,
                                                                 const float *at_outputs, void *gradient,
                                                                 float *at_inputs)
{
    uint8_t live[WIDEST_LAYER];
    int found = nonzero_inputs(inputs, layer.inputs, live), vectors = layer.outputs / VECTOR_LANES;
    for (int i = 0; i < found; i++) {
        const float *row = layer.weights + live[i] * layer.outputs;
        add_scaled((float *)gradient + live[i] * layer.outputs, at_outputs, inputs[live[i]], layer.outputs);
        if (!at_inputs)
            continue;
        Vector sum = {0};
        for (int v = 0; v < vectors; v++)
            sum += ((const Vector *)row)[v] * ((const Vector *)at_outputs)[v];
        for (int rest = vectors * VECTOR_LANES; rest < layer.outputs; rest++)
            sum[0] += row[rest] * at_outputs[rest];
        at_inputs[live[i]] += (sum[0] + sum[2]) + (sum[1] + sum[3]);
    }
}

#endif
