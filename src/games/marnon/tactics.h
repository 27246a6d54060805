/* Marnon's opponents. core/tactics.h states the contracts. */
#ifndef GAMES_MARNON_TACTICS_H
#define GAMES_MARNON_TACTICS_H

#include "core/tactics.h"

extern const Tactics marnon_tactics;
extern const Weight marnon_weights[MOST_FEATURES];

Action marnon_recruit(const Scenario *scenario, const State *state, Rng *rng);

#endif
