/* The evaluation's graph network, layer by layer. No sum runs across a row, so vectors of any width give the
   same bits. */
#include "core/ai/graph_network.h"

#include <stddef.h>

#include "core/ai/network.h"
#include "core/side.h"

/* Compiled twice, and the wider vectors are chosen as the program loads if the processor has them. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define EVERY_WIDTH __attribute__((target_clones("avx2", "default")))
#else
#define EVERY_WIDTH
#endif
#define INLINE __attribute__((always_inline)) static inline

enum { MATRICES = offsetof(GraphNetwork, gates) / (HIDDEN_UNITS * sizeof(Units)) };

const GraphNetwork *network_unpack(const PackedNetwork *packed, UnpackedNetwork *place)
{
    while (!atomic_load(&place->ready)) {
        if (atomic_exchange(&place->begun, true))
            continue;
        for (size_t i = 0; i < sizeof *packed; i++)
            ((float *)&place->network)[i] = (float)((const int8_t *)packed)[i] / 100;
        atomic_store(&place->ready, true);
    }
    return &place->network;
}

/* Adds the inputs times the matrix to `outputs`. */
EVERY_WIDTH static void add_layer(const float *inputs, const Units *matrix, float *outputs)
{
    Units sums;
    for (int unit = 0; unit < HIDDEN_UNITS; unit++)
        sums[unit] = outputs[unit];
    for (uint64_t live = nonzero_inputs(inputs, HIDDEN_UNITS); live; live &= live - 1) {
        const float *weights = matrix[__builtin_ctzll(live)], input = inputs[__builtin_ctzll(live)];
        for (int unit = 0; unit < HIDDEN_UNITS; unit++)
            sums[unit] += input * weights[unit];
    }
    for (int unit = 0; unit < HIDDEN_UNITS; unit++)
        outputs[unit] = sums[unit];
}

INLINE void add_product(float *restrict sums, const float *restrict a, const float *restrict b)
{
    for (int unit = 0; unit < HIDDEN_UNITS; unit++)
        sums[unit] += a[unit] * b[unit];
}

/* ---- Forward ---- */

/* Each layer after the first adds to what came before it (a residual layer). */
EVERY_WIDTH static void pass_messages(const GraphNetwork *network, const NetworkInputs *inputs, int layer,
                                      Activations *units)
{
    Units *before = units->items[layer], *after = units->items[layer + 1], *messages = units->messages[layer];
    size_t size = (size_t)inputs->count * sizeof(Units);
    memset(messages, 0, size);
    if (layer)
        memcpy(after, before, size);
    else
        memset(after, 0, size);
    /* One matrix at a time, so that it stays in the cache. */
    for (int i = 0; i < inputs->count; i++)
        add_layer(before[i], network->update + layer * HIDDEN_UNITS, after[i]);
    for (int i = 0; i < inputs->count; i++)
        add_layer(before[i], network->message + layer * HIDDEN_UNITS, messages[i]);
    for (const Relation *link = inputs->relations; link < inputs->relations + inputs->relation_count; link++)
        add_product(after[link->item], network->gates[layer * RELATION_KINDS + link->kind],
                    messages[link->other]);
    for (int i = 0; i < inputs->count; i++)
        relu(after[i], HIDDEN_UNITS);
}

EVERY_WIDTH static void sum_items(const GraphNetwork *network, const NetworkInputs *inputs,
                                  Activations *units)
{
    Units shared[2] = {0};
    for (int side = RED; side <= BLUE; side++)
        add_layer(inputs->global[side], network->item_global, shared[side]);
    for (int i = 0; i < inputs->count; i++) {
        memcpy(units->items[0][i], shared[inputs->sides[i]], sizeof(Units));
        add_layer(inputs->items[i], network->item_own, units->items[0][i]);
        relu(units->items[0][i], HIDDEN_UNITS);
    }
    for (int layer = 0; layer < MESSAGE_LAYERS; layer++)
        pass_messages(network, inputs, layer, units);
    memset(units->sums, 0, sizeof units->sums);
    for (int i = 0; i < inputs->count; i++)
        add_scaled(units->sums[inputs->sides[i]], units->items[MESSAGE_LAYERS][i], inputs->share,
                   HIDDEN_UNITS);
}

static float side_forward(const GraphNetwork *network, const NetworkInputs *inputs, int side,
                          Activations *units)
{
    float *first = units->side_first[side], *second = units->side_second[side], value = 0;
    memset(first, 0, sizeof(Units));
    add_layer(inputs->global[side], network->side_global, first);
    add_layer(units->sums[side], network->side_own, first);
    add_layer(units->sums[enemy_of(side)], network->side_enemy, first);
    relu(first, HIDDEN_UNITS);
    memcpy(second, network->side_bias, sizeof(Units));
    add_layer(first, network->side_second, second);
    relu(second, HIDDEN_UNITS);
    for (int unit = 0; unit < HIDDEN_UNITS; unit++)
        value += second[unit] * network->output[unit];
    return value;
}

float network_forward(const GraphNetwork *network, const NetworkInputs *inputs, Activations *units)
{
    sum_items(network, inputs, units);
    return side_forward(network, inputs, RED, units) - side_forward(network, inputs, BLUE, units);
}

/* ---- Backward ---- */

void network_transpose(const GraphNetwork *network, GraphNetwork *transposed)
{
    *transposed = *network;
    const Units *from = (const Units *)network;
    Units *to = (Units *)transposed;
    for (int matrix = 0; matrix < MATRICES; matrix++, from += HIDDEN_UNITS, to += HIDDEN_UNITS)
        for (int row = 0; row < HIDDEN_UNITS; row++)
            for (int column = 0; column < HIDDEN_UNITS; column++)
                to[row][column] = from[column][row];
}

/* A matrix's gradient: its inputs times the gradient at its outputs. */
EVERY_WIDTH static void add_gradient(const float *inputs, const float *at_outputs, Units *gradient)
{
    Units copy; /* which can stay in registers */
    for (int unit = 0; unit < HIDDEN_UNITS; unit++)
        copy[unit] = at_outputs[unit];
    for (uint64_t live = nonzero_inputs(inputs, HIDDEN_UNITS); live; live &= live - 1)
        add_scaled(gradient[__builtin_ctzll(live)], copy, inputs[__builtin_ctzll(live)], HIDDEN_UNITS);
}

INLINE void relu_backward(const float *restrict outputs, float *restrict gradient)
{
    for (int unit = 0; unit < HIDDEN_UNITS; unit++)
        gradient[unit] = outputs[unit] > 0 ? gradient[unit] : 0;
}

/* `at_items` comes as the gradient at the layer's outputs, and goes as that at its inputs. */
EVERY_WIDTH static void messages_backward(const GraphNetwork *transposed, const NetworkInputs *inputs,
                                          const Activations *units, int layer, Units *at_items,
                                          GraphNetwork *gradient)
{
    _Alignas(64) Units at_messages[MOST_ITEMS];
    int first = layer * HIDDEN_UNITS;
    memset(at_messages, 0, (size_t)inputs->count * sizeof(Units));
    for (int i = 0; i < inputs->count; i++)
        relu_backward(units->items[layer + 1][i], at_items[i]);
    for (const Relation *link = inputs->relations; link < inputs->relations + inputs->relation_count;
         link++) {
        int gate = layer * RELATION_KINDS + link->kind;
        add_product(gradient->gates[gate], at_items[link->item], units->messages[layer][link->other]);
        add_product(at_messages[link->other], at_items[link->item], transposed->gates[gate]);
    }
    for (int i = 0; i < inputs->count; i++) {
        Units at_outputs;
        memcpy(at_outputs, at_items[i], sizeof(Units));
        if (!layer)
            memset(at_items[i], 0, sizeof(Units));
        add_gradient(units->items[layer][i], at_outputs, gradient->update + first);
        add_gradient(units->items[layer][i], at_messages[i], gradient->message + first);
        add_layer(at_outputs, transposed->update + first, at_items[i]);
        add_layer(at_messages[i], transposed->message + first, at_items[i]);
    }
}

static void side_backward(const GraphNetwork *transposed, const NetworkInputs *inputs,
                          const Activations *units, int side, float error, Units *at_sums,
                          GraphNetwork *gradient)
{
    Units second = {0}, first = {0};
    add_scaled(gradient->output, units->side_second[side], error, HIDDEN_UNITS);
    add_scaled(second, transposed->output, error, HIDDEN_UNITS);
    relu_backward(units->side_second[side], second);
    add_scaled(gradient->side_bias, second, 1, HIDDEN_UNITS);
    add_gradient(units->side_first[side], second, gradient->side_second);
    add_layer(second, transposed->side_second, first);
    relu_backward(units->side_first[side], first);
    add_gradient(inputs->global[side], first, gradient->side_global);
    add_gradient(units->sums[side], first, gradient->side_own);
    add_gradient(units->sums[enemy_of(side)], first, gradient->side_enemy);
    add_layer(first, transposed->side_own, at_sums[side]);
    add_layer(first, transposed->side_enemy, at_sums[enemy_of(side)]);
}

void network_backward(const GraphNetwork *transposed, const NetworkInputs *inputs, const Activations *units,
                      float error, GraphNetwork *gradient)
{
    _Alignas(64) Units at_items[MOST_ITEMS];
    Units at_sums[2] = {0}, at_shared[2] = {0};
    side_backward(transposed, inputs, units, RED, error, at_sums, gradient);
    side_backward(transposed, inputs, units, BLUE, -error, at_sums, gradient);
    for (int i = 0; i < inputs->count; i++)
        for (int unit = 0; unit < HIDDEN_UNITS; unit++)
            at_items[i][unit] = inputs->share * at_sums[inputs->sides[i]][unit];
    for (int layer = MESSAGE_LAYERS; layer-- > 0;)
        messages_backward(transposed, inputs, units, layer, at_items, gradient);
    for (int i = 0; i < inputs->count; i++) {
        relu_backward(units->items[0][i], at_items[i]);
        add_gradient(inputs->items[i], at_items[i], gradient->item_own);
        add_scaled(at_shared[inputs->sides[i]], at_items[i], 1, HIDDEN_UNITS);
    }
    for (int side = RED; side <= BLUE; side++)
        add_gradient(inputs->global[side], at_shared[side], gradient->item_global);
}
