/* Plain UCT with uniformly random play-outs. It knows the rules and nothing else, which makes it the baseline
   for the other agents. Positions are found by hash, so the dice need no nodes of their own. */
#include <math.h>
#include <string.h>

#include "agents/search.h"
#include "agents/search/buffer.h"
#include "agents/search/playout.h"
#include "agents/search/transposition.h"
#include "core/ai/estimate.h"
#include "core/ai/maths.h"

enum { MOST_BRANCHES = 1 << 21, MOST_DEPTH = 256, SLICE = 1024 };

/* UCB1's constant for results from 0 to 1, at the value usual in game programs. */
static const double EXPLORATION = 0.7;

typedef struct Branch {
    Action action;
    uint32_t visits;
    uint32_t half_points; /* won by the side that chooses it */
} Branch;

typedef struct Mcts {
    Search search;
    TranspositionTable tree; /* kept through the turn */
    Buffer branch_memory, action_memory, state_memory;
    Branch *branches;
    uint32_t branch_count;
    TableEntry root;

    /* The simulation under way. */
    State *state;
    bool in_tree;
    int depth;
    struct {
        Branch *branch;
        int side;
    } path[MOST_DEPTH];

    double simulations, own_decisions; /* the latter in this round, over all the simulations */
} Mcts;

/* Adds the simulation's position with its actions in a random order. NULL if the tree is full. */
static TableEntry *expand(Mcts *mcts, uint64_t hash)
{
    const Scenario *scenario = mcts->search.frame.scenario;
    Action *actions = mcts->action_memory.memory;
    size_t count = scenario->game->list(scenario, mcts->state, actions);
    TableEntry *node =
        count <= MOST_BRANCHES - mcts->branch_count ? transposition_add(&mcts->tree, hash) : NULL;
    if (!node)
        return NULL;
    node->branches.first = mcts->branch_count;
    node->branches.count = (uint32_t)count;
    for (uint32_t left = (uint32_t)count; left > 0; left--) {
        uint32_t drawn = rng_below(&mcts->search.rng, left);
        mcts->branches[mcts->branch_count++] = (Branch){.action = actions[drawn]};
        actions[drawn] = actions[left - 1];
    }
    return node;
}

static double mean_of(const Branch *branch)
{
    return branch->visits ? branch->half_points / (2.0 * branch->visits) : 0;
}

static Branch *select_branch(Branch *branches, uint32_t count)
{
    double visits = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (!branches[i].visits)
            return &branches[i];
        visits += branches[i].visits;
    }
    double log_visits = natural_log(visits), highest = -1;
    Branch *best = branches;
    for (Branch *branch = branches; branch < branches + count; branch++) {
        double bound = mean_of(branch) + EXPLORATION * sqrt(log_visits / branch->visits);
        if (bound > highest) {
            highest = bound;
            best = branch;
        }
    }
    return best;
}

static Action next_action(Mcts *mcts)
{
    const Scenario *scenario = mcts->search.frame.scenario;
    Action custom;
    if (is_customary(scenario, mcts->state, &custom))
        return playout_action(scenario, mcts->state, 0);
    const TableEntry *node = NULL;
    if (mcts->in_tree) {
        uint64_t hash = position_hash(scenario, mcts->state);
        node = transposition_find(&mcts->tree, hash);
        mcts->in_tree = node && mcts->depth + 1 < MOST_DEPTH;
        if (!node)
            node = expand(mcts, hash);
    }
    if (!node)
        return scenario->game->pick(scenario, mcts->state, &mcts->search.rng);
    Branch *branch = select_branch(mcts->branches + node->branches.first, node->branches.count);
    mcts->path[mcts->depth].branch = branch;
    mcts->path[mcts->depth++].side = mcts->state->actor;
    return branch->action;
}

static void start_simulation(Mcts *mcts)
{
    memcpy(mcts->state, mcts->search.frame.state, mcts->search.frame.scenario->state_size);
    mcts->in_tree = true;
    mcts->depth = 0;
}

/* A campaign's battle is not played: its result is drawn from the evaluation. */
static void back_up(Mcts *mcts)
{
    int result = mcts->state->result;
    if (mcts->state->actor == BATTLE)
        result = rng_unit(&mcts->search.rng) < evaluate(mcts->search.frame.scenario, mcts->state, NULL)
                     ? RED
                     : BLUE;
    for (int i = 0; i < mcts->depth; i++) {
        mcts->path[i].branch->visits++;
        mcts->path[i].branch->half_points += result == DRAW ? 1 : 2 * (result == mcts->path[i].side);
    }
    mcts->simulations++;
}

static void take_step(Mcts *mcts)
{
    const Frame *root = &mcts->search.frame;
    const Game *game = root->scenario->game;
    State *state = mcts->state;
    if (state->actor == DICE) {
        uint8_t faces[MOST_DICE];
        rng_roll(&mcts->search.rng, faces, state->dice);
        game->roll(root->scenario, state, faces, NULL);
    } else if (side_to_act(state)) {
        mcts->own_decisions += state->actor == root->state->actor && state->round == root->state->round;
        game->apply(root->scenario, state, next_action(mcts), NULL);
    } else {
        back_up(mcts);
        start_simulation(mcts);
    }
}

static bool begin(Search *search, bool new_turn)
{
    Mcts *mcts = (Mcts *)search;
    const Scenario *scenario = search->frame.scenario;
    mcts->branches = buffer_reserve(&mcts->branch_memory, MOST_BRANCHES * sizeof(Branch));
    mcts->state = buffer_reserve(&mcts->state_memory, scenario->state_size);
    if (!mcts->branches || !mcts->state ||
        !buffer_reserve(&mcts->action_memory, scenario->most_actions * sizeof(Action)))
        return false;
    if (new_turn || mcts->branch_count > MOST_BRANCHES / 2) {
        transposition_free(&mcts->tree);
        mcts->branch_count = 0;
    }
    mcts->simulations = mcts->own_decisions = 0;
    start_simulation(mcts);
    uint64_t hash = position_hash(scenario, mcts->state);
    const TableEntry *root = transposition_find(&mcts->tree, hash);
    if (!root && !(root = expand(mcts, hash)))
        return false;
    mcts->root = *root;
    return true;
}

static int think(Search *search)
{
    Mcts *mcts = (Mcts *)search;
    double decisions = mcts->simulations ? mcts->own_decisions / mcts->simulations : 1;
    if (mcts->root.branches.count == 1 || search->budget.spent >= budget_share(&search->budget, decisions))
        return SEARCH_OVER;
    for (int i = 0; i < SLICE; i++)
        take_step(mcts);
    return SLICE;
}

static const Branch *most_visited(const Mcts *mcts)
{
    const Branch *first = mcts->branches + mcts->root.branches.first, *best = first;
    for (const Branch *branch = first; branch < first + mcts->root.branches.count; branch++)
        if (branch->visits > best->visits ||
            (branch->visits == best->visits && mean_of(branch) > mean_of(best)))
            best = branch;
    return best;
}

static Action choice(const Search *search)
{
    return most_visited((const Mcts *)search)->action;
}

static void reason(const Search *search, Text *out)
{
    const Mcts *mcts = (const Mcts *)search;
    const Branch *best = most_visited(mcts);
    if (mcts->root.branches.count == 1)
        text_add(out, "There is no other choice.");
    else if (!best->visits)
        text_add(out, "There was no time to try it.");
    else
        text_printf(out, "It scored %.0f%% in the games that were played on from it at random, %u in all.",
                    100 * mean_of(best), (unsigned)best->visits);
}

static void release(Search *search)
{
    Mcts *mcts = (Mcts *)search;
    transposition_free(&mcts->tree);
    buffer_free(&mcts->branch_memory);
    buffer_free(&mcts->action_memory);
    buffer_free(&mcts->state_memory);
}

const SearchKind mcts_search = {sizeof(Mcts), begin, think, choice, reason, release, NULL};
