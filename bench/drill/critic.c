#include "drill.h"

#include <math.h>

void critic_judge(const Critic *critic, const Frame *frame, int recruit, Verdict *verdict)
{
    if (frame->state->actor == NOBODY) {
        verdict->chance = frame->state->result == DRAW ? 0.5F : (float)(frame->state->result == RED);
        return;
    }
    frontier_reckon(critic, setup_of(frame->scenario), position_of(frame->state), recruit,
                    &verdict->reckoning);
    verdict->chance = 1 / (1 + expf(-larger(smaller(verdict->reckoning.odds, 20), -20)));
}

void critic_correct(const Critic *critic, const Verdict *verdict, float truth, Critic *gradient)
{
    float error = truth - verdict->chance;
    float back[CRITIC_UNITS];
    for (int unit = 0; unit < CRITIC_UNITS; unit++) {
        back[unit] = verdict->reckoning.units[unit] > 0 ? error * critic->out[unit] : 0;
        gradient->out[unit] += error * verdict->reckoning.units[unit];
        gradient->bias[unit] += back[unit];
    }
    for (int input = 0; input < CRITIC_INPUTS; input++) {
        gradient->direct[input] += error * verdict->reckoning.inputs[input];
        for (int unit = 0; unit < CRITIC_UNITS; unit++)
            gradient->in[input][unit] += back[unit] * verdict->reckoning.inputs[input];
    }
}
