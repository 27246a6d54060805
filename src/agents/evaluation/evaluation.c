/* Red's chance: a weighted sum of features, corrected by a network. */
#include "agents/evaluation/evaluation.h"

#include <math.h>
#include <string.h>

#include "agents/evaluation/network.h"
#include "core/maths.h"

double lateness(const Scenario *scenario, const State *state)
{
    int rounds_left = scenario->limit - state->round + 1;
    return rounds_left > 1 ? 2.0 / (rounds_left + 1) : 1;
}

static void bound_traits(float *traits)
{
    for (int i = 0; i < TRAITS; i++) {
        float low = traits[i] < LARGEST_TRAIT ? traits[i] : LARGEST_TRAIT;
        traits[i] = traits[i] > -LARGEST_TRAIT ? low : -LARGEST_TRAIT;
    }
}

bool compile_dossier(const Scenario *scenario, const State *state, float *values, Dossier *dossier)
{
    const Tactics tactics = tactics_of(scenario->game);
    memset(dossier->whole, 0, sizeof dossier->whole);
    dossier->count = 0;
    if (!tactics.compile || !tactics.compile(scenario, state, values, dossier))
        return false;
    int left = scenario->limit - state->round + 1;
    /* The first is the layers' bias. */
    float common[COMMON_TRAITS] = {1, 3 / sqrtf((float)left + 1) - 1, left == 1, left == 2, left == 3};
    common[COMMON_TRAITS - 1 - tactics.part(state)] = 1;
    for (int side = RED; side <= BLUE; side++) {
        for (int i = 0; i < tactics.feature_count; i++)
            dossier->whole[side][i] = side == RED ? values[i] : 0 - values[i];
        memcpy(dossier->whole[side] + TRAITS - COMMON_TRAITS, common, sizeof common);
        bound_traits(dossier->whole[side]);
    }
    for (int i = 0; i < dossier->count; i++)
        bound_traits(dossier->items[i]);
    return true;
}

double evaluate(const Scenario *scenario, const State *state, float *terms)
{
    const Tactics tactics = tactics_of(scenario->game);
    if (state->actor == NOBODY) {
        if (terms)
            memset(terms, 0, (size_t)tactics.feature_count * sizeof *terms);
        return red_share_of(state->result);
    }
    float values[MOST_FEATURES];
    Dossier dossier;
    Thought thought;
    double late = lateness(scenario, state), log_odds = 0;
    if (compile_dossier(scenario, state, values, &dossier))
        log_odds = network_think(tactics.network, &dossier, &thought);
    else
        tactics.measure(scenario, state, values);
    for (int i = 0; i < tactics.feature_count; i++) {
        double term = values[i] * (tactics.weights[i].always + tactics.weights[i].late * late);
        log_odds += term;
        if (terms)
            terms[i] = (float)term;
    }
    return logistic(log_odds);
}
