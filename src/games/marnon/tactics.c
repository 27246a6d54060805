#include "games/marnon/tactics.h"

#include "games/marnon/play.h"

static size_t candidates(const Scenario *scenario, const State *state, Action *actions, size_t room)
{
    (void)room;
    Rng rng = {0};
    actions[0] = marnon_recruit(scenario, state, &rng);
    return 1;
}

static void measure(const Scenario *scenario, const State *state, float *values)
{
    int lead = marnon_score(scenario, state, RED) - marnon_score(scenario, state, BLUE);
    values[0] = (float)lead / (float)((lead < 0 ? -lead : lead) + 2);
}

static void explain(const Scenario *scenario, const State *state, Action action, Text *out)
{
    (void)scenario, (void)state, (void)action;
    text_add(out, "It follows the recruit's rules of thumb.");
}

static const Feature features[] = {{"lead", "holds more of the objectives"}};

const Tactics marnon_tactics = {
    .recruit = marnon_recruit,
    .veteran = marnon_recruit,
    .stand_still = marnon_recruit,
    .candidates = candidates,
    .feature_count = COUNT_OF(features),
    .features = features,
    .weights = marnon_weights,
    .measure = measure,
    .explain = explain,
};
