/* The functions of Marnon's table that play the game. core/game.h states their contracts. */
#ifndef MARNON_RULES_TURN_H
#define MARNON_RULES_TURN_H

#include "games/marnon/rules/legal.h"

/* One figure of each kind to each refuge. */
enum { MOST_RETREATS = MOST_BORDERS * TROOP_KINDS };

void marnon_start(const Scenario *scenario, State *state, Events *events);
void marnon_apply(const Scenario *scenario, State *state, Action action, Events *events);
void marnon_roll(const Scenario *scenario, State *state, const uint8_t *faces, Events *events);
int marnon_thrower(const Scenario *scenario, const State *state, int die);
int marnon_score(const Scenario *scenario, const State *state, int side);

size_t marnon_list(const Scenario *scenario, const State *state, Action *actions);
Action marnon_pick(const Scenario *scenario, const State *state, Rng *rng);
size_t marnon_most_actions(const Setup *setup);

bool marnon_check(const Scenario *scenario, const State *state, Action action, Error *error);
/* Puts into words the rule that bars a decision of the mover's, or of the side that must retreat. */
void marnon_word_bar(const Setup *setup, const Position *position, Decision decision, Bar bar, Error *error);

void marnon_chances(const Scenario *scenario, const State *state, ChanceVisitor *visit, void *context);
bool marnon_direct(const Scenario *scenario, State *state, Words *words, Events *events, Error *error);
bool marnon_invariants(const Scenario *scenario, const State *state, Error *error);

/* Whether the side would lose if victory were checked now. */
static inline bool side_beaten(const Setup *setup, const Position *position, int side)
{
    int capital = setup->armies[side].capital;
    return position->towns_held[side] == 0 || (capital != NO_AREA && position->holder[capital] != side);
}

#endif
