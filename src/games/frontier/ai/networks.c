/* The policy network and the value network, forward and backward. */
#include "games/frontier/ai/networks.h"

#include <math.h>

#include "core/ai/network.h"

const VeteranNetworks frontier_networks = {
#include "weights/frontier-veteran.inc"
};

const VeteranNetworks frontier_plain_networks = {
#include "weights/frontier-plain.inc"
};

void frontier_policy(const PolicyNetwork *network, const float *inputs, float *units, float *weights)
{
    memcpy(units, network->hidden_bias, sizeof network->hidden_bias);
    dense_forward(DENSE(network->hidden), inputs, units);
    relu(units, POLICY_UNITS);
    memcpy(weights, network->output_bias, sizeof network->output_bias);
    dense_forward(DENSE(network->output), units, weights);
}

void frontier_policy_backward(const PolicyNetwork *network, const float *inputs, const float *at_weights,
                              PolicyNetwork *gradient)
{
    float units[POLICY_UNITS], weights[TERMS], at_units[POLICY_UNITS] = {0};
    frontier_policy(network, inputs, units, weights);
    add_scaled(gradient->output_bias, at_weights, 1, TERMS);
    dense_backward(DENSE(network->output), units, at_weights, gradient->output, at_units);
    add_scaled(gradient->hidden_bias, at_units, 1, POLICY_UNITS);
    dense_backward(DENSE(network->hidden), inputs, at_units, gradient->hidden, NULL);
}

static float for_red(int side)
{
    return (float)((side == RED) - (side == BLUE));
}

void frontier_add_value_inputs(const Setup *setup, const Position *position, int recruit, float *inputs)
{
    int mover = position->common.mover;
    float left = (float)(setup->common.limit - position->common.round + 1);
    float pieces = (float)(size_of(position->standing[RED]) + size_of(position->standing[BLUE]));
    float unmoved = (float)size_of(yet_to_move(position)) / (pieces + 1);
    const float more[VALUE_INPUTS - FEATURES] = {
        -2 * for_red(recruit) * saturate(left, 3),
        2 / sqrtf(left) - 1,
        (float)(left == 1),
        2 * for_red(mover) * unmoved,
        position->first != NOBODY && !in_movement(position) ? for_red(mover) : 0,
        position->phase == PHASE_ADVANCE ? for_red(mover) : 0,
        for_red(position->first),
        (float)(position->first != NOBODY && position->first != mover),
        3 * saturate(pieces, 12) - 1.5F,
        1.5F * mildness(setup),
        2 * setup->board_tables->fire_share,
        scarcity(setup, position, RED) + scarcity(setup, position, BLUE),
    };
    memcpy(inputs + FEATURES, more, sizeof more);
}

void frontier_value_inputs(const Setup *setup, const Position *position, int recruit, float *inputs)
{
    frontier_measure(&setup->common, &position->common, inputs);
    frontier_add_value_inputs(setup, position, recruit, inputs);
}

float frontier_value(const ValueNetwork *network, const float *inputs, float *units)
{
    float odds = 0;
    memcpy(units, network->hidden_bias, sizeof network->hidden_bias);
    dense_forward(DENSE(network->hidden), inputs, units);
    relu(units, VALUE_UNITS);
    dense_forward(DENSE(network->direct), inputs, &odds);
    dense_forward(DENSE(network->output), units, &odds);
    return odds;
}

void frontier_value_backward(const ValueNetwork *network, const float *inputs, float error,
                             ValueNetwork *gradient)
{
    float units[VALUE_UNITS], at_units[VALUE_UNITS] = {0};
    frontier_value(network, inputs, units);
    dense_backward(DENSE(network->direct), inputs, &error, gradient->direct, NULL);
    dense_backward(DENSE(network->output), units, &error, gradient->output, at_units);
    add_scaled(gradient->hidden_bias, at_units, 1, VALUE_UNITS);
    dense_backward(DENSE(network->hidden), inputs, at_units, gradient->hidden, NULL);
}
