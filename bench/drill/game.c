/* One game of training. */
#include "drill.h"

#include <math.h>

#include "games/frontier/rules/outcome.h"

enum { MOST_STEPS = 4000, MOST_CHOICES = FACINGS * MOST_SQUARES + 2 };

/* How much of a later change in the prospects is put down to a move, for each step between them. */
static const float BLAME = 0.97F;

typedef struct Step {
    Verdict before;
    float change; /* in Red's chance, without the luck of the dice */
    int learner;  /* the side whose doctrine chose, or NOBODY */
    float signs[SIGNS], moods[MOODS];
    float surprise[TERMS]; /* the chosen terms, less their mean over what might have been chosen */
} Step;

typedef struct Menu {
    int count;
    Choice choices[MOST_CHOICES];
    float terms[MOST_CHOICES][TERMS];
} Menu;

static void add_square(Menu *menu, const Study *study, Square square, unsigned facings, Action as)
{
    Merit merit;
    frontier_merit(study, square, facings, &merit);
    for (uint64_t set = facings; set; set = rest_of(set)) {
        int facing = first_of(set);
        bool stays = square == study->home && facing == study->outlook->position->pieces[study->id].facing;
        Action move = stays ? bare_action(END) : frontier_study_action(study, square, facing);
        frontier_terms(&merit, facing, menu->terms[menu->count]);
        menu->choices[menu->count++] = (Choice){as ? as : move, merit.total[facing]};
    }
}

static void fill_menu(Menu *menu, const Study *study)
{
    const Position *position = study->outlook->position;
    int facing = position->pieces[study->id].facing;
    bool following_up = position->phase == PHASE_ADVANCE;
    menu->count = 0;
    add_square(menu, study, study->home, 1U << facing, following_up ? bare_action(HOLD) : 0);
    if (following_up) {
        add_square(menu, study, beside(study->home, facing), 1U << facing, bare_action(ADVANCE));
        return;
    }
    Stop stops[MOST_SQUARES];
    int count = frontier_study_stops(study, stops);
    for (int i = 0; i < count; i++)
        add_square(menu, study, stops[i].square, stops[i].facings, 0);
    int points = study->may_fight ? leaving_points(study->outlook->setup, position, study->id) : -1;
    if (points >= 0) {
        float merit = frontier_leaving_merit(study, points, menu->terms[menu->count]);
        menu->choices[menu->count++] = (Choice){action_of(LEAVE, study->home, NOWHERE, 0), merit};
    }
}

/* Each choice's chance is in proportion to e to the power of its merit. */
static Action draw_choice(Menu *menu, Rng *rng, float surprise[TERMS])
{
    float best = menu->choices[0].merit;
    float sum = 0;
    for (int i = 1; i < menu->count; i++)
        best = larger(best, menu->choices[i].merit);
    for (int i = 0; i < menu->count; i++) {
        float *merit = &menu->choices[i].merit;
        *merit = *merit - best < -8 ? 0 : expf(*merit - best);
        sum += *merit;
    }
    float ticket = (float)rng_unit(rng) * sum;
    int chosen = 0;
    memset(surprise, 0, TERMS * sizeof *surprise);
    for (int i = 0; i < menu->count; i++) {
        float weight = menu->choices[i].merit;
        if (weight == 0)
            continue;
        chosen = ticket >= 0 ? i : chosen;
        ticket -= weight;
        for (int term = 0; term < TERMS; term++)
            surprise[term] -= weight / sum * menu->terms[i][term];
    }
    for (int term = 0; term < TERMS; term++)
        surprise[term] += menu->terms[chosen][term];
    return menu->choices[chosen].action;
}

/* A piece that chooses to stay is counted as having moved, so that it draws only once a turn. */
static void explore(Drill *drill, const Frame *frame, Step *step)
{
    static Menu menu;
    Position *position = (Position *)frame->state;
    Outlook outlook;
    Study study;
    uint8_t ids[MOST_PIECES] = {position->subject};
    frontier_outlook(&outlook, setup_of(frame->scenario), position, &drill->doctrine);
    if (position->phase != PHASE_ADVANCE)
        frontier_marching_order(&outlook, ids);
    frontier_study(&study, &outlook, ids[0]);
    fill_menu(&menu, &study);
    step->learner = outlook.side;
    memcpy(step->signs, study.signs, sizeof step->signs);
    memcpy(step->moods, study.judgement.moods, sizeof step->moods);
    Action action = draw_choice(&menu, &drill->rng, step->surprise);
    if (action == bare_action(END))
        position->fresh &= ~slot_bit(study.id);
    else
        frontier_game.apply(frame->scenario, frame->state, action, NULL);
}

/* The mean of the critic's verdicts over a roll's effects, and one effect drawn by its chance. */
typedef struct Roll {
    const Drill *drill;
    const Frame *frame;
    int recruit;
    double ticket;
    float mean;
    uint8_t faces[2];
    Verdict verdict;
} Roll;

static bool weigh_effect(void *context, const uint8_t *faces, double chance)
{
    Roll *roll = context;
    Scratch scratch;
    Verdict verdict = {0};
    const Scenario *scenario = roll->frame->scenario;
    Frame after = {scenario,
                   &copy_position(setup_of(scenario), position_of(roll->frame->state), &scratch)->common};
    frontier_game.roll(scenario, after.state, faces, NULL);
    critic_judge(&roll->drill->critic, &after, roll->recruit, &verdict);
    roll->mean += (float)chance * verdict.chance;
    if (roll->ticket >= 0) {
        memcpy(roll->faces, faces, roll->frame->state->dice);
        roll->verdict = verdict;
    }
    roll->ticket -= chance;
    return true;
}

static bool explores(const Position *position, int recruit)
{
    bool marching = position->phase == PHASE_MOVE || position->phase == PHASE_DEPLOY;
    return position->common.actor != recruit &&
           (position->phase == PHASE_ADVANCE || (marching && position->fresh));
}

/* Aiming is not learned, and the critic cannot see a shot in the air, so a step runs on past both. */
static void play_on(Drill *drill, const Frame *frame, int recruit)
{
    const Position *position = position_of(frame->state);
    State *state = frame->state;
    do {
        uint8_t face = 0;
        if (position->phase == PHASE_FALL) {
            rng_roll(&drill->rng, &face, 1);
            frontier_game.roll(frame->scenario, state, &face, NULL);
        } else {
            Action action = state->actor == recruit ? frontier_recruit(frame->scenario, state, &drill->rng)
                                                    : frontier_decide(setup_of(frame->scenario), position,
                                                                      &drill->doctrine, NULL, &drill->rng);
            frontier_game.apply(frame->scenario, state, action, NULL);
        }
    } while (position->phase == PHASE_FALL || (side_to_act(state) && !explores(position, recruit)));
}

static void take_step(Drill *drill, const Frame *frame, int recruit, Step *step, Verdict *after)
{
    step->learner = NOBODY;
    if (frame->state->actor == DICE) {
        Roll roll = {drill, frame, recruit, .ticket = rng_unit(&drill->rng)};
        frontier_game.chances(frame->scenario, frame->state, weigh_effect, &roll);
        frontier_game.roll(frame->scenario, frame->state, roll.faces, NULL);
        *after = roll.verdict;
        step->change = roll.mean - step->before.chance;
        return;
    }
    if (explores(position_of(frame->state), recruit))
        explore(drill, frame, step);
    else
        play_on(drill, frame, recruit);
    critic_judge(&drill->critic, frame, recruit, after);
    step->change = after->chance - step->before.chance;
}

static void reinforce(const Doctrine *doctrine, const Step *step, float advantage, Doctrine *gradient)
{
    float push[TERMS];
    float back[MOODS] = {0};
    for (int term = 0; term < TERMS; term++) {
        push[term] = advantage * step->surprise[term];
        gradient->habit[term] += push[term];
    }
    for (int mood = 0; mood < MOODS; mood++) {
        for (int term = 0; step->moods[mood] > 0 && term < TERMS; term++) {
            gradient->shifts[mood][term] += step->moods[mood] * push[term];
            back[mood] += doctrine->shifts[mood][term] * push[term];
        }
        gradient->temper[mood] += back[mood];
    }
    for (int sign = 0; sign < SIGNS; sign++)
        for (int mood = 0; mood < MOODS; mood++)
            gradient->rouses[sign][mood] += step->signs[sign] * back[mood];
}

float drill_game(Drill *drill, const Scenario *scenario, int recruit)
{
    static Step steps[MOST_STEPS + 1];
    Scratch scratch = {.room = {0}};
    Frame frame = {scenario, &scratch.position.common};
    int count = 0;
    frontier_game.start(scenario, frame.state, NULL);
    critic_judge(&drill->critic, &frame, recruit, &steps[0].before);
    for (; frame.state->actor != NOBODY && count < MOST_STEPS; count++)
        take_step(drill, &frame, recruit, &steps[count], &steps[count + 1].before);
    float advantage = 0;
    for (int i = count - 1; i >= 0; i--) {
        const Step *step = &steps[i];
        advantage = step->change + BLAME * advantage;
        if (rng_below(&drill->rng, 3) == 0)
            critic_correct(&drill->critic, &step->before, step->before.chance + advantage,
                           (Critic *)drill->critic_learner.gradient);
        if (step->learner != NOBODY)
            reinforce(&drill->doctrine, step, step->learner == RED ? advantage : -advantage,
                      (Doctrine *)drill->doctrine_learner.gradient);
    }
    return steps[count].before.chance;
}
