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

#define FOUR_BITS(n) 1U << (n), 2U << (n), 4U << (n), 8U << (n)

/* A bit for each of the first 64 inputs that is not 0; most are. With a table of the bits, the compiler finds
   the vectors. */
__attribute__((always_inline)) static inline uint64_t nonzero_inputs(const float *inputs, int count)
{
    static const uint32_t bits[32] = {FOUR_BITS(0),  FOUR_BITS(4),  FOUR_BITS(8),  FOUR_BITS(12),
                                      FOUR_BITS(16), FOUR_BITS(20), FOUR_BITS(24), FOUR_BITS(28)};
    uint32_t low = 0, high = 0;
#pragma GCC unroll 1
    for (int i = 0; i < (count < 32 ? count : 32); i++)
        low |= bits[i] & -(uint32_t)(inputs[i] != 0);
#pragma GCC unroll 1
    for (int i = 32; i < (count < 64 ? count : 64); i++)
        high |= bits[i - 32] & -(uint32_t)(inputs[i] != 0);
    return (uint64_t)high << 32 | low;
}

/* Adds the weighted inputs to `outputs`, which start as the bias or as 0. Inlined, its sums stay in
 * registers.
 */
__attribute__((always_inline)) static inline void dense_forward(DenseLayer layer, const float *inputs,
                                                                float *outputs)
{
    Vector sums[WIDEST_LAYER / VECTOR_LANES];
    int vectors = layer.outputs / VECTOR_LANES;
#pragma GCC unroll 32
    for (int v = 0; v < vectors; v++)
        sums[v] = ((const Vector *)outputs)[v];
#pragma GCC unroll 2
    for (int first = 0; first < layer.inputs; first += 64)
        for (uint64_t live = nonzero_inputs(inputs + first, layer.inputs - first); live; live &= live - 1) {
            int index = first + __builtin_ctzll(live);
            const float *row = layer.weights + index * layer.outputs, input = inputs[index];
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
    int vectors = layer.outputs / VECTOR_LANES;
    for (int i = 0; i < layer.inputs; i++) {
        if (inputs[i] == 0)
            continue;
        const float *row = layer.weights + i * layer.outputs;
        add_scaled((float *)gradient + i * layer.outputs, at_outputs, inputs[i], layer.outputs);
        if (!at_inputs)
            continue;
        Vector sum = {0};
        for (int v = 0; v < vectors; v++)
            sum += ((const Vector *)row)[v] * ((const Vector *)at_outputs)[v];
        for (int rest = vectors * VECTOR_LANES; rest < layer.outputs; rest++)
            sum[0] += row[rest] * at_outputs[rest];
        at_inputs[i] += (sum[0] + sum[2]) + (sum[1] + sum[3]);
    }
}

#endif
