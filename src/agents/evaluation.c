#include "agents/evaluation.h"

#include <string.h>

#include "agents/maths.h"

double lateness(const Scenario *scenario, const State *state)
{
    int rounds_left = scenario->limit - state->round + 1;
    return rounds_left > 1 ? 2.0 / (rounds_left + 1) : 1;
}

double evaluate(const Scenario *scenario, const State *state, float *terms)
{
    const Tactics *tactics = scenario->game->tactics;
    if (state->actor == NOBODY) {
        if (terms)
            memset(terms, 0, (size_t)tactics->feature_count * sizeof *terms);
        return red_share_of(state->result);
    }
    float values[MOST_FEATURES];
    tactics->measure(scenario, state, values);
    double late = lateness(scenario, state), log_odds = 0;
    for (int i = 0; i < tactics->feature_count; i++) {
        double term = values[i] * (tactics->weights[i].always + tactics->weights[i].late * late);
        log_odds += term;
        if (terms)
            terms[i] = (float)term;
    }
    return logistic(log_odds);
}
