/* The strongest agent. Near the limit it tries to solve the game; otherwise it chooses by successive halving.
 */
#include <math.h>
#include <string.h>

#include "agents/reason.h"
#include "agents/search.h"
#include "agents/search/halving.h"
#include "agents/search/solver.h"

/* A node of a play-out asks the veteran, and costs many of the solver's. */
enum {
    HALVING_SLICE = 32,
    THREAD_SLICE = 256,
    SOLVER_SLICE = 512,
    SOLVER_NODES_PER_NODE = 8,
    ROUNDS_SOLVED = 3
};

static const double SLICE_SECONDS = 0.001;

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
    double worked, slice_began; /* the halving's nodes in this decision, and the time of its latest slice */
    struct {
        double nodes, seconds;
    } pace; /* of the halving, in which the latest decisions count most */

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

/* The plan that won the last decision goes on by the policy for play-outs, so that action has a hearing too.
 */
static int list_actions(const Marshal *marshal, Action *actions)
{
    const Frame *frame = &marshal->search.frame;
    int count = list_candidates(frame, marshal->favourite, actions), place = 0;
    if (count == 1)
        return count;
    Action planned = playout_action(frame->scenario, frame->state, marshal->seed);
    while (place < count && actions[place] != planned)
        place++;
    if (place == 0 || place == count)
        return count;
    memmove(actions + 2, actions + 1, (size_t)(place - 1) * sizeof *actions);
    actions[1] = planned;
    return count;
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
    marshal->spent_solving = marshal->worked = 0;
    marshal->pace.nodes /= 2;
    marshal->pace.seconds /= 2;
    marshal->stage = STAGE_HALVING;

    Action actions[MOST_PLANS] = {marshal->favourite};
    bool hurried = budget_exhausted(&search->budget);
    int count = hurried ? 1 : list_actions(marshal, actions);
    marshal->halving.queue.threads = search->threads;
    if (!halving_begin(&marshal->halving, frame, marshal->seed, actions, count))
        return false;
    if (!buffer_reserve(&marshal->buffer, frame->scenario->state_size))
        return false;
    marshal->preview = playout_from(frame, marshal->buffer.memory, marshal->seed, 0);
    marshal->preview.cache = halving_cache(&marshal->halving);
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

/* The nodes that this decision's halving may take in all. Against the clock, they are judged by its pace. */
static double allowance_of(const Marshal *marshal)
{
    Budget rest = marshal->search.budget;
    rest.left -= marshal->spent_solving;
    rest.spent -= marshal->spent_solving;
    double share =
        budget_share(&rest, marshal->decisions / importance_of(marshal, marshal->search.frame.state));
    double pace = rest.timed ? marshal->pace.nodes / fmax(marshal->pace.seconds, SLICE_SECONDS) : 1;
    double counted = rest.timed ? marshal->worked : (double)marshal->halving.nodes;
    return counted + (share - rest.spent) * pace;
}

/* Waking threads takes time, so they work in longer slices. */
static int slice_of(const Marshal *marshal)
{
    int threads = marshal->search.threads.count;
    if (threads < 2)
        return HALVING_SLICE;
    if (!marshal->search.budget.timed)
        return THREAD_SLICE;
    double nodes = SLICE_SECONDS * marshal->pace.nodes / fmax(marshal->pace.seconds, SLICE_SECONDS) / threads;
    return (int)fmax(HALVING_SLICE, fmin(THREAD_SLICE, nodes));
}

static int run_halving(Marshal *marshal)
{
    Budget *budget = &marshal->search.budget;
    int nodes = count_decisions(marshal);
    if (nodes)
        return nodes;
    /* On a huge board even hasty moves take long: about as long as the preview has just taken. */
    if (!marshal->reserved && budget->timed)
        budget->left -= budget->spent - marshal->spent_solving;
    marshal->reserved = true;
    if (marshal->worked > 0)
        marshal->pace.seconds += budget->spent - marshal->slice_began;
    marshal->slice_began = budget->spent;
    int64_t before = marshal->halving.nodes;
    int worked = halving_work(&marshal->halving, allowance_of(marshal), slice_of(marshal));
    marshal->worked += worked;
    marshal->pace.nodes += worked;
    return (int)(marshal->halving.nodes - before);
}

static int think(Search *search)
{
    Marshal *marshal = (Marshal *)search;
    if (marshal->stage == STAGE_SOLVING)
        return solve(marshal);
    bool halving = marshal->stage == STAGE_HALVING && marshal->halving.stage != HALVING_OVER;
    return halving ? run_halving(marshal) : SEARCH_OVER;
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

static JobQueue *queue(Search *search)
{
    return &((Marshal *)search)->halving.queue;
}

const SearchKind marshal_search = {sizeof(Marshal), begin, think, choice, reason, release, queue};
