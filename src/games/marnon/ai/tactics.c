/* Marnon's table of tactics. */
#include "games/marnon/ai/tactics.h"

#include "games/marnon/rules/position.h"

static uint32_t occasion(const Scenario *scenario, const State *state)
{
    (void)scenario;
    return (uint32_t)position_of(state)->phase << 2 | (uint32_t)(state->mover + 1);
}

float marnon_importance(const State *state)
{
    const Position *position = position_of(state);
    if (position->phase == PHASE_ACTIVATIONS)
        return position->activations ? 1 : force_empty(position->ride.force) ? 0 : 0.5F;
    return position->phase == PHASE_CHOOSING ? 0.7F : 0.3F;
}

/* The choice of order, each side's activations, and the raising. */
int marnon_part(const State *state)
{
    const Position *position = position_of(state);
    if (position->phase <= PHASE_CHOOSING)
        return 0;
    return position->phase >= PHASE_INCOME ? 3 : state->mover == position->first ? 1 : 2;
}

static const char *const variations[] = {
    "ties red",
    "ties blue",
    "income red 1",
    "income blue 1",
    "income red 1\nincome blue 1",
    "income red 0\nincome blue 0",
    "income red 3\nincome blue 3",
    "option mountains plain",
    "option mountains toll",
    "option rout no",
    "option trapped stand\noption engineers foot",
    "option savings no\noption works 2",
    "activations red 2\nactivations blue 2",
    "figure inf cost 2 attack 2 defence 2\nfigure art cost 4 attack 3 defence 2",
    "defence woods 1\ndefence mountains 3\ndouble 2 inf\noption retreats nearest",
    NULL,
};

const Evaluation marnon_evaluation = {
#include "weights/marnon-evaluation.inc"
};
UnpackedNetwork marnon_unpacked;

const Tactics marnon_tactics = {
    .recruit = marnon_recruit,
    .veteran = marnon_veteran,
    .stand_still = marnon_stand_still,
    .candidates = marnon_candidates,
    .importance = marnon_importance,
    .occasion = occasion,
    .feature_count = MARNON_FEATURES,
    .features = marnon_features,
    .weights = marnon_evaluation.weights,
    .measure = marnon_measure,
    .part = marnon_part,
    .encode = marnon_encode,
    .network = &marnon_evaluation.network,
    .unpacked = &marnon_unpacked,
    .foregone = marnon_foregone,
    .variations = variations,
    .model = &marnon_model,
    .explain = marnon_explain,
};
