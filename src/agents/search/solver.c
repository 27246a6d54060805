/* Expectiminimax with an explicit stack, so that it can stop after any node. */
#include "agents/search/solver.h"

#include <math.h>
#include <string.h>

#include "agents/search/playout.h"

enum { STACK_SIZE = 4 << 20, MOST_SOLVED_DICE = 24, MOST_OUTCOMES = 2000 /* of one roll */ };

/* Values this close are equal: the table keeps only floats. */
static const double SLACK = 1e-6;

typedef struct DiceOutcome {
    double chance;
    uint8_t faces[MOST_SOLVED_DICE];
} DiceOutcome;

static bool reserve_memory(Solver *solver, const Scenario *scenario)
{
    solver->scenario = scenario;
    return buffer_reserve(&solver->stack, STACK_SIZE + scenario->state_size) &&
           buffer_reserve(&solver->actions, scenario->most_actions * sizeof(Action));
}

/* Sizes are multiples of 8. */
static void *take(Solver *solver, size_t size)
{
    if (size > STACK_SIZE - solver->used) {
        solver->status = SOLVER_TOO_LARGE;
        return NULL;
    }
    solver->used += size;
    return (char *)solver->stack.memory + solver->used - size;
}

static bool count_outcome(void *count, const uint8_t *faces, double chance)
{
    (void)faces;
    (void)chance;
    return ++*(double *)count <= MOST_OUTCOMES;
}

double solver_estimate(Solver *solver, const Frame *frame, double most)
{
    const Scenario *scenario = frame->scenario;
    if (scenario->game->battle_game || !reserve_memory(solver, scenario))
        return most;
    Playout line = playout_from(frame, solver->stack.memory, 0, 0);
    double ways = 1;
    for (int depth = 0; line.state->actor != NOBODY; depth++) {
        double branches = 0;
        if (ways >= most || depth == SOLVER_DEPTH || line.state->dice > MOST_SOLVED_DICE)
            return most;
        if (line.state->actor == DICE)
            scenario->game->chances(scenario, line.state, count_outcome, &branches);
        else
            branches = (double)scenario->game->list(scenario, line.state, solver->actions.memory);
        if (line.state->actor == DICE && branches > MOST_OUTCOMES)
            return most;
        ways *= branches;
        playout_step(&line);
    }
    return fmin(ways, most);
}

/* ---- Entering a position ---- */

/* The likeliest come first, as they narrow the bounds most. */
static bool keep_outcome(void *context, const uint8_t *faces, double chance)
{
    Solver *solver = context;
    Ply *ply = &solver->line[solver->depth - 1];
    if (ply->count == MOST_OUTCOMES)
        solver->status = SOLVER_TOO_LARGE;
    if (ply->count == MOST_OUTCOMES || !take(solver, sizeof(DiceOutcome)))
        return false;
    DiceOutcome *outcomes = ply->branches;
    size_t place = ply->count++;
    for (; place > 0 && outcomes[place - 1].chance < chance; place--)
        outcomes[place] = outcomes[place - 1];
    outcomes[place].chance = chance;
    memcpy(outcomes[place].faces, faces, ply->state->dice);
    return true;
}

static void try_first(Ply *ply, Action action)
{
    Action *actions = ply->branches;
    for (size_t i = 1; i < ply->count; i++)
        if (actions[i] == action) {
            memmove(actions + 1, actions, i * sizeof *actions);
            actions[0] = action;
            return;
        }
}

static void list_branches(Solver *solver, Ply *ply)
{
    const Scenario *scenario = solver->scenario;
    ply->branches = take(solver, 0);
    if (ply->state->actor == DICE) {
        ply->unseen = 1;
        if (ply->state->dice > MOST_SOLVED_DICE)
            solver->status = SOLVER_TOO_LARGE;
        else
            scenario->game->chances(scenario, ply->state, keep_outcome, solver);
        return;
    }
    ply->value = ply->state->actor == RED ? -1 : 2;
    size_t count = list_obedient(scenario, ply->state, solver->actions.memory);
    if (!take(solver, count * sizeof(Action)))
        return;
    ply->count = count;
    memcpy(ply->branches, solver->actions.memory, count * sizeof(Action));
    try_first(ply, solver->killers[solver->depth - 1]);
}

/* The position is the one that has just been written at the top of the stack. */
static void enter(Solver *solver, uint64_t hash, double alpha, double beta)
{
    size_t mark = solver->used;
    State *state = take(solver, state_stride(solver->scenario));
    if (!state || solver->depth == SOLVER_DEPTH) {
        solver->status = SOLVER_TOO_LARGE;
        return;
    }
    Ply *ply = &solver->line[solver->depth++];
    *ply = (Ply){.state = state, .hash = hash, .alpha = alpha, .beta = beta, .mark = mark};
    list_branches(solver, ply);
}

bool solver_begin(Solver *solver, const Frame *frame, Action favourite)
{
    if (!reserve_memory(solver, frame->scenario))
        return false;
    solver->status = SOLVER_WORKING;
    solver->used = 0;
    solver->depth = 0;
    solver->killers[0] = solver->best = favourite;
    memcpy(solver->stack.memory, frame->state, frame->scenario->state_size);
    enter(solver, position_hash(frame->scenario, frame->state), 0, 1);
    return true;
}

/* ---- Leaving it ---- */

/* Takes the value of the branch that was last tried. */
static void receive(Solver *solver, Ply *ply, double value)
{
    if (ply->state->actor == DICE) {
        double chance = ((DiceOutcome *)ply->branches)[ply->next - 1].chance;
        ply->value += chance * value;
        ply->unseen = ply->next == ply->count ? 0 : ply->unseen - chance;
    } else if (ply->state->actor == RED ? value > ply->value + SLACK : value < ply->value - SLACK) {
        ply->value = value;
        solver->killers[ply - solver->line] = ((Action *)ply->branches)[ply->next - 1];
    }
}

/* Whether the ply's value, or a bound on it that is good enough, is now known. */
static bool settled(const Ply *ply, double *value)
{
    bool exhausted = ply->next == ply->count;
    *value = ply->value;
    if (ply->state->actor == RED)
        return exhausted || *value >= ply->beta - SLACK;
    if (ply->state->actor == BLUE)
        return exhausted || *value <= ply->alpha + SLACK;
    if (exhausted || *value >= ply->beta - SLACK)
        return true;
    *value += ply->unseen;
    return *value <= ply->alpha + SLACK;
}

static void remember(Solver *solver, const Ply *ply, double value)
{
    TableEntry *entry = transposition_find(&solver->table, ply->hash);
    if (!entry) {
        if (!(entry = transposition_add(&solver->table, ply->hash)))
            return;
        entry->bounds.high = 1;
    }
    if (value > ply->alpha + SLACK)
        entry->bounds.low = (float)value;
    if (value < ply->beta - SLACK)
        entry->bounds.high = (float)value;
}

static void leave(Solver *solver, const Ply *ply, double value)
{
    remember(solver, ply, value);
    solver->used = ply->mark;
    if (--solver->depth > 0) {
        receive(solver, &solver->line[solver->depth - 1], value);
        return;
    }
    solver->status = SOLVER_SOLVED;
    solver->best = solver->killers[0];
    solver->chance = value;
}

/* ---- Trying a branch ---- */

static bool recall(const Solver *solver, uint64_t hash, double alpha, double beta, double *value)
{
    const TableEntry *entry = transposition_find(&solver->table, hash);
    double low = entry ? entry->bounds.low : 0, high = entry ? entry->bounds.high : 1;
    *value = low >= beta - SLACK ? low : high;
    return low >= beta - SLACK || high <= alpha + SLACK || high - low <= SLACK;
}

static void try_branch(Solver *solver, Ply *ply)
{
    const Scenario *scenario = solver->scenario;
    State *child = take(solver, 0);
    memcpy(child, ply->state, scenario->state_size);
    double alpha = ply->alpha, beta = ply->beta, value;
    if (child->actor == DICE) {
        const DiceOutcome *outcome = (DiceOutcome *)ply->branches + ply->next++;
        alpha = fmax(0, (alpha - ply->value - (ply->unseen - outcome->chance)) / outcome->chance);
        beta = fmin(1, (beta - ply->value) / outcome->chance);
        scenario->game->roll(scenario, child, outcome->faces, NULL);
    } else {
        if (child->actor == RED)
            alpha = fmax(alpha, ply->value);
        else
            beta = fmin(beta, ply->value);
        scenario->game->apply(scenario, child, ((Action *)ply->branches)[ply->next++], NULL);
    }
    if (child->actor == NOBODY) {
        receive(solver, ply, red_share_of(child->result));
        return;
    }
    uint64_t hash = position_hash(scenario, child);
    if (recall(solver, hash, alpha, beta, &value))
        receive(solver, ply, value);
    else
        enter(solver, hash, alpha, beta);
}

int solver_step(Solver *solver)
{
    double value;
    while (solver->status == SOLVER_WORKING && settled(&solver->line[solver->depth - 1], &value))
        leave(solver, &solver->line[solver->depth - 1], value);
    if (solver->status != SOLVER_WORKING)
        return 1;
    int depth = solver->depth;
    try_branch(solver, &solver->line[depth - 1]);
    if (solver->depth == depth)
        return 1;
    const Ply *entered = &solver->line[depth];
    return 1 + (int)entered->count / 8 + entered->state->dice * entered->state->dice / 2;
}

void solver_forget(Solver *solver)
{
    transposition_free(&solver->table);
}

void solver_free(Solver *solver)
{
    solver_forget(solver);
    buffer_free(&solver->stack);
    buffer_free(&solver->actions);
}
