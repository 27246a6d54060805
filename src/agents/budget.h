/* A search's allowance for a turn, shared among all the decisions that it makes in one round. It is counted
   in seconds or in nodes, where a node is one decision or roll tried. */
#ifndef AGENTS_BUDGET_H
#define AGENTS_BUDGET_H

#include "core/game.h"

/* Start from {.timed, .allowance}. */
typedef struct Budget {
    bool timed;
    double allowance;
    const Scenario *scenario; /* with the round, tells one turn from the next; never followed */
    int round;
    double left;  /* as this decision began */
    double spent; /* on this decision */
} Budget;

/* Starts a decision. True if it is the first of a turn. */
bool budget_begin(Budget *budget, const Frame *frame);
/* Notes a slice of so many nodes, begun `seconds` after the decision was. */
void budget_spend(Budget *budget, double seconds, int nodes);
/* What this decision may have, when about so many remain in the turn, itself included. */
double budget_share(const Budget *budget, double decisions);

static inline bool budget_exhausted(const Budget *budget)
{
    return budget->spent >= budget->left;
}

#endif
