/* The sequence of play, and the score. Rulebook: "The turn" and "Winning". */
#ifndef MARNON_RULES_TURN_H
#define MARNON_RULES_TURN_H

#include "core/incidents/incidents.h"
#include "games/marnon/rules/legal.h"

/* Members of Game. */
void marnon_start(const Scenario *scenario, State *state, Events *events);
void marnon_apply(const Scenario *scenario, State *state, Action action, Events *events);
void marnon_roll(const Scenario *scenario, State *state, const uint8_t *faces, Events *events);
int marnon_thrower(const Scenario *scenario, const State *state, int die);
int marnon_score(const Scenario *scenario, const State *state, int side);

/* What the areas that the side holds now would pay it. */
int marnon_revenue(const Setup *setup, const Position *position, int side);

/* Goes on after the scenario's events: IncidentHost.resume. */
void marnon_resume(const Scenario *scenario, State *state, Juncture juncture, int phase, Events *events);

/* Whether the side would lose if victory were checked now. */
static inline bool side_beaten(const Setup *setup, const Position *position, int side)
{
    int capital = setup->armies[side].capital;
    return position->towns_held[side] == 0 || (capital != NO_AREA && position->holder[capital] != side);
}

#endif
