/* Frontier's computer players: the members of its Tactics. */
#ifndef FRONTIER_AI_TACTICS_H
#define FRONTIER_AI_TACTICS_H

#include "core/ai/tactics.h"
#include "games/frontier/rules/legal.h"

extern const Tactics frontier_tactics;
extern const Model frontier_model;

Policy frontier_recruit, frontier_veteran, frontier_playout, frontier_stand_still;

size_t frontier_obey(const Scenario *scenario, const State *state, Action *actions, size_t count);
size_t frontier_candidates(const Scenario *scenario, const State *state, Action *actions, size_t capacity);
void frontier_measure(const Scenario *scenario, const State *state, float *values);
bool frontier_encode(const Scenario *scenario, const State *state, float *values, NetworkInputs *inputs);
int frontier_foregone(const Scenario *scenario, const State *state);
void frontier_write_practice(const Game *game, Rng *rng, bool hexes, Text *file);
void frontier_explain(const Scenario *scenario, const State *state, Action action, Text *out);

/* In the order of the weights in weights/frontier-evaluation.txt. */
enum {
    FEATURE_LEAD,
    FEATURE_AHEAD,
    FEATURE_PROSPECT,
    FEATURE_SAFETY,
    FEATURE_FORCE,
    FEATURE_GUNS,
    FEATURE_RESERVE,
    FEATURE_BRINK,
    FEATURE_REACH,
    FEATURE_GARRISON,
    FEATURE_PRESSURE,
    FEATURE_EXITS,
    FEATURE_EXIT_PROGRESS,
    FEATURE_BATTLES,
    FEATURE_THREATS,
    FEATURE_NEXT_THREATS,
    FEATURE_SHOTS,
    FEATURE_RANGE,
    FEATURE_GROUND,
    FEATURE_CLOSING,
    FEATURE_TO_MOVE,
    FEATURE_LAST_MOVE,
    FEATURE_TO_COME,
    FEATURE_WOUNDS,
    FEATURE_PINS,
    FEATURE_WEAR,
    FEATURE_VOLLEYS,
    FEATURES,
};

#endif
