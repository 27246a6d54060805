#include "agents/race.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "agents/table.h"

enum { POOL = 2 * MOST_PLANS, FEWEST_PLANS = 4 };

/* A play-out is worth a mean of the evaluations after each of so many turns, each of which counts for less
   than the last. The early ones are steady, and the late ones see what the evaluation does not. */
enum { TURNS_PLAYED = 6 };
static const double FADING = 0.72;
/* Play-outs have parted by then, so the memo is of no more use. */
enum { TURNS_REMEMBERED = 2 };

/* The progress at which each of the first two heats closes. The winner is seldom outside the few that look
   best at a glance, so those may qualify much later. */
static const double GLANCING = 0.35, QUALIFYING = 0.3, QUALIFYING_SEEDED = 0.9;
enum { SEEDED = 7 };
/* To displace the favourite, a rival must lead by this much of a win. It drops out once it is so many
   standard errors short of that. */
static const double MARGIN = 0.002, HOPELESS = 2;

int race_shortlist(const Frame *frame, Action favourite, Action *actions)
{
    Action candidates[MOST_PLANS - 1];
    const Tactics *tactics = frame->scenario->game->tactics;
    size_t found = tactics->candidates(frame->scenario, frame->state, candidates, MOST_PLANS - 1);
    int count = 0;
    actions[count++] = favourite;
    for (size_t i = 0; i < found; i++)
        if (candidates[i] != favourite)
            actions[count++] = candidates[i];
    return count;
}

static State *state_in(const Race *race, size_t place)
{
    return (State *)((char *)race->state_room.memory + place * state_stride(race->frame.scenario));
}

bool race_begin(Race *race, const Frame *frame, uint64_t seed, const Action *actions, int count)
{
    bool afresh = !race->plans || seed != race->seed;
    race->plans = room_for(&race->plan_room, POOL * sizeof(Plan));
    if (!race->memo)
        race->memo = calloc(1, sizeof(Memo));
    if (!race->memo || !race->plans ||
        !room_for(&race->state_room, (POOL + 1) * state_stride(frame->scenario)))
        return false;
    for (int i = 0; afresh && i < POOL; i++)
        race->plans[i].hash = 0;
    race->frame = *frame;
    race->seed = seed;
    memcpy(race->actions, actions, (size_t)count * sizeof *actions);
    race->action_count = count;
    race->actions_tried = race->running_count = race->entered = 0;
    race->heat = HEAT_GLANCING;
    race->level = SET_SIZE;
    race->working = NULL;
    race->drafting = false;
    return true;
}

void race_free(Race *race)
{
    room_free(&race->plan_room);
    room_free(&race->state_room);
    free(race->memo);
    *race = (Race){0};
}

/* ---- Drawing up plans ---- */

static bool is_running(const Race *race, const Plan *plan)
{
    for (int i = 0; i < race->running_count; i++)
        if (race->running[i] == plan)
            return true;
    return false;
}

/* The plan that leads to this position, or else the place of the one that will be least missed. */
static Plan *place_for(const Race *race, uint64_t hash)
{
    Plan *spare = NULL;
    for (Plan *plan = race->plans; plan < race->plans + POOL; plan++)
        if (plan->hash == hash)
            return plan;
    for (Plan *plan = race->plans; plan < race->plans + POOL; plan++) {
        if (!plan->hash)
            return plan;
        if ((!spare || plan->count < spare->count) && !is_running(race, plan))
            spare = plan;
    }
    return spare;
}

/* The same moves in another order make no new plan. */
static void enter_plan(Race *race)
{
    const Scenario *scenario = race->frame.scenario;
    uint64_t hash = position_hash(scenario, race->playout.state);
    Plan *plan = place_for(race, hash);
    if (is_running(race, plan))
        return;
    if (plan->hash != hash) {
        plan->hash = hash;
        plan->count = plan->glances = 0;
        plan->glanced = 0;
        memset(plan->terms, 0, sizeof plan->terms);
        plan->start = race->playout;
        plan->start.state = state_in(race, (size_t)(plan - race->plans));
        memcpy(plan->start.state, race->playout.state, scenario->state_size);
    }
    plan->action = race->actions[race->actions_tried - 1];
    race->running[race->running_count++] = plan;
    race->entered++;
}

static void draft(Race *race)
{
    if (race->drafting) {
        playout_step(&race->playout);
    } else {
        race->playout = playout_from(&race->frame, state_in(race, POOL), race->seed, 0);
        race->playout.memo = race->memo;
        playout_apply(&race->playout, race->actions[race->actions_tried++]);
    }
    race->drafting = !playout_over(&race->playout) && race->playout.state->actor == race->frame.state->actor;
    if (!race->drafting)
        enter_plan(race);
}

/* ---- Playing them out ---- */

static void start_playout(Race *race, Plan *plan)
{
    race->working = plan;
    race->playout = plan->start;
    race->playout.scenario = race->frame.scenario;
    race->playout.state = state_in(race, POOL);
    race->playout.number = race->heat == HEAT_GLANCING ? plan->glances : plan->count;
    race->turns = 0;
    race->sum = 0;
    race->weight = 1;
    memcpy(race->playout.state, plan->start.state, race->frame.scenario->state_size);
}

/* The side's chance where the play-out stands. */
static double take_stock(const Race *race, Plan *plan)
{
    const Scenario *scenario = race->frame.scenario;
    int side = race->frame.state->actor;
    if (race->turns < TURNS_REMEMBERED)
        return chance_for(side, playout_chance(&race->playout));
    float terms[MOST_FEATURES];
    double chance = evaluate(scenario, race->playout.state, terms);
    for (int i = 0; i < scenario->game->tactics->feature_count; i++)
        plan->terms[i] += (side == RED ? terms[i] : -terms[i]) / (TURNS_PLAYED - TURNS_REMEMBERED);
    return chance_for(side, chance);
}

static void end_turn(Race *race, Plan *plan)
{
    double chance = take_stock(race, plan);
    if (race->heat == HEAT_GLANCING) {
        plan->glanced += chance;
        plan->glances++;
        race->working = NULL;
    } else if (++race->turns == TURNS_PLAYED || race->playout.state->actor == NOBODY) {
        plan->chances[plan->count++] = (float)(race->sum + race->weight * chance);
        race->working = NULL;
    } else {
        race->sum += race->weight * (1 - FADING) * chance;
        race->weight *= FADING;
        playout_go_on(&race->playout);
        race->playout.memo = race->turns < TURNS_REMEMBERED ? race->memo : NULL;
    }
}

static void play_on(Race *race)
{
    if (playout_over(&race->playout)) {
        end_turn(race, race->working);
        return;
    }
    playout_step(&race->playout);
}

/* ---- Comparing them ---- */

double plan_chance(const Plan *plan)
{
    double sum = 0;
    for (int i = 0; i < plan->count; i++)
        sum += plan->chances[i];
    return plan->count ? sum / plan->count : 0.5;
}

Lead plan_lead(const Plan *plan, const Plan *other)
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
static double merit_of(const Race *race, const Plan *rival, double hope)
{
    Lead lead = plan_lead(rival, race->running[0]);
    return lead.count ? lead.mean + hope * lead.error : -1;
}

static const Plan *best_rival(const Race *race)
{
    const Plan *best = NULL;
    double highest = -1;
    for (int i = 1; i < race->running_count; i++) {
        double merit = merit_of(race, race->running[i], 0);
        if (merit > highest) {
            highest = merit;
            best = race->running[i];
        }
    }
    return best;
}

/* It shrinks as the game is decided, so that a side far ahead or behind still tries. */
static double margin_of(const Plan *favourite)
{
    double chance = fmax(0.001, fmin(0.999, plan_chance(favourite)));
    return MARGIN * 4 * chance * (1 - chance);
}

const Plan *race_winner(const Race *race)
{
    if (!race->running_count)
        return NULL;
    const Plan *favourite = race->running[0], *rival = best_rival(race);
    return rival && merit_of(race, rival, 0) > margin_of(favourite) ? rival : favourite;
}

const Plan *race_runner_up(const Race *race)
{
    const Plan *rival = best_rival(race);
    return rival && rival == race_winner(race) ? race->running[0] : rival;
}

/* ---- The heats ---- */

/* The best first, and otherwise in the order that they had. */
static void sort_rivals(Race *race)
{
    double merits[MOST_PLANS];
    for (int i = 1; i < race->running_count; i++) {
        Plan *plan = race->running[i];
        double merit = race->heat == HEAT_GLANCING ? plan->glanced : merit_of(race, plan, 0);
        int place = i;
        for (; place > 1 && merits[place - 1] < merit; place--) {
            merits[place] = merits[place - 1];
            race->running[place] = race->running[place - 1];
        }
        merits[place] = merit;
        race->running[place] = plan;
    }
}

/* A rival that is unlikely ever to displace the favourite is not worth more play-outs. Near the end a few of
   them may all give one result and show no error, so each rival is also granted half a win that is yet to
   come. */
static void drop_the_hopeless(Race *race)
{
    int kept = 1;
    for (int i = 1; i < race->running_count; i++)
        if (merit_of(race, race->running[i], HOPELESS) + 0.5 / race->level > margin_of(race->running[0]))
            race->running[kept++] = race->running[i];
    race->running_count = kept;
}

/* Shares what is left of the effort evenly among the halvings. */
static void start_halving(Race *race, double progress)
{
    int stages = 0;
    for (int rivals = race->running_count - 1; rivals > 1; rivals = (rivals + 1) / 2)
        stages++;
    race->heat = HEAT_HALVING;
    race->cut_step = (1 - progress) / fmax(1, stages);
    /* With effort to spare, nobody drops out on the strength of one set. */
    race->cut = race->running_count > SEEDED ? fmax(progress, QUALIFYING) : progress + race->cut_step / 2;
}

/* With all the plans level, gives some of them more to do. False if the race is over. */
static bool next_lap(Race *race, double progress)
{
    if (race->running_count < 2)
        return false;
    if (race->heat == HEAT_GLANCING) {
        sort_rivals(race);
        race->heat = HEAT_QUALIFYING;
        race->running_count = 2;
        return true;
    }
    double closing = race->running_count < SEEDED ? QUALIFYING_SEEDED : QUALIFYING;
    if (race->heat == HEAT_QUALIFYING && race->running_count < race->entered && progress < closing) {
        race->running_count++;
        return true;
    }
    if (progress >= 1 || race->level == MOST_PLAYOUTS)
        return false;
    if (race->heat == HEAT_QUALIFYING)
        start_halving(race, progress);
    for (; progress >= race->cut && race->running_count > 2; race->cut += race->cut_step) {
        sort_rivals(race);
        race->running_count = 1 + race->running_count / 2;
    }
    drop_the_hopeless(race);
    race->level += SET_SIZE;
    return race->running_count > 1;
}

static Plan *lagging_plan(const Race *race)
{
    for (int i = 0; race->running_count > 1 && i < race->running_count; i++) {
        Plan *plan = race->running[i];
        if ((race->heat == HEAT_GLANCING ? plan->glances : plan->count) < race->level)
            return plan;
    }
    return NULL;
}

/* On a very large board it is better to compare a few plans for a few decisions than none for all of them. */
static bool takes_entries(const Race *race, double progress)
{
    return race->heat == HEAT_GLANCING && race->actions_tried < race->action_count &&
           (progress < GLANCING || race->running_count < FEWEST_PLANS);
}

bool race_step(Race *race, double progress)
{
    while (!race->working && !race->drafting) {
        Plan *plan = lagging_plan(race);
        if (plan)
            start_playout(race, plan);
        else if (takes_entries(race, progress))
            break;
        else if (!next_lap(race, progress))
            return false;
    }
    if (race->working)
        play_on(race);
    else
        draft(race);
    return true;
}
