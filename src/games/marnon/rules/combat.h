/* An attack, from its declaration to the entry. Rulebook: "Combat". */
#ifndef MARNON_RULES_COMBAT_H
#define MARNON_RULES_COMBAT_H

#include "games/marnon/rules/decision.h"

/* The force is spent already. */
void marnon_declare_attack(const Setup *setup, Position *position, int from, int to, Force force, bool onward,
                           Events *events);
/* The attackers' roll, or the defenders'. */
void marnon_combat_roll(const Setup *setup, Position *position, const uint8_t *faces, Events *events);
/* A legal `retreat` or `surrender`. */
void marnon_give_ground(const Setup *setup, Position *position, Decision decision, Events *events);

#endif
