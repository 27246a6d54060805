/* A search's allowance for a turn, shared among all the decisions that it makes in one round. It is counted
   in seconds or in nodes, where a node is one decision or roll tried. */
#ifndef AGENTS_SEARCH_BUDGET_H
#define AGENTS_SEARCH_BUDGET_H

#include "core/game.h"

/* Start from {.timed, .allowance}. */
typedef struct Budget {
    bool timed;
    double allowance;
    double left;  /* as this decision began */
    double spent; /* on this decision */
} Budget;

/* Starts a decision, which may be the first of a turn. */
void budget_begin(Budget *budget, bool first);
/* Notes a slice of so many nodes, begun `seconds` after the decision was. */
void budget_spend(Budget *budget, double seconds, int nodes);
/* What this decision may have, when the worth of about so many like it remains in the turn, itself included.
 */
double budget_share(const Budget *budget, double decisions);

static inline bool budget_exhausted(const Budget *budget)
{
    return budget->spent >= budget->left;
}

/* The decisions that came after the time was gone have taken long themselves, as on a huge board. */
bool budget_overdrawn(const Budget *budget);

#endif
