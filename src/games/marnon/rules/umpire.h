/* An umpire's overrulings, which change the position whatever the rulebook says. */
#ifndef MARNON_RULES_UMPIRE_H
#define MARNON_RULES_UMPIRE_H

#include "games/marnon/rules/position.h"

typedef enum OverrulingKind {
    UMPIRE_PLACE,
    UMPIRE_REMOVE,
    UMPIRE_FUNDS,
    UMPIRE_HOLDER,
    UMPIRE_NEUTRAL,
    UMPIRE_CROSSING,
} OverrulingKind;

/* What a kind does not use is zero. */
typedef struct Overruling {
    OverrulingKind kind;
    int side; /* NOBODY for an area that nobody is to hold, and for neutrals */
    int area, funds;
    int from, berths; /* a sea crossing's other end, and the troops that may still cross it this turn */
    Force force;
} Overruling;

/* The overruling must have passed marnon_check_overruling. */
void marnon_overrule(const Setup *setup, Position *position, Overruling ruling, Events *events);

#endif
