/* Trains the policy network by policy gradient, over all the choices at once. At some decisions of a game
   between veterans, each choice is played on to the end of that side's turn, on the same dice, and the
   marshal's evaluation says how it has done. The policy moves toward those that did best. */
#include <stdlib.h>
#include <string.h>

#include "core/ai/estimate.h"
#include "core/ai/maths.h"
#include "games/marnon/ai/tactics.h"
#include "games/marnon/ai/veteran.h"

/* The share of the decisions that are studied, in each phase. There are many figures to raise, and each one
   matters little. */
static const float STUDIED[PHASE_OVER] = {
    [PHASE_CHOOSING] = 0.2F, [PHASE_ACTIVATIONS] = 0.2F, [PHASE_RETREAT] = 0.1F, [PHASE_RAISING] = 0.03F};
/* The share of a win that is paid for keeping the choices' chances even, so that none is ruled out early. */
static const double ENTROPY_BONUS = 0.001;
/* Play-outs of each choice, where there is fighting. */
enum { ROLLS = 2 };

typedef struct WarLesson {
    const Episode *episode;
    const Scenario *scenario;
    State *copy;
    bool fought; /* in any play-out of this decision */
} WarLesson;

static void decide_or_roll(const WarLesson *lesson, State *state, Rng *dice)
{
    const Scenario *scenario = lesson->scenario;
    if (state->actor == DICE) {
        uint8_t faces[MOST_DICE];
        rng_roll(dice, faces, state->dice);
        scenario->game->roll(scenario, state, faces, NULL);
        return;
    }
    Action action = marnon_decide(lesson->episode->weights, setup_in(scenario, state), position_of(state));
    scenario->game->apply(scenario, state, action, NULL);
}

/* Red's chance once the part of the round is over. Each attack on one area throws the same dice, wherever it
   comes in the turn. */
static double play_out(WarLesson *lesson, Action action, uint64_t seed)
{
    const State *from = lesson->episode->frame.state;
    State *state = memcpy(lesson->copy, from, lesson->scenario->state_size);
    const Position *position = position_of(state);
    uint8_t rolls[MOST_AREAS] = {0};
    lesson->scenario->game->apply(lesson->scenario, state, action, NULL);
    while (state->actor != NOBODY && marnon_part(state) == marnon_part(from)) {
        int area = position->combat.to;
        Rng dice = rng_stream(seed, (uint64_t)area << 8 | rolls[area]);
        rolls[area] += state->actor == DICE;
        lesson->fought |= in_combat(position) && state->actor == DICE;
        decide_or_roll(lesson, state, &dice);
    }
    return evaluate(lesson->scenario, state, NULL);
}

/* The gradient, by each merit, of the mean result under a softmax of the merits. */
static void softmax_gradient(const PolicyPass *pass, const double *results, float *at_merits)
{
    double chances[RATED_CHOICES], worths[RATED_CHOICES], sum = 0, mean = 0;
    float best = pass->merits[0];
    for (int i = 1; i < pass->count; i++)
        best = greater(best, pass->merits[i]);
    for (int i = 0; i < pass->count; i++) {
        float behind = greater(pass->merits[i] - best, -20);
        sum += chances[i] = exponential(behind);
        worths[i] = results[i] - ENTROPY_BONUS * behind;
    }
    for (int i = 0; i < pass->count; i++)
        mean += chances[i] / sum * worths[i];
    for (int i = 0; i < pass->count; i++)
        at_merits[i] = (float)(100 * chances[i] / sum * (worths[i] - mean));
}

static void study(WarLesson *lesson, Rng *rng)
{
    const Episode *episode = lesson->episode;
    const State *state = episode->frame.state;
    WarOutlook outlook;
    Shortlist shortlist;
    PolicyPass pass;
    shortlist_start(&shortlist, RATED_CHOICES);
    marnon_outlook(&outlook, setup_in(lesson->scenario, state), position_of(state), true);
    marnon_list_choices(&outlook, &shortlist);
    marnon_policy_forward(episode->weights, &outlook.appraisal, &shortlist, &pass);
    if (pass.count == 1)
        return;
    double results[RATED_CHOICES] = {0};
    lesson->fought = false;
    for (int roll = 0; roll < (lesson->fought ? ROLLS : 1); roll++) {
        uint64_t seed = rng_next(rng);
        for (int i = 0; i < pass.count; i++) {
            double red = play_out(lesson, shortlist.choices[i].action, seed);
            results[i] += ((state->actor == RED ? red : 1 - red) - results[i]) / (roll + 1);
        }
    }
    float at_merits[RATED_CHOICES];
    softmax_gradient(&pass, results, at_merits);
    marnon_policy_backward(episode->weights, &pass, at_merits, episode->gradient);
    int chosen = 0;
    for (int i = 1; i < pass.count; i++)
        chosen = pass.merits[i] > pass.merits[chosen] ? i : chosen;
    *episode->total += results[chosen] - results[0];
}

static bool learn(const Episode *episode)
{
    const Scenario *scenario = episode->frame.scenario;
    State *state = episode->frame.state;
    WarLesson lesson = {episode, scenario, malloc(scenario->state_size), false};
    if (!lesson.copy)
        return false;
    Rng rng = rng_stream(episode->seed, episode->number);
    while (state->actor != NOBODY) {
        const Position *position = position_of(state);
        if (state->actor != DICE && rng_unit(&rng) < STUDIED[position->phase] &&
            !marnon_must_end(setup_in(scenario, state), position))
            study(&lesson, &rng);
        decide_or_roll(&lesson, state, &rng);
    }
    free(lesson.copy);
    return true;
}

#define WEIGHTS(member) TENSOR(WarPolicy, member), .rate = 0.04F, .decay = 0.02F

static const Tensor tensors[] = {
    {WEIGHTS(hidden_bias)},
    {WEIGHTS(situation), .columns = WAR_POLICY_UNITS, .spread = 0.6F},
    {WEIGHTS(choice), .columns = WAR_POLICY_UNITS, .spread = 0.6F},
    {WEIGHTS(output), .spread = 0.2F},
    {WEIGHTS(direct)},
    {0},
};

const Model marnon_model = {
    .name = "veteran",
    .built_in = &marnon_policy,
    .size = sizeof(WarPolicy),
    .tensors = tensors,
    .decimals = 3,
    .games = 12000,
    .figure = "wins gained over the rules of thumb, in the decisions studied of a game",
    .learn = learn,
};
