/* The campaign is Marnon, with its Setup and Position, where an attack may be fought out. A declared attack
   is on offer while a side is the actor, and being fought while the actor is BATTLE.
   Rulebook: "Three ways to settle an attack". */
#ifndef CAMPAIGN_RULES_OFFER_H
#define CAMPAIGN_RULES_OFFER_H

#include "games/campaign/rules/result.h"
#include "games/marnon/rules/decision.h"

/* The two decisions that the campaign adds, numbered on from Marnon's verbs. */
enum { DO_FIGHT = VERBS, DO_DICE };

static inline bool is_answer(Action action)
{
    return action == DO_FIGHT || action == DO_DICE;
}

static inline bool battle_on_offer(const State *state)
{
    return marnon_attack_declared(position_of(state)) && side_to_act(state);
}

/* The declared attack. A bridge that stood before the war counts as one. */
MapAttack campaign_attack(const Scenario *scenario, const State *state);
/* The fewest troop figures that each side must have for a battle, or 0 if there are never any. */
int campaign_battle_size(const Scenario *scenario);
/* Applies the result, and runs on through the retreats. */
void campaign_settle(const Setup *setup, Position *position, const BattleResult *result, Events *events);

/* Members of Game. For every other decision they do as Marnon does. */
extern const OptionRule campaign_options[];
size_t campaign_list(const Scenario *scenario, const State *state, Action *actions);
Action campaign_pick(const Scenario *scenario, const State *state, Rng *rng);
void campaign_apply(const Scenario *scenario, State *state, Action action, Events *events);
bool campaign_invariants(const Scenario *scenario, const State *state, Error *error);

#endif
