/* The evaluation's deep set, layer by layer. */
#include "core/ai/set_network.h"

#include "core/ai/network.h"
#include "core/side.h"

static void sum_items(const SetNetwork *network, const NetworkInputs *inputs, Activations *units)
{
    float shared[2][HIDDEN_UNITS] = {0};
    for (int side = RED; side <= BLUE; side++)
        dense_forward(DENSE(network->item_global), inputs->global[side], shared[side]);
    memset(units->sums, 0, sizeof units->sums);
    memset(units->item_second, 0, (size_t)inputs->count * sizeof *units->item_second);
    for (int i = 0; i < inputs->count; i++) {
        memcpy(units->item_first[i], shared[inputs->sides[i]], sizeof *shared);
        dense_forward(DENSE(network->item_own), inputs->items[i], units->item_first[i]);
        relu(units->item_first[i], HIDDEN_UNITS);
    }
    for (int i = 0; i < inputs->count; i++) {
        dense_forward(DENSE(network->item_second), units->item_first[i], units->item_second[i]);
        relu(units->item_second[i], HIDDEN_UNITS);
        add_scaled(units->sums[inputs->sides[i]], units->item_second[i], inputs->share, HIDDEN_UNITS);
    }
}

static float side_forward(const SetNetwork *network, const NetworkInputs *inputs, int side,
                          Activations *units)
{
    float *first = units->side_first[side], *second = units->side_second[side], value = 0;
    memset(first, 0, HIDDEN_UNITS * sizeof *first);
    dense_forward(DENSE(network->side_global), inputs->global[side], first);
    dense_forward(DENSE(network->side_own), units->sums[side], first);
    dense_forward(DENSE(network->side_enemy), units->sums[enemy_of(side)], first);
    relu(first, HIDDEN_UNITS);
    memcpy(second, network->side_bias, sizeof network->side_bias);
    dense_forward(DENSE(network->side_second), first, second);
    relu(second, HIDDEN_UNITS);
    dense_forward(DENSE(network->output), second, &value);
    return value;
}

float network_forward(const SetNetwork *network, const NetworkInputs *inputs, Activations *units)
{
    sum_items(network, inputs, units);
    return side_forward(network, inputs, RED, units) - side_forward(network, inputs, BLUE, units);
}

void network_backward(const SetNetwork *network, const NetworkInputs *inputs, const Activations *units,
                      float error, SetNetwork *gradient)
{
    float sums[2][HIDDEN_UNITS] = {0}, shared[2][HIDDEN_UNITS] = {0};
    for (int side = RED; side <= BLUE; side++) {
        float value = side == RED ? error : -error, second[HIDDEN_UNITS] = {0}, first[HIDDEN_UNITS] = {0};
        int enemy = enemy_of(side);
        dense_backward(DENSE(network->output), units->side_second[side], &value, gradient->output, second);
        add_scaled(gradient->side_bias, second, 1, HIDDEN_UNITS);
        dense_backward(DENSE(network->side_second), units->side_first[side], second, gradient->side_second,
                       first);
        dense_backward(DENSE(network->side_global), inputs->global[side], first, gradient->side_global, NULL);
        dense_backward(DENSE(network->side_own), units->sums[side], first, gradient->side_own, sums[side]);
        dense_backward(DENSE(network->side_enemy), units->sums[enemy], first, gradient->side_enemy,
                       sums[enemy]);
    }
    for (int i = 0; i < inputs->count; i++) {
        float second[HIDDEN_UNITS], first[HIDDEN_UNITS] = {0};
        for (int unit = 0; unit < HIDDEN_UNITS; unit++)
            second[unit] =
                inputs->share * sums[inputs->sides[i]][unit] * (float)(units->item_second[i][unit] > 0);
        dense_backward(DENSE(network->item_second), units->item_first[i], second, gradient->item_second,
                       first);
        dense_backward(DENSE(network->item_own), inputs->items[i], first, gradient->item_own, NULL);
        add_scaled(shared[inputs->sides[i]], first, 1, HIDDEN_UNITS);
    }
    for (int side = RED; side <= BLUE; side++)
        dense_backward(DENSE(network->item_global), inputs->global[side], shared[side], gradient->item_global,
                       NULL);
}
