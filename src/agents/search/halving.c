/* Successive halving over plans for the turn, a batch at a time. */
#include "agents/search/halving.h"

#include <math.h>
#include <string.h>

enum { PLAN_SLOTS = 2 * MOST_PLANS, FEWEST_PLANS = 4 };

/* Screening has this part of the allowance, or all of it if that would not buy so many sets of play-outs. */
static const double SCREENING = 0.5, FEWEST_SETS = 3;
/* One rival is admitted for so many sets that the rest will buy. */
static const double SETS_A_RIVAL = 2.5;
/* A plan's screening counts for as much as so many play-outs. */
static const double SCREENING_WORTH = 3;
/* The best of many is flattered by the evaluation's errors, and the more so the less the veteran thought of
   it. This much of a win is taken off for the root of its rank, until play-outs bear it out. */
static const double DOUBT = 0.002;
/* To displace the favourite, a rival must lead by this much of a win. It drops out once it is so many
   standard errors short of that, and the last one wins once it is so many beyond. */
static const double MARGIN = 0.003, HOPELESS = 2, BEYOND_DOUBT = 3;

int list_candidates(const Frame *frame, Action favourite, Action *actions)
{
    Action candidates[MOST_PLANS - 1];
    const Tactics tactics = tactics_of(frame->scenario->game);
    size_t found = tactics.candidates(frame->scenario, frame->state, candidates, MOST_PLANS - 1);
    int count = 0;
    actions[count++] = favourite;
    for (size_t i = 0; i < found; i++)
        if (candidates[i] != favourite)
            actions[count++] = candidates[i];
    return count;
}

void halving_free(Halving *halving)
{
    buffer_free(&halving->plan_memory);
    queue_free(&halving->queue);
    memset(halving, 0, sizeof *halving);
}

/* ---- Drawing up plans ---- */

static bool is_running(const Halving *halving, const TurnPlan *plan)
{
    for (int i = 0; i < halving->running_count; i++)
        if (halving->running[i] == plan)
            return true;
    return false;
}

/* The plan that leads to this position, or else the place of the one that will be least missed. */
static TurnPlan *place_for(const Halving *halving, uint64_t hash)
{
    TurnPlan *spare = NULL;
    for (TurnPlan *plan = halving->plans; plan < halving->plans + PLAN_SLOTS; plan++)
        if (plan->hash == hash)
            return plan;
    for (TurnPlan *plan = halving->plans; plan < halving->plans + PLAN_SLOTS; plan++) {
        if (!plan->hash)
            return plan;
        if ((!spare || plan->count < spare->count) && !is_running(halving, plan))
            spare = plan;
    }
    return spare;
}

/* The same moves in another order make no new plan. */
static void enter_plan(Halving *halving, const Job *draft, int rank)
{
    TurnPlan *plan = place_for(halving, draft->hash);
    if (is_running(halving, plan))
        return;
    if (plan->hash != draft->hash) {
        plan->hash = draft->hash;
        plan->count = 0;
        plan->screened = false;
        memset(plan->terms, 0, sizeof plan->terms);
    }
    plan->action = draft->action;
    plan->rank = rank;
    halving->running[halving->running_count++] = plan;
}

static void order_drafts(Halving *halving, double count)
{
    halving->stage = HALVING_DRAFTING;
    for (int i = 0; i < count && halving->actions_tried < halving->action_count; i++)
        queue_add(&halving->queue, JOB_DRAFT, halving->actions[halving->actions_tried++], 0);
}

static void order_screenings(Halving *halving)
{
    halving->stage = HALVING_SCREENING;
    for (int i = 0; halving->running_count > 1 && i < halving->running_count; i++)
        if (!halving->running[i]->screened)
            queue_add(&halving->queue, JOB_SCREEN, halving->running[i]->action, 0);
}

bool halving_begin(Halving *halving, const Frame *frame, uint64_t seed, const Action *actions, int count)
{
    bool afresh = !halving->plans || seed != halving->seed;
    halving->running_count = 0;
    halving->stage = HALVING_OVER;
    halving->plans = buffer_reserve(&halving->plan_memory, PLAN_SLOTS * sizeof(TurnPlan));
    if (!halving->plans || !queue_begin(&halving->queue, frame, seed))
        return false;
    for (int i = 0; afresh && i < PLAN_SLOTS; i++)
        halving->plans[i].hash = halving->plans[i].count = 0;
    halving->frame = *frame;
    halving->seed = seed;
    memcpy(halving->actions, actions, (size_t)count * sizeof *actions);
    halving->action_count = count;
    halving->actions_tried = halving->level = 0;
    halving->most_sets = MOST_SETS;
    halving->nodes = 0;
    if (count > 1)
        order_drafts(halving, FEWEST_PLANS);
    return true;
}

/* ---- Comparing them ---- */

double plan_chance(const TurnPlan *plan)
{
    double sum = 0;
    for (int i = 0; i < plan->count; i++)
        sum += plan->chances[i];
    return plan->count ? sum / plan->count : plan->screened ? plan->screening : 0.5;
}

Lead plan_lead(const TurnPlan *plan, const TurnPlan *other)
{
    int count = plan->count < other->count ? plan->count : other->count;
    if (!count)
        return (Lead){0};
    double sum = 0, squares = 0;
    for (int i = 0; i < count; i++) {
        double difference = (double)plan->chances[i] - other->chances[i];
        sum += difference;
        squares += difference * difference;
    }
    double mean = sum / count;
    return (Lead){mean, sqrt(fmax(0, squares / count - mean * mean) / (count - 1)), count};
}

/* From 1 in an even game. It shrinks the margins, so that a side far ahead or behind still tries. */
static double suspense(const Halving *halving)
{
    double chance = fmax(0.001, fmin(0.999, plan_chance(halving->running[0])));
    return 4 * chance * (1 - chance);
}

static double gain_of(const TurnPlan *rival, const TurnPlan *favourite, double open)
{
    if (!rival->screened || !favourite->screened)
        return -1;
    Lead lead = plan_lead(rival, favourite);
    double expected = rival->screening - favourite->screening - open * DOUBT * sqrt(rival->rank);
    return (lead.count * lead.mean + SCREENING_WORTH * expected) / (lead.count + SCREENING_WORTH);
}

double halving_gain(const Halving *halving, const TurnPlan *rival)
{
    return gain_of(rival, halving->running[0], suspense(halving));
}

/* Puts them into `sorted`: the best first, and otherwise in the order that they had. */
static void sort_rivals(const Halving *halving, TurnPlan **sorted)
{
    double gains[MOST_PLANS], open = suspense(halving);
    for (int i = 1; i < halving->running_count; i++) {
        TurnPlan *plan = halving->running[i];
        double gain = gain_of(plan, halving->running[0], open);
        int place = i;
        for (; place > 1 && gains[place - 1] < gain; place--) {
            gains[place] = gains[place - 1];
            sorted[place] = sorted[place - 1];
        }
        gains[place] = gain;
        sorted[place] = plan;
    }
}

static const TurnPlan *best_rival(const Halving *halving)
{
    TurnPlan *sorted[MOST_PLANS] = {0};
    if (halving->running_count > 1)
        sort_rivals(halving, sorted);
    return sorted[1];
}

const TurnPlan *halving_winner(const Halving *halving)
{
    if (!halving->running_count)
        return NULL;
    const TurnPlan *rival = best_rival(halving);
    return rival && halving_gain(halving, rival) > MARGIN * suspense(halving) ? rival : halving->running[0];
}

const TurnPlan *halving_runner_up(const Halving *halving)
{
    const TurnPlan *rival = best_rival(halving);
    return rival && rival == halving_winner(halving) ? halving->running[0] : rival;
}

/* ---- The rounds ---- */

/* Whether the rival stays on that side of the margin, if its gain is off by so many standard errors. Near the
   end a few play-outs may all give one result and show no error, so half a win is allowed for besides. */
static bool is_settled(const Halving *halving, const TurnPlan *rival, double errors, int side)
{
    Lead lead = plan_lead(rival, halving->running[0]);
    double beyond = side * (halving_gain(halving, rival) - MARGIN * suspense(halving));
    return lead.count && beyond >= errors * lead.error + 0.5 / lead.count;
}

/* The best rival stays, to be named in a hint. */
static void end_round(Halving *halving)
{
    sort_rivals(halving, halving->running);
    int most = halving->running_count > 3 ? 1 + halving->running_count / 2 : halving->running_count, kept = 2;
    for (int i = 2; i < most; i++)
        if (!is_settled(halving, halving->running[i], HOPELESS, -1))
            halving->running[kept++] = halving->running[i];
    halving->running_count = kept;
}

static bool is_decided(const Halving *halving)
{
    const TurnPlan *rival = halving->running[1];
    return halving->level >= halving->most_sets ||
           (halving->running_count == 2 &&
            (is_settled(halving, rival, HOPELESS, -1) || is_settled(halving, rival, BEYOND_DOUBT, 1)));
}

/* Shares what is left evenly among the halvings to come. The last few plans go on by doubling, as they may
   part long before it is spent. False if it will buy no more. */
static bool raise_level(Halving *halving, double sets)
{
    int rounds = 1, plans = halving->running_count;
    for (int rivals = plans - 1; rivals > 2; rivals = (rivals + 1) / 2)
        rounds++;
    double more = fmin(floor(sets / rounds / plans + 0.5), rounds > 1 ? MOST_SETS : halving->level + 1);
    if (more < 1 && halving->level && sets < 0.7 * (plans - 1))
        return false;
    halving->level = (int)fmin(halving->level + fmax(1, more), halving->most_sets);
    return true;
}

/* The screening has the first set of dice, so that its luck is not counted again. */
static void order_playouts(Halving *halving)
{
    for (int set = 0; set < halving->level; set++)
        for (int i = 0; i < halving->running_count && halving->queue.count < MOST_JOBS; i++)
            if (halving->running[i]->count <= set * SET_SIZE)
                queue_add(&halving->queue, JOB_PLAY, halving->running[i]->action, set + 1);
}

/* `sets` is how many the allowance will still buy. */
static void go_on_with_rounds(Halving *halving, double sets)
{
    if (sets > 0)
        order_playouts(halving);
    if (halving->queue.count)
        return;
    if (halving->level)
        end_round(halving);
    if (sets <= 0 || is_decided(halving) || !raise_level(halving, sets))
        halving->stage = HALVING_OVER;
}

static void go_on_with_screening(Halving *halving, double allowance)
{
    double nodes = (double)halving->nodes, each = nodes / halving->actions_tried;
    /* Until one has been played, a turn of a play-out is taken to cost half as much as a plan's screening. */
    if (!halving->set_nodes)
        halving->set_nodes = each / 2 * TURNS_PLAYED * SET_SIZE;
    double share = allowance < FEWEST_SETS * halving->set_nodes ? 1 : SCREENING;
    if (halving->actions_tried < halving->action_count && nodes < share * allowance) {
        order_drafts(halving, (share * allowance - nodes) / each);
        return;
    }
    double sets = (allowance - nodes) / halving->set_nodes;
    halving->stage = halving->running_count < 2 || sets < FEWEST_SETS / 2 ? HALVING_OVER : HALVING_ROUNDS;
    if (halving->stage == HALVING_OVER)
        return;
    sort_rivals(halving, halving->running);
    halving->running_count = (int)fmin(halving->running_count, 1 + fmax(1, sets / SETS_A_RIVAL));
}

/* ---- Taking in a batch ---- */

static void take_result(Halving *halving, const Job *job)
{
    TurnPlan **running = halving->running;
    while ((*running)->action != job->action)
        running++;
    TurnPlan *plan = *running;
    if (job->kind == JOB_SCREEN) {
        plan->screened = true;
        plan->screening = 0;
        for (int i = 0; i < SET_SIZE; i++)
            plan->screening += (double)job->found.chances[i] / SET_SIZE;
        return;
    }
    memcpy(plan->chances + plan->count, job->found.chances, sizeof job->found.chances);
    plan->count += SET_SIZE;
    for (int i = 0; i < MOST_FEATURES; i++)
        plan->terms[i] += job->found.terms[i];
}

static void take_batch(Halving *halving)
{
    JobQueue *queue = &halving->queue;
    int64_t nodes = 0;
    for (int i = 0; i < queue->count; i++) {
        nodes += queue->jobs[i].nodes;
        if (halving->stage == HALVING_DRAFTING)
            enter_plan(halving, &queue->jobs[i], halving->actions_tried - queue->count + i);
        else
            take_result(halving, &queue->jobs[i]);
    }
    halving->nodes += nodes;
    if (halving->stage == HALVING_ROUNDS)
        halving->set_nodes = (double)nodes / queue->count;
    queue_clear(queue);
}

int halving_work(Halving *halving, double allowance, int slice)
{
    if (halving->stage == HALVING_OVER)
        return 0;
    int worked = queue_work(&halving->queue, slice);
    if (!queue_done(&halving->queue))
        return worked;
    take_batch(halving);
    while (!halving->queue.count && halving->stage != HALVING_OVER) {
        if (halving->stage == HALVING_DRAFTING)
            order_screenings(halving);
        else if (halving->stage == HALVING_SCREENING)
            go_on_with_screening(halving, allowance);
        else
            go_on_with_rounds(halving, (allowance - (double)halving->nodes) / halving->set_nodes);
    }
    return worked;
}
