#include "review/review.h"

#include <stdlib.h>

enum { MOST_EFFORT_PARTS = 50 };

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
        (Point){session_place(review->session), round, chance_now(review)};
}

Review *review_new(Session *session, int64_t effort)
{
    size_t steps = session_step_count(session);
    Review *review = calloc(1, sizeof *review);
    if (!review || !(review->points = calloc(steps + 1, sizeof(Point))) || !session_seek(session, 0)) {
        review_free(review);
        return NULL;
    }
    review->session = session;
    /* A short game does not need all of it. */
    review->critic.effort = 1 + effort / (int64_t)(steps > MOST_EFFORT_PARTS ? steps : MOST_EFFORT_PARTS);
    review->outside = chance_now(review);
    turn_begins(&review->turn, session_stack(session)->outer.state);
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
    text_free(&mistake->reason);
}

void review_free(Review *review)
{
    if (!review)
        return;
    for (int side = RED; side <= BLUE; side++)
        for (int i = 0; i < MOST_MISTAKES; i++)
            mistake_free(&review->mistakes[side][i]);
    critic_free(&review->critic);
    free(review->points);
    free(review);
}

static double gravity(const Mistake *mistake)
{
    return mistake->loss * (mistake->in_battle ? BATTLE_STAKE : 1);
}

static bool describe(const Critic *critic, Mistake *mistake)
{
    const Scenario *scenario = critic->frame.scenario;
    const State *state = critic->frame.state;
    const Game *game = scenario->game;
    game->format(scenario, state, critic->played, &mistake->played);
    game->order(scenario, state, critic->played, &mistake->played_order);
    game->format(scenario, state, critic->better, &mistake->better);
    game->order(scenario, state, critic->better, &mistake->better_order);
    game->tactics->explain(scenario, state, critic->better, &mistake->reason);
    if (critic->advantage)
        text_printf(&mistake->reason, " Played out with the enemy's reply, it %s.", critic->advantage);
    return !(mistake->played.failed || mistake->played_order.failed || mistake->better.failed ||
             mistake->better_order.failed || mistake->reason.failed);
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
                       .loss = review->critic.loss};
    Mistake *list = review->mistakes[stack_top(stack)->state->actor];
    int place = place_at_stake(list, &mistake);
    if (gravity(&mistake) <= gravity(&list[place]))
        return;
    review->failed |= !describe(&review->critic, &mistake);
    mistake_free(&list[place]);
    for (; place > 0 && gravity(&list[place - 1]) < gravity(&mistake); place--)
        list[place] = list[place - 1];
    list[place] = mistake;
}

static void read_faces(const char *line, uint8_t *faces)
{
    for (; *line; line++)
        if (*line >= '1' && *line <= '6')
            *faces++ = (uint8_t)(*line - '0');
}

/* False if the next step needs no weighing. */
static bool start_weighing(Review *review, Step step)
{
    const Stack *stack = session_stack(review->session);
    uint64_t seed = scramble(session_place(review->session) + 1);
    Action played;
    if (step.kind == STEP_DECISION && session_read_action(review->session, step.line, &played, NULL)) {
        critic_weigh_decision(&review->critic, stack_top(stack), played, seed);
        return true;
    }
    if (step.kind != STEP_ROLL || stack->battle.scenario)
        return false;
    read_faces(step.line, review->critic.faces);
    critic_weigh_roll(&review->critic, &stack->outer, seed);
    return true;
}

static void advance(Review *review, Step step)
{
    Session *session = review->session;
    bool was_in_battle = session_stack(session)->battle.scenario;
    review->failed |= !session_advance(session, NULL);
    const Stack *stack = session_stack(session);
    if (!stack->battle.scenario) {
        double chance = chance_now(review);
        if (was_in_battle || step.kind == STEP_DIRECTIVE)
            review->other += chance - review->outside;
        review->outside = chance;
    }
    review->done = session_place(session) == session_step_count(session);
    if (turn_begins(&review->turn, stack->outer.state) || review->done)
        add_point(review);
}

bool review_work(Review *review)
{
    if (review->done || review->failed)
        return true;
    Step step = session_step(review->session, session_place(review->session));
    review->weighing = review->weighing || start_weighing(review, step);
    if (review->weighing) {
        if (!critic_work(&review->critic))
            return false;
        review->weighing = false;
        review->failed |= review->critic.failed;
        review->dice += review->critic.luck;
        if (review->critic.loss > 0)
            note_mistake(review);
    }
    advance(review, step);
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
