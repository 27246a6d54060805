/* The veteran's two small networks, which `sandtable train frontier --model veteran` learns. */
#ifndef FRONTIER_AI_NETWORKS_H
#define FRONTIER_AI_NETWORKS_H

#include "games/frontier/ai/tables.h"
#include "games/frontier/ai/tactics.h"
#include "games/frontier/ai/terms.h"

enum { POLICY_UNITS = 48, VALUE_INPUTS = FEATURES + 12, VALUE_UNITS = 48 };

/* Gives each term's weight for one piece. A garrison matters more in the last turn than in the first, and
   danger more to a gun than to a spearman. */
typedef struct PolicyNetwork {
    float hidden_bias[POLICY_UNITS], hidden[POLICY_INPUTS][POLICY_UNITS];
    float output_bias[TERMS], output[POLICY_UNITS][TERMS];
} PolicyNetwork;

/* Gives red's log odds. Unlike the marshal's evaluation it has learned from the middle of turns, so it can
   compare two moves. */
typedef struct ValueNetwork {
    float hidden_bias[VALUE_UNITS], hidden[VALUE_INPUTS][VALUE_UNITS];
    float output[VALUE_UNITS], direct[VALUE_INPUTS];
} ValueNetwork;

typedef struct VeteranNetworks {
    PolicyNetwork policy;
    ValueNetwork value;
} VeteranNetworks;

/* One pair that learned both kinds of battle played the published one worse, so that has its own. */
extern const VeteranNetworks frontier_networks, frontier_plain_networks;

static inline const VeteranNetworks *networks_for(const Setup *setup)
{
    return setup->board_tables->plain ? &frontier_plain_networks : &frontier_networks;
}

/* Each forward pass also gives its hidden units. Each backward pass adds to `gradient`. */
void frontier_policy(const PolicyNetwork *network, const float *inputs, float *units, float *weights);
void frontier_policy_backward(const PolicyNetwork *network, const float *inputs, const float *at_weights,
                              PolicyNetwork *gradient);

/* `recruit` is a side that the recruit plays in training. In play it is NOBODY, as the veteran never knows
   whom it faces. */
void frontier_value_inputs(const Setup *setup, const Position *position, int recruit, float *inputs);
/* The same, when `inputs` starts with the features already. */
void frontier_add_value_inputs(const Setup *setup, const Position *position, int recruit, float *inputs);
float frontier_value(const ValueNetwork *network, const float *inputs, float *units);
void frontier_value_backward(const ValueNetwork *network, const float *inputs, float error,
                             ValueNetwork *gradient);

static inline float larger(float a, float b)
{
    return a > b ? a : b;
}

static inline float smaller(float a, float b)
{
    return a < b ? a : b;
}

/* From -1 to 1, and half of that at `half`. */
static inline float saturate(float x, float half)
{
    return x / (larger(x, -x) + half);
}

/* ---- What the networks read of the rules and the turn ---- */

static inline float mildness(const Setup *setup)
{
    return 1 - 1 / setup->board_tables->harm_scale;
}

/* The share of the side's pieces that its activations leave idle. */
static inline float scarcity(const Setup *setup, const Position *position, int side)
{
    return larger(
        1 - setup->board_tables->activations[side] / larger((float)size_of(position->standing[side]), 1), 0);
}

static inline bool before_movement(const Position *position)
{
    return position->phase == PHASE_ACTIVATIONS || position->phase == PHASE_ARRIVAL ||
           position->phase == PHASE_ENTRY;
}

/* Whether the mover is still in its movement, if only at a roll or a retreat that interrupts it. */
static inline bool in_movement(const Position *position)
{
    if (position->phase == PHASE_HITS || position->phase == PHASE_RETREAT)
        return position->strike.cause == BY_SHOOTING;
    if (position->phase == PHASE_REVEAL)
        return position->broken_off == PHASE_MOVE;
    return position->phase == PHASE_MOVE || position->phase == PHASE_SHOOTING || before_movement(position);
}

/* The mover's pieces that have yet to move in this turn. */
static inline Slots yet_to_move(const Position *position)
{
    if (before_movement(position))
        return position->standing[position->common.mover];
    return in_movement(position) ? position->fresh : 0;
}

#endif
