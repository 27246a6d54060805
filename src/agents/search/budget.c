/* Shares a turn's allowance among its decisions. */
#include "agents/search/budget.h"

#include <math.h>

/* Time kept back for the slice that is under way, and for the decisions that come after the rest is gone. */
static const double TIME_USED = 0.95;
/* Early decisions have more choice, and some of the later ones will turn out to be forced. */
static const double EAGERNESS = 1.8;
/* The dice may yet bring a decision that was not foreseen. */
static const double LARGEST_SHARE = 0.8;
/* In seconds. */
static const double OVERDRAFT = 0.03;

void budget_begin(Budget *budget, bool first)
{
    budget->left = first ? budget->allowance * (budget->timed ? TIME_USED : 1) : budget->left - budget->spent;
    budget->spent = 0;
}

void budget_spend(Budget *budget, double seconds, int nodes)
{
    budget->spent = budget->timed ? seconds : budget->spent + nodes;
}

double budget_share(const Budget *budget, double decisions)
{
    return budget->left * fmin(LARGEST_SHARE, EAGERNESS / fmax(1, decisions));
}

bool budget_overdrawn(const Budget *budget)
{
    return budget->timed && budget->left < -OVERDRAFT;
}
