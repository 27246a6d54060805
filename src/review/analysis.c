/* Searches for a better decision, or measures a roll's luck. */
#include "review/analysis.h"

#include <math.h>
#include <string.h>

#include "agents/reason.h"

enum { SLICE = 256, CONFIRMING_SETS = 8, MOST_PAIRS = 24 * SET_SIZE };

/* A smaller loss is within what the evaluation can get wrong. */
static const double LEAST_LOSS = 0.02;

static void start_halving(Analysis *analysis, AnalysisStage stage, const Frame *frame, const Action *actions,
                          int count)
{
    analysis->failed =
        !halving_begin(&analysis->halving, frame, scramble(analysis->seed + stage), actions, count);
    analysis->stage = analysis->failed ? ANALYSIS_DONE : stage;
    if (stage != ANALYSIS_SEARCHING)
        analysis->halving.most_sets = CONFIRMING_SETS;
}

static void start(Analysis *analysis, const Frame *frame, uint64_t seed)
{
    analysis->frame = *frame;
    analysis->seed = seed;
    analysis->loss = analysis->luck = 0;
    analysis->nodes = analysis->pairs = 0;
    analysis->failed = !buffer_reserve(&analysis->buffer, frame->scenario->state_size);
    analysis->stage = ANALYSIS_DONE;
}

/* Puts first the rivals that the played action ruled out, such as other moves of the same piece. They then
   win ties, and are the ones that a player can learn from. */
static void put_true_rivals_first(const Analysis *analysis, Action *actions, int count)
{
    const Scenario *scenario = analysis->frame.scenario;
    Playout next = playout_from(&analysis->frame, analysis->buffer.memory, 0, 0);
    playout_apply(&next, analysis->played);
    for (int i = 1, first = 1; i < count; i++) {
        Action action = actions[i];
        if (next.state->actor == analysis->frame.state->actor &&
            scenario->game->check(scenario, next.state, action, NULL))
            continue;
        memmove(&actions[first + 1], &actions[first], (size_t)(i - first) * sizeof *actions);
        actions[first++] = action;
    }
}

void analysis_begin_decision(Analysis *analysis, const Frame *frame, Action played, uint64_t seed)
{
    start(analysis, frame, seed);
    analysis->played = played;
    Action actions[MOST_PLANS];
    if (analysis->failed || is_customary(frame->scenario, frame->state, actions))
        return;
    int count = list_candidates(frame, played, actions);
    put_true_rivals_first(analysis, actions, count);
    start_halving(analysis, ANALYSIS_SEARCHING, frame, actions, count);
}

void analysis_begin_roll(Analysis *analysis, const Frame *frame, uint64_t seed)
{
    start(analysis, frame, seed);
    if (!analysis->failed)
        analysis->stage = ANALYSIS_ROLLING;
}

/* How far the search's winner led its favourite. */
static Lead rival_lead(const Halving *halving)
{
    const TurnPlan *winner = halving_winner(halving);
    return winner && winner != halving->running[0] ? plan_lead(winner, halving->running[0]) : (Lead){0};
}

static void after_searching(Analysis *analysis)
{
    const TurnPlan *winner = halving_winner(&analysis->halving);
    if (!winner || winner == analysis->halving.running[0] ||
        halving_gain(&analysis->halving, winner) < LEAST_LOSS)
        return;
    analysis->better = winner->action;
    start_halving(analysis, ANALYSIS_CONFIRMING, &analysis->frame,
                  (Action[]){analysis->played, analysis->better}, 2);
}

static void after_confirming(Analysis *analysis)
{
    const Scenario *scenario = analysis->frame.scenario;
    Lead lead = rival_lead(&analysis->halving);
    if (lead.mean < fmax(LEAST_LOSS, 2 * lead.error))
        return;
    analysis->loss = lead.mean;
    analysis->advantage =
        plan_advantage(scenario, halving_winner(&analysis->halving), analysis->halving.running[0]);

    Playout next = playout_from(&analysis->frame, analysis->buffer.memory, 0, 0);
    playout_apply(&next, analysis->played);
    if (next.state->actor != analysis->frame.state->actor ||
        !scenario->game->check(scenario, next.state, analysis->better, NULL))
        return;
    Action actions[] = {playout_action(scenario, next.state, analysis->seed), analysis->better};
    start_halving(analysis, ANALYSIS_FOLLOWING_UP, &(Frame){scenario, next.state}, actions, 2);
}

static void after_following_up(Analysis *analysis)
{
    double regained = rival_lead(&analysis->halving).mean;
    analysis->loss = regained > analysis->loss / 2 || analysis->loss - regained < LEAST_LOSS
                         ? 0
                         : analysis->loss - regained;
}

static void run_halving(Analysis *analysis)
{
    AnalysisStage stage = analysis->stage;
    double allowance = stage == ANALYSIS_SEARCHING ? (double)analysis->effort : INFINITY;
    int64_t before = analysis->halving.nodes;
    halving_work(&analysis->halving, allowance, SLICE);
    analysis->spent += analysis->halving.nodes - before;
    if (analysis->halving.stage != HALVING_OVER)
        return;
    analysis->stage = ANALYSIS_DONE;
    if (stage == ANALYSIS_SEARCHING)
        after_searching(analysis);
    else if (stage == ANALYSIS_CONFIRMING)
        after_confirming(analysis);
    else
        after_following_up(analysis);
}

/* Red's chance as the next turn begins, or the result in the last round, after these faces, or after a fair
   roll if they are NULL. */
static double chance_after(Analysis *analysis, const uint8_t *faces)
{
    Playout playout =
        playout_from(&analysis->frame, analysis->buffer.memory, analysis->seed, analysis->pairs);
    playout.cache = halving_cache(&analysis->halving);
    if (faces)
        playout_roll(&playout, faces);
    bool last_round = analysis->frame.state->round == playout.scenario->limit;
    for (;; analysis->nodes++) {
        if (last_round)
            playout_go_on(&playout);
        if (playout_over(&playout))
            break;
        playout_step(&playout);
    }
    return playout_chance(&playout);
}

static void try_roll(Analysis *analysis)
{
    int64_t before = analysis->nodes;
    analysis->luck += chance_after(analysis, analysis->faces) - chance_after(analysis, NULL);
    analysis->spent += analysis->nodes - before;
    analysis->pairs++;
    if (analysis->pairs % SET_SIZE || (analysis->pairs < MOST_PAIRS && analysis->nodes < analysis->effort))
        return;
    analysis->luck /= analysis->pairs;
    analysis->stage = ANALYSIS_DONE;
}

bool analysis_work(Analysis *analysis)
{
    if (analysis->stage == ANALYSIS_ROLLING)
        try_roll(analysis);
    else if (analysis->stage != ANALYSIS_DONE)
        run_halving(analysis);
    return analysis->stage == ANALYSIS_DONE;
}

void analysis_free(Analysis *analysis)
{
    halving_free(&analysis->halving);
    buffer_free(&analysis->buffer);
}
