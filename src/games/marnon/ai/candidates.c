/* A search's candidates: the veteran's best choices that differ in idea. */
#include "games/marnon/ai/tactics.h"
#include "games/marnon/ai/veteran.h"

/* How many destinations are tried for one force, before the shortlist runs short of other ideas. */
enum { WAYS_FOR_A_FORCE = 2 };
/* The merit that a candidate may give up against a binding plan. */
static const float LEEWAY = 2;

/* A leader with more or fewer troops is the same mover, and so is any lone figure of one area. */
static bool same_mover(Decision a, Decision b)
{
    if (a.verb == DO_RAISE || a.verb == DO_RETREAT || a.verb == DO_SURRENDER)
        return a.verb == b.verb && a.to == b.to;
    bool steps = (a.verb == DO_MARCH || a.verb == DO_ATTACK) && (b.verb == DO_MARCH || b.verb == DO_ATTACK);
    return steps && a.from == b.from && a.force.leaders == b.force.leaders;
}

static bool is_new_idea(Decision decision, const Action *chosen, size_t count)
{
    int ways = 0;
    for (size_t i = 0; i < count; i++) {
        Decision other = decision_of(chosen[i]);
        if (!same_mover(decision, other))
            continue;
        if (decision.verb == DO_MARCH && other.to == decision.to)
            return false;
        ways += decision.verb == other.verb;
    }
    return ways < WAYS_FOR_A_FORCE + (decision.verb == DO_ATTACK);
}

static bool is_chosen(Action action, const Action *chosen, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (chosen[i] == action)
            return true;
    return false;
}

/* A search sees too short a way to judge the plan, and would put it off. So only the choices that serve it
   about as well as the veteran's are kept. False if `end` would not. */
static bool keep_to_the_plan(const WarOutlook *outlook, Shortlist *shortlist)
{
    const Appraisal *appraisal = &outlook->appraisal;
    float least_merit =
        marnon_plan_merit(appraisal, &outlook->plan, decision_of(shortlist->choices[0].action)) - LEEWAY;
    int kept = 0;
    for (int i = 0; i < shortlist->count; i++)
        if (marnon_plan_merit(appraisal, &outlook->plan, decision_of(shortlist->choices[i].action)) >=
            least_merit)
            shortlist->choices[kept++] = shortlist->choices[i];
    shortlist->count = kept;
    return least_merit <= 0;
}

/* The veteran's best new ideas, with a place kept for `end`; then its other choices, if they fit. */
size_t marnon_candidates(const Scenario *scenario, const State *state, Action *actions, size_t capacity)
{
    const Position *position = position_of(state);
    Shortlist shortlist = {.capacity = LONGEST_SHORTLIST};
    WarOutlook outlook;
    marnon_outlook(&outlook, setup_in(scenario, state), position, true);
    marnon_list_choices(&outlook, &shortlist);
    marnon_rate_choices(&marnon_policy, &outlook.appraisal, &shortlist);
    bool may_end = !outlook.plan.binding || keep_to_the_plan(&outlook, &shortlist);
    Action end = action_of((Decision){.verb = DO_END});
    bool keep_place =
        may_end && capacity > 1 && (position->phase == PHASE_ACTIVATIONS || position->phase == PHASE_RAISING);
    size_t count = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < shortlist.count && count + keep_place < capacity; i++) {
            Action action = shortlist.choices[i].action;
            if (is_chosen(action, actions, count) ||
                (pass == 0 && !is_new_idea(decision_of(action), actions, count)))
                continue;
            actions[count++] = action;
            keep_place &= action != end;
        }
    }
    if (keep_place)
        actions[count++] = end;
    return count;
}
