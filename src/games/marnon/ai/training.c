/* Tunes the veteran's parameters by SPSA: two veterans whose parameters are pushed apart at random play a
   pair of games, and the parameters move toward the winner's. */
#include <math.h>

#include "games/marnon/ai/tactics.h"
#include "games/marnon/ai/veteran.h"

/* Each parameter is pushed up or down by this factor. */
static const float PERTURBATION = 1.25F;

/* With its rough value to start from, and its largest. */
#define PARAMETER(member, guess, largest)                                                                    \
    {                                                                                                        \
        TENSOR(Parameters, member), .start = (guess), .most = (largest), .rate = 0.005F                      \
    }

// clang-format off
static const Tensor tensors[] = {
    PARAMETER(victory, 80, 1000), PARAMETER(doubt, 0.3F, 10), PARAMETER(doubt_turns, 0.5F, 10),
    PARAMETER(town, 20, 1000), PARAMETER(capital_gain, 1, 10), PARAMETER(capital_loss, 1, 10),
    PARAMETER(figures, 2, 100), PARAMETER(idle_funds, 10, 100), PARAMETER(leader, 0.5F, 100),
    PARAMETER(assault, 0.4F, 1), PARAMETER(next_assault, 0.7F, 1), PARAMETER(approach, 0.1F, 0.3F),
    PARAMETER(distant, 0.3F, 1), PARAMETER(counter, 0.3F, 1), PARAMETER(walk_in, 0.9F, 1),
    PARAMETER(far_walk_in, 0.1F, 1), PARAMETER(skirmish, 0.1F, 1), PARAMETER(retaken, 0.8F, 1),
    PARAMETER(influence, 1, 10), PARAMETER(fading, 0.6F, 0.9F), PARAMETER(blocked, 0.9F, 1),
    PARAMETER(unbridged, 0.7F, 1), PARAMETER(no_engineer, 0.4F, 1), PARAMETER(open_prize, 0.9F, 1),
    PARAMETER(rescue, 1, 10), PARAMETER(hunt, 0.1F, 10), PARAMETER(loose, 0.2F, 1),
    PARAMETER(surplus, 0.005F, 1), PARAMETER(horse, 0.1F, 1), PARAMETER(muster, 0.3F, 10),
    PARAMETER(muster_fading, 0.5F, 0.9F), PARAMETER(dislodge, 2, 10), PARAMETER(weaken, 0.1F, 10),
    PARAMETER(scattered, 0.2F, 1), PARAMETER(daring, 1, 10), PARAMETER(works, 0.03F, 1),
    PARAMETER(bridge, 2, 10), PARAMETER(effort, 0.05F, 10), PARAMETER(thrift, 0.01F, 10),
    PARAMETER(reserve, 1, 10), PARAMETER(haste, 20, 1000),
    {0},
};
// clang-format on

/* Two games in a row share their perturbation and their dice, with the sides swapped. */
static bool learn(const Episode *episode)
{
    const Scenario *scenario = episode->frame.scenario;
    State *state = episode->frame.state;
    const float *weights = episode->weights;
    Rng rng = rng_stream(episode->seed, episode->number / 2);
    uint64_t raised = rng_next(&rng) ^ (episode->number % 2 ? UINT64_MAX : 0); /* for red, a bit each */
    Parameters sides[2] = {0};
    for (const Tensor *tensor = tensors; tensor->name; tensor++) {
        int i = tensor->first, higher = raised >> i & 1 ? RED : BLUE;
        ((float *)&sides[higher])[i] = fminf(tensor->most, weights[i] * PERTURBATION);
        ((float *)&sides[enemy_of(higher)])[i] = weights[i] / PERTURBATION;
    }
    while (state->actor != NOBODY) {
        uint8_t faces[MOST_DICE];
        rng_roll(&rng, faces, state->dice);
        if (state->actor == DICE)
            scenario->game->roll(scenario, state, faces, NULL);
        else
            scenario->game->apply(scenario, state, marnon_decide(&sides[state->actor], scenario, state, true),
                                  NULL);
    }
    float red_lead = (float)((state->result == RED) - (state->result == BLUE));
    for (const Tensor *tensor = tensors; tensor->name; tensor++)
        ((float *)episode->gradient)[tensor->first] += raised >> tensor->first & 1 ? red_lead : -red_lead;
    *episode->total += state->round;
    return true;
}

const Model marnon_model = {
    .name = "veteran",
    .built_in = &marnon_parameters,
    .size = sizeof(Parameters),
    .tensors = tensors,
    .decimals = 4,
    .games = 60000,
    .figure = "turns in a game",
    .learn = learn,
};
