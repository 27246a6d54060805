#include "drill.h"

#include <math.h>

void critic_start(Critic *critic, Rng *rng)
{
    *critic = (Critic){0};
    for (int input = 0; input < CRITIC_INPUTS; input++)
        for (int unit = 0; unit < CRITIC_UNITS; unit++)
            critic->in[input][unit] = 0.5F * (float)(rng_unit(rng) - 0.5);
    for (int feature = 0; feature < FEATURES; feature++)
        critic->direct[feature] = frontier_weights[feature].always + frontier_weights[feature].late / 2;
}

static void read_inputs(const Frame *frame, int recruit, float *inputs)
{
    const Position *position = position_of(frame->state);
    int mover = frame->state->mover;
    float sign = (float)((mover == RED) - (mover == BLUE));
    float left = (float)(frame->scenario->limit - frame->state->round + 1);
    float pieces = (float)size_of(position->standing[RED]) + (float)size_of(position->standing[BLUE]);
    frontier_measure(frame->scenario, frame->state, inputs);
    float *more = inputs + FEATURES;
    more[0] = 2 * (float)((recruit == BLUE) - (recruit == RED)) * saturate(left, 3);
    more[1] = 2 / sqrtf(left) - 1;
    more[2] = (float)(left == 1);
    more[3] = position->phase == PHASE_MOVE ? 2 * sign * (float)size_of(position->fresh) / (pieces + 1) : 0;
    more[4] = position->phase >= PHASE_BATTLE ? sign : 0;
    more[5] = position->phase == PHASE_ADVANCE ? sign : 0;
    more[6] = (float)((position->first == RED) - (position->first == BLUE));
    more[7] = (float)(position->first != NOBODY && position->first != mover);
    more[8] = 3 * saturate(pieces, 12) - 1.5F;
}

void critic_judge(const Critic *critic, const Frame *frame, int recruit, Verdict *verdict)
{
    if (frame->state->actor == NOBODY) {
        verdict->chance = frame->state->result == DRAW ? 0.5F : (float)(frame->state->result == RED);
        return;
    }
    float units[CRITIC_UNITS];
    float odds = 0;
    read_inputs(frame, recruit, verdict->inputs);
    memcpy(units, critic->bias, sizeof units);
    for (int input = 0; input < CRITIC_INPUTS; input++) {
        odds += verdict->inputs[input] * critic->direct[input];
        for (int unit = 0; unit < CRITIC_UNITS; unit++)
            units[unit] += verdict->inputs[input] * critic->in[input][unit];
    }
    for (int unit = 0; unit < CRITIC_UNITS; unit++) {
        verdict->units[unit] = larger(units[unit], 0);
        odds += verdict->units[unit] * critic->out[unit];
    }
    verdict->chance = 1 / (1 + expf(-larger(smaller(odds, 20), -20)));
}

void critic_correct(const Critic *critic, const Verdict *verdict, float truth, Critic *gradient)
{
    float error = truth - verdict->chance;
    float back[CRITIC_UNITS];
    for (int unit = 0; unit < CRITIC_UNITS; unit++) {
        back[unit] = verdict->units[unit] > 0 ? error * critic->out[unit] : 0;
        gradient->out[unit] += error * verdict->units[unit];
        gradient->bias[unit] += back[unit];
    }
    for (int input = 0; input < CRITIC_INPUTS; input++) {
        gradient->direct[input] += error * verdict->inputs[input];
        for (int unit = 0; unit < CRITIC_UNITS; unit++)
            gradient->in[input][unit] += back[unit] * verdict->inputs[input];
    }
}
