#include "games/frontier/ai/critic.h"

#include <math.h>

#include "games/frontier/ai/outlook.h"

static float for_red(int side)
{
    return (float)((side == RED) - (side == BLUE));
}

static void read_inputs(const Setup *setup, const Position *position, int weaker, float *inputs)
{
    int mover = position->common.mover;
    float left = (float)(setup->common.limit - position->common.round + 1);
    float pieces = (float)(size_of(position->standing[RED]) + size_of(position->standing[BLUE]));
    float unmoved = position->phase == PHASE_MOVE ? (float)size_of(position->fresh) / (pieces + 1) : 0;
    const float more[CRITIC_INPUTS - FEATURES] = {
        -2 * for_red(weaker) * saturate(left, 3),
        2 / sqrtf(left) - 1,
        (float)(left == 1),
        2 * for_red(mover) * unmoved,
        position->phase >= PHASE_BATTLE ? for_red(mover) : 0,
        position->phase == PHASE_ADVANCE ? for_red(mover) : 0,
        for_red(position->first),
        (float)(position->first != NOBODY && position->first != mover),
        3 * saturate(pieces, 12) - 1.5F,
    };
    frontier_measure(&setup->common, &position->common, inputs);
    memcpy(inputs + FEATURES, more, sizeof more);
}

void frontier_reckon(const Critic *critic, const Setup *setup, const Position *position, int weaker,
                     Reckoning *reckoning)
{
    float units[CRITIC_UNITS];
    float odds = 0;
    read_inputs(setup, position, weaker, reckoning->inputs);
    memcpy(units, critic->bias, sizeof units);
    for (int input = 0; input < CRITIC_INPUTS; input++) {
        float value = reckoning->inputs[input];
        odds += value * critic->direct[input];
        for (int unit = 0; unit < CRITIC_UNITS; unit++)
            units[unit] += value * critic->in[input][unit];
    }
    for (int unit = 0; unit < CRITIC_UNITS; unit++) {
        reckoning->units[unit] = larger(units[unit], 0);
        odds += reckoning->units[unit] * critic->out[unit];
    }
    reckoning->odds = odds;
}
