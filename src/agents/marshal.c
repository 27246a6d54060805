/* The strongest agent. Near the limit it tries to solve the game; otherwise it chooses by successive halving.
 */
#include <math.h>

#include "agents/reason.h"
#include "agents/search.h"
#include "agents/search/halving.h"
#include "agents/search/solver.h"

/* A node of a play-out asks the veteran, and costs many of the solver's. */
enum { HALVING_SLICE = 32, SOLVER_SLICE = 512, SOLVER_NODES_PER_NODE = 8, ROUNDS_SOLVED = 3 };

/* Bounds on the ways in which a game may go on, most of which the solver never has to visit. Up to the first
   it is likely to finish, and up to the second it may. Before the last round, the estimate runs far too low.
 */
static const double LIKELY_WAYS = 1e8, MOST_WAYS = 1e15, MOST_EARLY_WAYS = 1e6;
/* The part of what is left of the turn that it may use for a likely game, and for any other. */
static const double LIKELY_SHARE = 0.5, OTHER_SHARE = 0.2;
/* After a failure, the game must be so many times smaller for a new try. */
static const double RETRY = 1e4;

/* Even a decision that looks forced may turn out to have a choice. */
static const double LEAST_IMPORTANCE = 0.01;

typedef enum MarshalStage { STAGE_SOLVING, STAGE_SOLVED, STAGE_HALVING } MarshalStage;

typedef struct Marshal {
    Search search;
    MarshalStage stage;
    Action favourite;
    Turn turn;
    uint64_t seed; /* one for the turn, so that each decision takes up the plans of the last */

    Solver solver;
    double ways, most_ways, solver_share;
    bool solver_failed; /* in this round */

    Halving halving;
    double spent_solving;

    /* A play-out to the end of the round, which shows how many decisions must share the allowance. */
    Buffer buffer;
    Playout preview;
    double decisions; /* by their importance, this one included */
    bool reserved;    /* in this round, the time for them to be made in haste */
} Marshal;

static bool worth_solving(Marshal *marshal)
{
    const Frame *frame = &marshal->search.frame;
    if (frame->scenario->limit - frame->state->round >= ROUNDS_SOLVED)
        return false;
    marshal->ways = solver_estimate(&marshal->solver, frame, marshal->most_ways);
    bool likely = marshal->ways < LIKELY_WAYS && !marshal->solver_failed &&
                  frame->state->round == frame->scenario->limit;
    marshal->solver_share = likely ? LIKELY_SHARE : OTHER_SHARE;
    return marshal->ways < marshal->most_ways;
}

static bool begin(Search *search, bool new_round)
{
    Marshal *marshal = (Marshal *)search;
    const Frame *frame = &search->frame;
    if (new_round) {
        solver_forget(&marshal->solver);
        marshal->most_ways = frame->state->round == frame->scenario->limit ? MOST_WAYS : MOST_EARLY_WAYS;
        marshal->solver_failed = marshal->reserved = false;
    }
    if (turn_begins(&marshal->turn, frame->scenario, frame->state) || new_round)
        marshal->seed = rng_next(&search->rng);
    marshal->favourite =
        budget_overdrawn(&search->budget)
            ? playout_action(frame->scenario, frame->state, marshal->seed)
            : tactics_of(frame->scenario->game).veteran(frame->scenario, frame->state, &(Rng){marshal->seed});
    marshal->spent_solving = 0;
    marshal->stage = STAGE_HALVING;

    Action actions[MOST_PLANS] = {marshal->favourite};
    bool hurried = budget_exhausted(&search->budget);
    int count = hurried ? 1 : list_candidates(frame, marshal->favourite, actions);
    if (!halving_begin(&marshal->halving, frame, marshal->seed, actions, count))
        return false;
    if (!buffer_reserve(&marshal->buffer, frame->scenario->state_size))
        return false;
    marshal->preview = playout_from(frame, marshal->buffer.memory, marshal->seed, 0);
    marshal->preview.cache = marshal->halving.cache;
    marshal->decisions = 0;
    if (hurried || !worth_solving(marshal))
        return true;
    marshal->stage = STAGE_SOLVING;
    return solver_begin(&marshal->solver, frame, marshal->favourite);
}

static int solve(Marshal *marshal)
{
    Solver *solver = &marshal->solver;
    const Budget *budget = &marshal->search.budget;
    int nodes = 0;
    while (nodes < SOLVER_SLICE && solver->status == SOLVER_WORKING)
        nodes += solver_step(solver);
    marshal->spent_solving = budget->spent;
    if (solver->status == SOLVER_SOLVED) {
        /* Where perfect play would beat every move, halving finds the one that asks most of the enemy. */
        bool lost = chance_for(marshal->search.frame.state->actor, solver->chance) < 1e-6;
        marshal->stage = lost ? STAGE_HALVING : STAGE_SOLVED;
    } else if (solver->status == SOLVER_TOO_LARGE || budget->spent >= marshal->solver_share * budget->left) {
        marshal->most_ways = fmin(marshal->ways / RETRY, LIKELY_WAYS);
        marshal->solver_failed = true;
        marshal->stage = STAGE_HALVING;
    }
    return 1 + nodes / SOLVER_NODES_PER_NODE;
}

static double importance_of(const Marshal *marshal, const State *state)
{
    return LEAST_IMPORTANCE + tactics_of(marshal->search.frame.scenario->game).importance(state);
}

static int count_decisions(Marshal *marshal)
{
    const State *from = marshal->search.frame.state, *state = marshal->preview.state;
    int nodes = 0;
    for (; nodes < HALVING_SLICE && state->round == from->round && state->actor != NOBODY &&
           state->actor != BATTLE;
         nodes++) {
        if (state->actor == from->actor)
            marshal->decisions += importance_of(marshal, state);
        playout_step(&marshal->preview);
    }
    return nodes;
}

static int run_halving(Marshal *marshal)
{
    int nodes = count_decisions(marshal);
    if (nodes)
        return nodes;
    /* On a huge board even hasty moves take long: about as long as the preview has just taken. */
    if (!marshal->reserved && marshal->search.budget.timed)
        marshal->search.budget.left -= marshal->search.budget.spent - marshal->spent_solving;
    marshal->reserved = true;
    Budget rest = marshal->search.budget;
    rest.left -= marshal->spent_solving;
    rest.spent -= marshal->spent_solving;
    double progress =
        rest.spent /
        budget_share(&rest, marshal->decisions / importance_of(marshal, marshal->search.frame.state));
    while (nodes < HALVING_SLICE && halving_step(&marshal->halving, progress))
        nodes++;
    return nodes;
}

static int think(Search *search)
{
    Marshal *marshal = (Marshal *)search;
    if (marshal->stage == STAGE_SOLVING)
        return solve(marshal);
    return marshal->stage == STAGE_HALVING && marshal->halving.action_count > 1 ? run_halving(marshal) : 0;
}

static Action choice(const Search *search)
{
    const Marshal *marshal = (const Marshal *)search;
    if (marshal->stage == STAGE_SOLVED)
        return marshal->solver.best;
    const TurnPlan *winner = halving_winner(&marshal->halving);
    return winner ? winner->action : marshal->favourite;
}

static void reason(const Search *search, Text *out)
{
    const Marshal *marshal = (const Marshal *)search;
    const Scenario *scenario = search->frame.scenario;
    int side = search->frame.state->actor;
    tactics_of(scenario->game).explain(scenario, search->frame.state, choice(search), out);
    if (marshal->stage != STAGE_SOLVED) {
        halving_reason(&marshal->halving, out);
        return;
    }
    text_printf(out, " With every move and roll worked out to the end, it puts the chances of %s at ",
                scenario->side_name[side]);
    write_chance(out, chance_for(side, marshal->solver.chance));
    text_add(out, ", and nothing does better.");
}

static void release(Search *search)
{
    Marshal *marshal = (Marshal *)search;
    solver_free(&marshal->solver);
    buffer_free(&marshal->buffer);
    halving_free(&marshal->halving);
}

const SearchKind marshal_search = {sizeof(Marshal), begin, think, choice, reason, release};
