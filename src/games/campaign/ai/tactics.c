/* On the map the opponents play Marnon. They fight out every battle on offer, but plan as if the dice settled
   it, which the battle's terms make a fair guess. */
#include "core/tactics.h"
#include "games/campaign/rules/offer.h"
#include "games/marnon/ai/tactics.h"

static bool by_custom(const Scenario *scenario, const State *state, Action *action)
{
    (void)scenario;
    if (battle_on_offer(state))
        *action = DO_FIGHT;
    return battle_on_offer(state);
}

static Action recruit(const Scenario *scenario, const State *state, Rng *rng)
{
    return battle_on_offer(state) ? DO_FIGHT : marnon_tactics.recruit(scenario, state, rng);
}

static Action veteran(const Scenario *scenario, const State *state, Rng *rng)
{
    return battle_on_offer(state) ? DO_FIGHT : marnon_tactics.veteran(scenario, state, rng);
}

static Action stand_still(const Scenario *scenario, const State *state, Rng *rng)
{
    return battle_on_offer(state) ? DO_FIGHT : marnon_tactics.stand_still(scenario, state, rng);
}

static Action playout(const Scenario *scenario, const State *state, Rng *rng)
{
    Policy *policy = marnon_tactics.playout ? marnon_tactics.playout : marnon_tactics.veteran;
    return battle_on_offer(state) ? DO_DICE : policy(scenario, state, rng);
}

static size_t candidates(const Scenario *scenario, const State *state, Action *actions, size_t room)
{
    if (!battle_on_offer(state))
        return marnon_tactics.candidates(scenario, state, actions, room);
    actions[0] = DO_DICE;
    return 1;
}

static void measure(const Scenario *scenario, const State *state, float *values)
{
    marnon_tactics.measure(scenario, state, values);
}

static void explain(const Scenario *scenario, const State *state, Action action, Text *out)
{
    if (battle_on_offer(state))
        text_add(out, "The battle's terms match the dice, so the choice favours only the better general.");
    else
        marnon_tactics.explain(scenario, state, action, out);
}

const Tactics campaign_tactics = {
    .recruit = recruit,
    .veteran = veteran,
    .playout = playout,
    .stand_still = stand_still,
    .by_custom = by_custom,
    .candidates = candidates,
    .importance = marnon_importance,
    .feature_count = MARNON_FEATURES,
    .features = marnon_features,
    .weights = marnon_weights,
    .measure = measure,
    .part = marnon_part,
    .compile = marnon_compile,
    .network = &marnon_network,
    .explain = explain,
};
