/* On the map the opponents play Marnon. They fight out every battle on offer, but plan as if the dice settled
   it, which the battle's terms make a fair guess. */
#include "games/campaign/ai/tactics.h"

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
    return battle_on_offer(state) ? DO_FIGHT : marnon_recruit(scenario, state, rng);
}

static Action veteran(const Scenario *scenario, const State *state, Rng *rng)
{
    return battle_on_offer(state) ? DO_FIGHT : marnon_veteran(scenario, state, rng);
}

static Action stand_still(const Scenario *scenario, const State *state, Rng *rng)
{
    return battle_on_offer(state) ? DO_FIGHT : marnon_stand_still(scenario, state, rng);
}

static Action playout(const Scenario *scenario, const State *state, Rng *rng)
{
    return battle_on_offer(state) ? DO_DICE : marnon_veteran(scenario, state, rng);
}

static size_t candidates(const Scenario *scenario, const State *state, Action *actions, size_t capacity)
{
    if (!battle_on_offer(state))
        return marnon_candidates(scenario, state, actions, capacity);
    actions[0] = DO_DICE;
    return 1;
}

static void explain(const Scenario *scenario, const State *state, Action action, Text *out)
{
    if (battle_on_offer(state))
        text_add(out, "The battle's terms match the dice, so the choice favours only the better general.");
    else
        marnon_explain(scenario, state, action, out);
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
    .weights = marnon_evaluation.weights,
    .measure = marnon_measure,
    .part = marnon_part,
    .encode = marnon_encode,
    .network = &marnon_evaluation.network,
    .unpacked = &marnon_unpacked,
    .model = &campaign_model,
    .explain = explain,
};
