/* Red's chance: a weighted sum of features, corrected by a network. */
#include "core/ai/estimate.h"

#include <math.h>
#include <string.h>

#include "core/ai/graph_network.h"
#include "core/ai/maths.h"
#include "core/alternatives.h"

/* The least log odds of a side that has only to stand still. */
static const double FOREGONE = 6;

/* This one included. */
static int rounds_left(const Scenario *scenario, const State *state)
{
    const Tactics *tactics = scenario->game->tactics;
    bool may_end_early = scenario->incidents && tactics && tactics->last_round;
    return (may_end_early ? tactics->last_round(scenario, state) : scenario->limit) - state->round + 1;
}

double lateness(const Scenario *scenario, const State *state)
{
    int left = rounds_left(scenario, state);
    return left > 1 ? 2.0 / (left + 1) : 1;
}

static void clip(float *row)
{
    for (int i = 0; i < INPUT_WIDTH; i++) {
        float low = row[i] < LARGEST_INPUT ? row[i] : LARGEST_INPUT;
        row[i] = row[i] > -LARGEST_INPUT ? low : -LARGEST_INPUT;
    }
}

bool encode_position(const Scenario *scenario, const State *state, float *values, NetworkInputs *inputs)
{
    const Tactics tactics = tactics_of(scenario->game);
    memset(inputs->global, 0, sizeof inputs->global);
    inputs->count = inputs->relation_count = 0;
    if (!tactics.encode || !tactics.encode(scenario, state, values, inputs))
        return false;
    int left = rounds_left(scenario, state);
    /* The first is the layers' bias. */
    float common[COMMON_INPUTS] = {1, 3 / sqrtf((float)left + 1) - 1, left == 1, left == 2, left == 3};
    common[COMMON_INPUTS - 1 - tactics.part(state)] = 1;
    for (int side = RED; side <= BLUE; side++) {
        for (int i = 0; i < tactics.feature_count; i++)
            inputs->global[side][i] = side == RED ? values[i] : 0 - values[i];
        memcpy(inputs->global[side] + INPUT_WIDTH - COMMON_INPUTS, common, sizeof common);
        clip(inputs->global[side]);
    }
    for (int i = 0; i < inputs->count; i++)
        clip(inputs->items[i]);
    return true;
}

static double weighed(const Tactics *tactics, const Scenario *scenario, const State *state, int feature,
                      float value)
{
    return value *
           (tactics->weights[feature].always + tactics->weights[feature].late * lateness(scenario, state));
}

double weighted_sum(const Tactics *tactics, const Scenario *scenario, const State *state, const float *values)
{
    double log_odds = 0;
    for (int i = 0; i < tactics->feature_count; i++)
        log_odds += weighed(tactics, scenario, state, i, values[i]);
    return log_odds;
}

static double chance_in_play(const Tactics *tactics, const Scenario *scenario, const State *state,
                             float *values)
{
    NetworkInputs inputs;
    Activations units;
    double log_odds = 0;
    if (encode_position(scenario, state, values, &inputs))
        log_odds = network_forward(network_unpack(tactics->network, tactics->unpacked), &inputs, &units);
    else
        tactics->measure(scenario, state, values);
    log_odds += weighted_sum(tactics, scenario, state, values);
    int winner = tactics->foregone ? tactics->foregone(scenario, state) : NOBODY;
    if (winner != NOBODY)
        log_odds = winner == RED ? fmax(log_odds, FOREGONE) : fmin(log_odds, -FOREGONE);
    return logistic(log_odds);
}

double evaluate_by(const Tactics *tactics, const Scenario *scenario, const State *state, float *terms)
{
    scenario = scenario_in_force(scenario, state);
    /* Before the set-up is rolled there may be no forces to weigh. */
    if (state->actor == NOBODY || scenario_undecided(scenario)) {
        if (terms)
            memset(terms, 0, (size_t)tactics->feature_count * sizeof *terms);
        return state->actor == NOBODY ? red_share_of(state->result) : 0.5;
    }
    float values[MOST_FEATURES];
    double chance = chance_in_play(tactics, scenario, state, values);
    for (int i = 0; terms && i < tactics->feature_count; i++)
        terms[i] = (float)weighed(tactics, scenario, state, i, values[i]);
    return chance;
}

double evaluate(const Scenario *scenario, const State *state, float *terms)
{
    const Tactics tactics = tactics_of(scenario->game);
    return evaluate_by(&tactics, scenario, state, terms);
}
