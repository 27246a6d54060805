/* Marnon's table of tactics, and the shortlist for a search. */
#include "games/marnon/ai/tactics.h"

#include "games/marnon/ai/veteran.h"

/* How many destinations are tried for one force, before the shortlist runs short of other ideas. */
enum { WAYS_FOR_A_FORCE = 2 };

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

/* The veteran's best new ideas, with a place kept for `end`; then its other choices, if they fit. */
static size_t candidates(const Scenario *scenario, const State *state, Action *actions, size_t capacity)
{
    const Position *position = position_of(state);
    Shortlist shortlist = {.capacity = LONGEST_SHORTLIST};
    marnon_deliberate(&marnon_parameters, setup_of(scenario), position, true, &shortlist);
    Action end = action_of((Decision){.verb = DO_END});
    bool keep_place =
        capacity > 1 && (position->phase == PHASE_ACTIVATIONS || position->phase == PHASE_RAISING);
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

static uint32_t occasion(const Scenario *scenario, const State *state)
{
    (void)scenario;
    return (uint32_t)position_of(state)->phase << 2 | (uint32_t)(state->mover + 1);
}

float marnon_importance(const State *state)
{
    const Position *position = position_of(state);
    if (position->phase == PHASE_ACTIVATIONS)
        return position->activations ? 1 : force_empty(position->ride.force) ? 0 : 0.5F;
    return position->phase == PHASE_CHOOSING ? 0.7F : 0.3F;
}

/* The choice of order, each side's activations, and the raising. */
int marnon_part(const State *state)
{
    const Position *position = position_of(state);
    if (position->phase <= PHASE_CHOOSING)
        return 0;
    return position->phase >= PHASE_INCOME ? 3 : state->mover == position->first ? 1 : 2;
}

static const char *const variations[] = {
    "ties red",
    "ties blue",
    "income red 1",
    "income blue 1",
    "income red 1\nincome blue 1",
    "income red 0\nincome blue 0",
    "income red 3\nincome blue 3",
    "option mountains plain",
    "option mountains toll",
    "option rout no",
    "option trapped stand\noption engineers foot",
    "option savings no\noption works 2",
    NULL,
};

const Evaluation marnon_evaluation = {
#include "weights/marnon-evaluation.inc"
};

const Tactics marnon_tactics = {
    .recruit = marnon_recruit,
    .veteran = marnon_veteran,
    .stand_still = marnon_stand_still,
    .candidates = candidates,
    .importance = marnon_importance,
    .occasion = occasion,
    .feature_count = MARNON_FEATURES,
    .features = marnon_features,
    .weights = marnon_evaluation.weights,
    .measure = marnon_measure,
    .part = marnon_part,
    .encode = marnon_encode,
    .network = &marnon_evaluation.network,
    .variations = variations,
    .model = &marnon_model,
    .explain = marnon_explain,
};
