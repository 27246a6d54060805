/* Goes through a game's steps within a budget, and keeps the worst mistakes. */
#include "review/review.h"

#include <math.h>
#include <stdlib.h>

#include "review/diagnosis.h"

enum { MOST_EFFORT_PARTS = 50, SAMPLES = 64 };

/* Where there are more legal actions than this, a node costs more in proportion. */
static const double ORDINARY_CHOICE = 400;
/* No step can be weighed for less than some thousands of nodes, so a huge game overruns its effort. Steps are
   skipped to keep it within so many times that. */
static const double MOST_OVERRUN = 3;

/* A battle is only a part of a war, so its mistakes rank lower. */
static const double BATTLE_STAKE = 0.25;

static double chance_now(const Review *review)
{
    const Frame *outer = &session_stack(review->session)->outer;
    return evaluate(outer->scenario, outer->state, NULL);
}

static void add_point(Review *review)
{
    int round = session_stack(review->session)->outer.state->round;
    review->points[review->point_count++] =
        (ChancePoint){session_place(review->session), round, chance_now(review)};
}

static int compare_counts(const void *a, const void *b)
{
    size_t x = *(const size_t *)a, y = *(const size_t *)b;
    return (x > y) - (x < y);
}

/* Counts the legal actions at some decisions of a random game, and gives how many it counted. */
static size_t sample_choices(const Scenario *scenario, State *state, Action *actions, size_t counts[SAMPLES])
{
    const Game *game = scenario->game;
    Rng rng = {0};
    size_t found = 0;
    while (found < SAMPLES && (side_to_act(state) || state->actor == DICE)) {
        uint8_t faces[MOST_DICE];
        if (state->actor == DICE) {
            rng_roll(&rng, faces, state->dice);
            game->roll(scenario, state, faces, NULL);
            continue;
        }
        /* The first round may have a deployment, whose decisions are far wider than any others. */
        if (state->round > 1 || scenario->limit == 1)
            counts[found++] = game->list(scenario, state, actions);
        bool customary = is_customary(scenario, state, actions);
        game->apply(scenario, state,
                    customary ? playout_action(scenario, state, 0) : game->pick(scenario, state, &rng), NULL);
    }
    return found;
}

/* What a node costs, against one of an ordinary game. 0 if memory runs out. */
static double node_cost(const Scenario *scenario)
{
    Stack stack = {0};
    Action *actions = malloc(scenario->most_actions * sizeof *actions);
    double cost = 0;
    if (actions && stack_start(&stack, scenario, NULL)) {
        size_t counts[SAMPLES] = {0}, found = sample_choices(scenario, stack.outer.state, actions, counts);
        qsort(counts, found, sizeof *counts, compare_counts);
        /* Most of a war's decisions are narrow ones, such as retreats, so the wide ones are what tell. */
        size_t wide = counts[9 * found / 10];
        cost = fmax(1, (double)wide / ORDINARY_CHOICE);
    }
    stack_free(&stack);
    free(actions);
    return cost;
}

Review *review_new(Session *session, int64_t effort)
{
    size_t steps = session_step_count(session);
    double cost = node_cost(session_stack(session)->outer.scenario);
    Review *review = cost > 0 ? calloc(1, sizeof *review) : NULL;
    if (!review || !(review->points = calloc(steps + 1, sizeof(ChancePoint))) || !session_seek(session, 0)) {
        review_free(review);
        return NULL;
    }
    review->session = session;
    review->allowance = (double)effort / cost;
    effort = (int64_t)((double)effort / cost);
    /* A short game does not need all of it. */
    review->analysis.effort = 1 + effort / (int64_t)(steps > MOST_EFFORT_PARTS ? steps : MOST_EFFORT_PARTS);
    review->outside = chance_now(review);
    review->turn = turn_of(session_stack(session)->outer.scenario, session_stack(session)->outer.state);
    add_point(review);
    review->done = steps == 0;
    return review;
}

static void mistake_free(Mistake *mistake)
{
    text_free(&mistake->played);
    text_free(&mistake->played_order);
    text_free(&mistake->better);
    text_free(&mistake->better_order);
    text_free(&mistake->fault);
    text_free(&mistake->reason);
}

void review_free(Review *review)
{
    if (!review)
        return;
    for (int side = RED; side <= BLUE; side++)
        for (int i = 0; i < MOST_MISTAKES; i++)
            mistake_free(&review->mistakes[side][i]);
    analysis_free(&review->analysis);
    free(review->points);
    free(review);
}

static double severity(const Mistake *mistake)
{
    return mistake->loss * (mistake->in_battle ? BATTLE_STAKE : 1);
}

static bool describe(const Analysis *analysis, Mistake *mistake)
{
    const Scenario *scenario = analysis->frame.scenario;
    const State *state = analysis->frame.state;
    const Game *game = scenario->game;
    game->format(scenario, state, analysis->played, &mistake->played);
    game->order(scenario, state, analysis->played, &mistake->played_order);
    game->format(scenario, state, analysis->better, &mistake->better);
    game->order(scenario, state, analysis->better, &mistake->better_order);
    tactics_of(game).explain(scenario, state, analysis->better, &mistake->reason);
    if (!diagnose(&analysis->frame, analysis->played, analysis->better, analysis->seed, &mistake->fault)) {
        text_add(&mistake->fault, "No one loss or capture explains it. ");
        if (analysis->advantage)
            text_printf(&mistake->fault, "Over the next few turns, the better order %s.",
                        analysis->advantage);
        else
            text_add(&mistake->fault, "It simply won fewer trial games.");
    }
    return !(mistake->played.failed || mistake->played_order.failed || mistake->better.failed ||
             mistake->better_order.failed || mistake->fault.failed || mistake->reason.failed);
}

/* The place that a new mistake must win: that of another in its round, since one chance that is missed again
   and again is one mistake, or else the last. */
static int place_at_stake(const Mistake *list, const Mistake *mistake)
{
    int place = 0;
    while (place < MOST_MISTAKES - 1 && !(list[place].loss > 0 && list[place].round == mistake->round))
        place++;
    return place;
}

static void note_mistake(Review *review)
{
    const Stack *stack = session_stack(review->session);
    Mistake mistake = {.step = session_place(review->session),
                       .round = stack->outer.state->round,
                       .in_battle = stack->battle.scenario,
                       .loss = review->analysis.loss};
    Mistake *list = review->mistakes[stack_top(stack)->state->actor];
    int place = place_at_stake(list, &mistake);
    if (severity(&mistake) <= severity(&list[place]))
        return;
    review->failed |= !describe(&review->analysis, &mistake);
    mistake_free(&list[place]);
    for (; place > 0 && severity(&list[place - 1]) < severity(&mistake); place--)
        list[place] = list[place - 1];
    list[place] = mistake;
}

static void read_faces(const char *line, uint8_t *faces)
{
    for (; *line; line++)
        if (*line >= '1' && *line <= '6')
            *faces++ = (uint8_t)(*line - '0');
}

static void settle_other(Review *review)
{
    if (!review->unsettled)
        return;
    double chance = chance_now(review);
    review->other += chance - review->outside;
    review->outside = chance;
    review->unsettled = false;
}

/* Most of the allowance comes as the game goes on, so that the steps weighed are from all of it. */
static bool can_afford(const Review *review)
{
    return (double)review->analysis.spent <=
           review->allowance * (0.5 + (MOST_OVERRUN - 0.5) * review_progress(review));
}

/* False if the next step is not to be weighed. */
static bool start_weighing(Review *review, Step step)
{
    const Stack *stack = session_stack(review->session);
    uint64_t seed = scramble(session_place(review->session) + 1);
    if (step.kind == STEP_DIRECTIVE || (step.kind == STEP_ROLL && stack->battle.scenario))
        return false;
    if (!can_afford(review)) {
        review->skipped++;
        return false;
    }
    if (!stack->battle.scenario)
        settle_other(review);
    Action played;
    if (step.kind == STEP_DECISION && session_read_action(review->session, step.line, &played, NULL)) {
        analysis_begin_decision(&review->analysis, stack_top(stack), played, seed);
        return true;
    }
    if (step.kind != STEP_ROLL)
        return false;
    read_faces(step.line, review->analysis.faces);
    analysis_begin_roll(&review->analysis, &stack->outer, seed);
    return true;
}

static void advance(Review *review, bool weighed)
{
    Session *session = review->session;
    bool was_in_battle = session_stack(session)->battle.scenario;
    review->failed |= !session_advance(session, NULL);
    const Stack *stack = session_stack(session);
    if (!stack->battle.scenario) {
        review->unsettled = was_in_battle || !weighed;
        if (!review->unsettled)
            review->outside = chance_now(review);
    }
    if (session_place(session) == session_step_count(session))
        settle_other(review);
    review->done = session_place(session) == session_step_count(session);
    if (turn_begins(&review->turn, stack->outer.scenario, stack->outer.state) || review->done)
        add_point(review);
}

bool review_work(Review *review)
{
    if (review->done || review->failed)
        return true;
    Step step = session_step(review->session, session_place(review->session));
    review->weighing = review->weighing || start_weighing(review, step);
    bool weighed = review->weighing;
    if (weighed) {
        if (!analysis_work(&review->analysis))
            return false;
        review->weighing = false;
        review->failed |= review->analysis.failed;
        review->dice += review->analysis.luck;
        if (review->analysis.loss > 0)
            note_mistake(review);
    }
    advance(review, weighed);
    return review->done || review->failed;
}

double review_progress(const Review *review)
{
    return review->done
               ? 1
               : (double)session_place(review->session) / (double)session_step_count(review->session);
}

double review_play(const Review *review)
{
    double change = review->points[review->point_count - 1].chance - review->points[0].chance;
    return change - review->dice - review->other;
}

double review_mistakes(const Review *review)
{
    double swing = 0;
    for (int side = RED; side <= BLUE; side++)
        for (const Mistake *mistake = review->mistakes[side];
             mistake < review->mistakes[side] + MOST_MISTAKES; mistake++)
            if (!mistake->in_battle)
                swing += side == RED ? -mistake->loss : mistake->loss;
    return swing;
}
