/* The exact odds of a throw: of each way that its dice can fall, and of what it does to its target. */
#ifndef FRONTIER_RULES_ODDS_H
#define FRONTIER_RULES_ODDS_H

#include "games/frontier/rules/throw.h"

/* How the target stands after any roll for its hits, and before any retreat. */
typedef struct Damage {
    double lost;             /* the chance */
    double loss;             /* the mean strength */
    double retreats, pinned; /* the chances of each, for a piece that is not lost */
} Damage;

Damage frontier_damage(const Setup *setup, const Throw *throw, const Fighter *target);

/* Visits each way that one throw or two can fall, as one roll. Rolls that differ only in the order of a
   throw's dice, or in faces that do the same, are visited as one. */
void frontier_throw_chances(const Throw *throws, int count, ChanceVisitor *visit, void *context);

#endif
