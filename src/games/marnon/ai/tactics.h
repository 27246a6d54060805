/* Marnon's opponents. core/ai/tactics.h states the contracts. */
#ifndef MARNON_AI_TACTICS_H
#define MARNON_AI_TACTICS_H

#include "core/ai/tactics.h"

typedef enum MarnonFeature {
    MEASURE_LEAD,
    MEASURE_AHEAD,
    MEASURE_PROJECTED_LEAD,
    MEASURE_PROJECTED_AHEAD,
    MEASURE_POINTS_THREATENED,
    MEASURE_POINTS_THREATENED_NOW,
    MEASURE_CAPITAL_THREATENED,
    MEASURE_CAPITAL_THREATENED_NOW,
    MEASURE_CAPITAL_TAKEN,
    MEASURE_CAPITAL_DISTANCE,
    MEASURE_TROOPS,
    MEASURE_MEANS,
    MEASURE_CORPS,
    MEASURE_PRESSURE,
    MEASURE_TOWNS,
    MEASURE_GARRISONS,
    MEASURE_INCOME_DICE,
    MEASURE_MOVES_NEXT,
    MEASURE_LAST_WORD,
    MARNON_FEATURES,
} MarnonFeature;

extern const Tactics marnon_tactics;
extern const Evaluation marnon_evaluation;
extern UnpackedNetwork marnon_unpacked;
extern const Model marnon_model;
extern const Feature marnon_features[MARNON_FEATURES];

Action marnon_recruit(const Scenario *scenario, const State *state, Rng *rng);
Action marnon_veteran(const Scenario *scenario, const State *state, Rng *rng);
Action marnon_stand_still(const Scenario *scenario, const State *state, Rng *rng);
size_t marnon_candidates(const Scenario *scenario, const State *state, Action *actions, size_t capacity);
void marnon_measure(const Scenario *scenario, const State *state, float *values);
float marnon_importance(const State *state);
int marnon_foregone(const Scenario *scenario, const State *state);
int marnon_part(const State *state);
bool marnon_encode(const Scenario *scenario, const State *state, float *values, NetworkInputs *inputs);
void marnon_explain(const Scenario *scenario, const State *state, Action action, Text *out);

#endif
