/* Successive halving over plans for the turn, a node at a time. */
#include "agents/search/halving.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "agents/search/transposition.h"

enum { PLAN_SLOTS = 2 * MOST_PLANS, FEWEST_PLANS = 4 };

/* A play-out is worth a mean of the evaluations after each of so many turns, each of which counts for less
   than the last. The early ones are steady, and the late ones see what the evaluation does not. */
enum { TURNS_PLAYED = 6 };
static const double DISCOUNT = 0.72;
/* Play-outs have parted by then, so the cache is of no more use. */
enum { TURNS_CACHED = 2 };

/* The progress at which each of the first two stages closes. The winner is seldom outside the few that look
   best in screening, so those may be admitted much later. */
static const double SCREENING = 0.35, ADMITTING = 0.3, ADMITTING_BEST = 0.9;
enum { BEST_FEW = 7 };
/* To displace the favourite, a rival must lead by this much of a win. It drops out once it is so many
   standard errors short of that. */
static const double MARGIN = 0.002, HOPELESS = 2;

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

static State *state_in(const Halving *halving, size_t place)
{
    return (State *)((char *)halving->state_memory.memory + place * state_stride(halving->frame.scenario));
}

bool halving_begin(Halving *halving, const Frame *frame, uint64_t seed, const Action *actions, int count)
{
    bool afresh = !halving->plans || seed != halving->seed;
    halving->plans = buffer_reserve(&halving->plan_memory, PLAN_SLOTS * sizeof(TurnPlan));
    if (!halving->cache)
        halving->cache = calloc(1, sizeof(PlayoutCache));
    if (!halving->cache || !halving->plans ||
        !buffer_reserve(&halving->state_memory, (PLAN_SLOTS + 1) * state_stride(frame->scenario)))
        return false;
    for (int i = 0; afresh && i < PLAN_SLOTS; i++)
        halving->plans[i].hash = 0;
    halving->frame = *frame;
    halving->seed = seed;
    memcpy(halving->actions, actions, (size_t)count * sizeof *actions);
    halving->action_count = count;
    halving->actions_tried = halving->running_count = halving->entered = 0;
    halving->stage = HALVING_SCREENING;
    halving->level = SET_SIZE;
    halving->working = NULL;
    halving->drafting = false;
    return true;
}

void halving_free(Halving *halving)
{
    buffer_free(&halving->plan_memory);
    buffer_free(&halving->state_memory);
    free(halving->cache);
    *halving = (Halving){0};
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
static void enter_plan(Halving *halving)
{
    const Scenario *scenario = halving->frame.scenario;
    uint64_t hash = position_hash(scenario, halving->playout.state);
    TurnPlan *plan = place_for(halving, hash);
    if (is_running(halving, plan))
        return;
    if (plan->hash != hash) {
        plan->hash = hash;
        plan->count = plan->screenings = 0;
        plan->screened = 0;
        memset(plan->terms, 0, sizeof plan->terms);
        plan->start = halving->playout;
        plan->start.state = state_in(halving, (size_t)(plan - halving->plans));
        memcpy(plan->start.state, halving->playout.state, scenario->state_size);
    }
    plan->action = halving->actions[halving->actions_tried - 1];
    halving->running[halving->running_count++] = plan;
    halving->entered++;
}

static void draft(Halving *halving)
{
    if (halving->drafting) {
        playout_step(&halving->playout);
    } else {
        halving->playout = playout_from(&halving->frame, state_in(halving, PLAN_SLOTS), halving->seed, 0);
        halving->playout.cache = halving->cache;
        playout_apply(&halving->playout, halving->actions[halving->actions_tried++]);
    }
    halving->drafting =
        !playout_over(&halving->playout) && halving->playout.state->actor == halving->frame.state->actor;
    if (!halving->drafting)
        enter_plan(halving);
}

/* ---- Playing them out ---- */

static void start_playout(Halving *halving, TurnPlan *plan)
{
    halving->working = plan;
    halving->playout = plan->start;
    halving->playout.scenario = halving->frame.scenario;
    halving->playout.state = state_in(halving, PLAN_SLOTS);
    halving->playout.number = halving->stage == HALVING_SCREENING ? plan->screenings : plan->count;
    halving->turns = 0;
    halving->sum = 0;
    halving->weight = 1;
    memcpy(halving->playout.state, plan->start.state, halving->frame.scenario->state_size);
}

/* The side's chance where the play-out stands. */
static double evaluate_playout(const Halving *halving, TurnPlan *plan)
{
    const Scenario *scenario = halving->frame.scenario;
    int side = halving->frame.state->actor;
    if (halving->turns < TURNS_CACHED)
        return chance_for(side, playout_chance(&halving->playout));
    float terms[MOST_FEATURES];
    double chance = evaluate(scenario, halving->playout.state, terms);
    for (int i = 0; i < tactics_of(scenario->game).feature_count; i++)
        plan->terms[i] += (side == RED ? terms[i] : -terms[i]) / (TURNS_PLAYED - TURNS_CACHED);
    return chance_for(side, chance);
}

static void end_turn(Halving *halving, TurnPlan *plan)
{
    double chance = evaluate_playout(halving, plan);
    if (halving->stage == HALVING_SCREENING) {
        plan->screened += chance;
        plan->screenings++;
        halving->working = NULL;
    } else if (++halving->turns == TURNS_PLAYED || halving->playout.state->actor == NOBODY) {
        plan->chances[plan->count++] = (float)(halving->sum + halving->weight * chance);
        halving->working = NULL;
    } else {
        halving->sum += halving->weight * (1 - DISCOUNT) * chance;
        halving->weight *= DISCOUNT;
        playout_go_on(&halving->playout);
        halving->playout.cache = halving->turns < TURNS_CACHED ? halving->cache : NULL;
    }
}

static void play_on(Halving *halving)
{
    if (playout_over(&halving->playout)) {
        end_turn(halving, halving->working);
        return;
    }
    playout_step(&halving->playout);
}

/* ---- Comparing them ---- */

double plan_chance(const TurnPlan *plan)
{
    double sum = 0;
    for (int i = 0; i < plan->count; i++)
        sum += plan->chances[i];
    return plan->count ? sum / plan->count : 0.5;
}

Lead plan_lead(const TurnPlan *plan, const TurnPlan *other)
{
    int count = (plan->count < other->count ? plan->count : other->count) / SET_SIZE * SET_SIZE;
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

/* Its lead over the favourite, with so many standard errors in its favour. */
static double lead_of(const Halving *halving, const TurnPlan *rival, double errors)
{
    Lead lead = plan_lead(rival, halving->running[0]);
    return lead.count ? lead.mean + errors * lead.error : -1;
}

static const TurnPlan *best_rival(const Halving *halving)
{
    const TurnPlan *best = NULL;
    double highest = -1;
    for (int i = 1; i < halving->running_count; i++) {
        double merit = lead_of(halving, halving->running[i], 0);
        if (merit > highest) {
            highest = merit;
            best = halving->running[i];
        }
    }
    return best;
}

/* It shrinks as the game is decided, so that a side far ahead or behind still tries. */
static double margin_of(const TurnPlan *favourite)
{
    double chance = fmax(0.001, fmin(0.999, plan_chance(favourite)));
    return MARGIN * 4 * chance * (1 - chance);
}

const TurnPlan *halving_winner(const Halving *halving)
{
    if (!halving->running_count)
        return NULL;
    const TurnPlan *favourite = halving->running[0], *rival = best_rival(halving);
    return rival && lead_of(halving, rival, 0) > margin_of(favourite) ? rival : favourite;
}

const TurnPlan *halving_runner_up(const Halving *halving)
{
    const TurnPlan *rival = best_rival(halving);
    return rival && rival == halving_winner(halving) ? halving->running[0] : rival;
}

/* ---- The stages ---- */

/* The best first, and otherwise in the order that they had. */
static void sort_rivals(Halving *halving)
{
    double merits[MOST_PLANS];
    for (int i = 1; i < halving->running_count; i++) {
        TurnPlan *plan = halving->running[i];
        double merit = halving->stage == HALVING_SCREENING ? plan->screened : lead_of(halving, plan, 0);
        int place = i;
        for (; place > 1 && merits[place - 1] < merit; place--) {
            merits[place] = merits[place - 1];
            halving->running[place] = halving->running[place - 1];
        }
        merits[place] = merit;
        halving->running[place] = plan;
    }
}

/* A rival that is unlikely ever to displace the favourite is not worth more play-outs. Near the end a few of
   them may all give one result and show no error, so each rival is also granted half a win that is yet to
   come. */
static void drop_the_hopeless(Halving *halving)
{
    int kept = 1;
    for (int i = 1; i < halving->running_count; i++)
        if (lead_of(halving, halving->running[i], HOPELESS) + 0.5 / halving->level >
            margin_of(halving->running[0]))
            halving->running[kept++] = halving->running[i];
    halving->running_count = kept;
}

/* Shares what is left of the effort evenly among the halvings. */
static void begin_rounds(Halving *halving, double progress)
{
    int stages = 0;
    for (int rivals = halving->running_count - 1; rivals > 1; rivals = (rivals + 1) / 2)
        stages++;
    halving->stage = HALVING_ROUNDS;
    halving->cut_step = (1 - progress) / fmax(1, stages);
    /* With effort to spare, nobody drops out on the strength of one set. */
    halving->cut =
        halving->running_count > BEST_FEW ? fmax(progress, ADMITTING) : progress + halving->cut_step / 2;
}

/* With all the plans level, gives some of them more to do. False if the search is over. */
static bool next_round(Halving *halving, double progress)
{
    if (halving->running_count < 2)
        return false;
    if (halving->stage == HALVING_SCREENING) {
        sort_rivals(halving);
        halving->stage = HALVING_ADMITTING;
        halving->running_count = 2;
        return true;
    }
    double closing = halving->running_count < BEST_FEW ? ADMITTING_BEST : ADMITTING;
    if (halving->stage == HALVING_ADMITTING && halving->running_count < halving->entered &&
        progress < closing) {
        halving->running_count++;
        return true;
    }
    if (progress >= 1 || halving->level == MOST_PLAYOUTS)
        return false;
    if (halving->stage == HALVING_ADMITTING)
        begin_rounds(halving, progress);
    for (; progress >= halving->cut && halving->running_count > 2; halving->cut += halving->cut_step) {
        sort_rivals(halving);
        halving->running_count = 1 + halving->running_count / 2;
    }
    drop_the_hopeless(halving);
    halving->level += SET_SIZE;
    return halving->running_count > 1;
}

static TurnPlan *lagging_plan(const Halving *halving)
{
    for (int i = 0; halving->running_count > 1 && i < halving->running_count; i++) {
        TurnPlan *plan = halving->running[i];
        if ((halving->stage == HALVING_SCREENING ? plan->screenings : plan->count) < halving->level)
            return plan;
    }
    return NULL;
}

/* On a very large board it is better to compare a few plans for a few decisions than none for all of them. */
static bool takes_more_plans(const Halving *halving, double progress)
{
    return halving->stage == HALVING_SCREENING && halving->actions_tried < halving->action_count &&
           (progress < SCREENING || halving->running_count < FEWEST_PLANS);
}

bool halving_step(Halving *halving, double progress)
{
    while (!halving->working && !halving->drafting) {
        TurnPlan *plan = lagging_plan(halving);
        if (plan)
            start_playout(halving, plan);
        else if (takes_more_plans(halving, progress))
            break;
        else if (!next_round(halving, progress))
            return false;
    }
    if (halving->working)
        play_on(halving);
    else
        draft(halving);
    return true;
}
