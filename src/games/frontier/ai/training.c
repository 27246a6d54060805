/* Trains the veteran's networks by actor-value policy gradient. Each piece draws its move from a softmax over
   the merits. The value network, which learns by TD(lambda), says how red's chance then changed, and the
   policy moves toward the choices that did better than expected. */
#include <stdlib.h>

#include "core/ai/maths.h"
#include "core/ai/network.h"
#include "games/frontier/ai/veteran.h"
#include "games/frontier/rules/legal.h"
#include "games/frontier/rules/sequence.h"

enum { MOST_STEPS = 4000, MOST_CHOICES = MOST_FACINGS * MOST_SQUARES + 2 };

/* How much of a later change in the chance is put down to a move, for each step between them. */
static const float LAMBDA = 0.97F;

typedef struct ValueEstimate {
    float inputs[VALUE_INPUTS], chance;
} ValueEstimate;

typedef struct Transition {
    ValueEstimate before;
    float change; /* in red's chance, without the luck of the dice */
    int chooser;  /* the side whose policy drew a move, or NOBODY */
    float inputs[POLICY_INPUTS];
    float slope[TERMS]; /* of that move's log chance, by each weight: its terms, less their mean */
} Transition;

/* All that one piece may do. */
typedef struct MoveMenu {
    int count;
    RatedAction choices[MOST_CHOICES];
    float terms[MOST_CHOICES][TERMS];
} MoveMenu;

typedef struct TrainingGame {
    const VeteranNetworks *networks;
    const Scenario *scenario;
    State *state;
    int recruit; /* the side that the recruit plays, or NOBODY */
    Rng rng;
    MoveMenu menu;
    Transition steps[MOST_STEPS + 1];
} TrainingGame;

static ValueEstimate estimate(const TrainingGame *game, const State *state)
{
    ValueEstimate value = {.chance = state->result == DRAW ? 0.5F : (float)(state->result == RED)};
    float units[VALUE_UNITS];
    if (state->actor == NOBODY)
        return value;
    frontier_value_inputs(setup_of(game->scenario), position_of(state), game->recruit, value.inputs);
    value.chance = (float)logistic(frontier_value(&game->networks->value, value.inputs, units));
    return value;
}

static void add_square(MoveMenu *menu, const PieceStudy *study, Square square, unsigned facings, Action as)
{
    Merit merit;
    frontier_merit(study, square, facings, &merit);
    for (uint64_t set = facings; set; set = rest_of(set)) {
        int facing = first_of(set);
        bool stays = square == study->home && facing == study->outlook->position->pieces[study->id].facing;
        Action move = stays ? bare_action(END) : frontier_study_action(study, square, facing);
        frontier_terms(&merit, facing, menu->terms[menu->count]);
        menu->choices[menu->count++] = (RatedAction){as ? as : move, merit.total[facing]};
    }
}

static void fill_menu(MoveMenu *menu, const PieceStudy *study)
{
    const Position *position = study->outlook->position;
    int facing = position->pieces[study->id].facing;
    bool following_up = position->phase == PHASE_ADVANCE;
    menu->count = 0;
    add_square(menu, study, study->home, 1U << facing, following_up ? bare_action(HOLD) : 0);
    if (following_up) {
        add_square(menu, study, beside(study->outlook->setup, study->home, facing), 1U << facing,
                   bare_action(ADVANCE));
        return;
    }
    Stop stops[MOST_SQUARES];
    int count = frontier_study_stops(study, stops);
    for (int i = 0; i < count; i++)
        add_square(menu, study, stops[i].square, stops[i].facings, 0);
    int points = study->may_fight ? leaving_points(study->outlook->setup, position, study->id) : -1;
    if (points >= 0) {
        float merit = frontier_leaving_merit(study, points, menu->terms[menu->count]);
        menu->choices[menu->count++] = (RatedAction){action_of(LEAVE, study->home, NOWHERE, 0), merit};
    }
}

static Action draw_by_softmax(MoveMenu *menu, Rng *rng, float slope[TERMS])
{
    float best = menu->choices[0].merit, sum = 0;
    for (int i = 1; i < menu->count; i++)
        best = larger(best, menu->choices[i].merit);
    for (int i = 0; i < menu->count; i++) {
        float *merit = &menu->choices[i].merit;
        sum += *merit = *merit - best < -8 ? 0 : (float)exponential(*merit - best);
    }
    float ticket = (float)rng_unit(rng) * sum;
    int chosen = 0;
    memset(slope, 0, TERMS * sizeof *slope);
    for (int i = 0; i < menu->count; i++) {
        if (menu->choices[i].merit == 0)
            continue;
        chosen = ticket >= 0 ? i : chosen;
        ticket -= menu->choices[i].merit;
        add_scaled(slope, menu->terms[i], -menu->choices[i].merit / sum, TERMS);
    }
    add_scaled(slope, menu->terms[chosen], 1, TERMS);
    return menu->choices[chosen].action;
}

static bool policy_chooses(const TrainingGame *game)
{
    const Position *position = position_of(game->state);
    bool marching = position->phase == PHASE_MOVE || position->phase == PHASE_DEPLOY;
    return game->state->actor != game->recruit &&
           (position->phase == PHASE_ADVANCE || (marching && position->fresh));
}

/* A piece that chooses to stay is counted as having moved, so that it draws only once a turn. */
static void draw_move(TrainingGame *game, Transition *step)
{
    Position *position = (Position *)game->state;
    Outlook outlook;
    PieceStudy study;
    uint8_t ids[MOST_PIECES] = {position->subject};
    frontier_outlook(&outlook, setup_of(game->scenario), position, &game->networks->policy);
    if (position->phase != PHASE_ADVANCE)
        frontier_marching_order(&outlook, ids);
    frontier_study(&study, &outlook, ids[0]);
    fill_menu(&game->menu, &study);
    step->chooser = outlook.side;
    memcpy(step->inputs, study.inputs, sizeof step->inputs);
    Action action = draw_by_softmax(&game->menu, &game->rng, step->slope);
    if (action == bare_action(END))
        position->fresh &= ~slot_bit(study.id);
    else
        frontier_apply(game->scenario, game->state, action, NULL);
}

/* Aiming is not learned, and the value network cannot see a shot in the air, so a step runs on past both. */
static void play_on(TrainingGame *game)
{
    State *state = game->state;
    const Position *position = position_of(state);
    do {
        if (state->actor == DICE) {
            uint8_t faces[MOST_DICE];
            rng_roll(&game->rng, faces, state->dice);
            frontier_roll(game->scenario, state, faces, NULL);
            continue;
        }
        Action action = state->actor == game->recruit
                            ? frontier_recruit(game->scenario, state, &game->rng)
                            : frontier_decide(setup_of(game->scenario), position, &game->networks->policy,
                                              NULL, &game->rng);
        frontier_apply(game->scenario, state, action, NULL);
    } while (position->phase == PHASE_FALL || (side_to_act(state) && !policy_chooses(game)));
}

/* The mean chance over a roll's effects. */
typedef struct RollMean {
    const TrainingGame *game;
    double chance;
} RollMean;

static bool add_effect(void *context, const uint8_t *faces, double chance)
{
    RollMean *mean = context;
    const Scenario *scenario = mean->game->scenario;
    Scratch scratch;
    State *after = &copy_position(setup_of(scenario), position_of(mean->game->state), &scratch)->common;
    frontier_roll(scenario, after, faces, NULL);
    mean->chance += chance * estimate(mean->game, after).chance;
    return true;
}

static void take_step(TrainingGame *game, Transition *step)
{
    RollMean mean = {game, 0};
    bool rolling = game->state->actor == DICE;
    step->chooser = NOBODY;
    if (rolling) {
        uint8_t faces[MOST_DICE];
        frontier_chances(game->scenario, game->state, add_effect, &mean);
        rng_roll(&game->rng, faces, game->state->dice);
        frontier_roll(game->scenario, game->state, faces, NULL);
    } else if (policy_chooses(game)) {
        draw_move(game, step);
    } else {
        play_on(game);
    }
    step[1].before = estimate(game, game->state);
    step->change = (rolling ? (float)mean.chance : step[1].before.chance) - step->before.chance;
}

/* Goes back through the game, summing the changes into each step's advantage. */
static void add_gradients(TrainingGame *game, int count, VeteranNetworks *gradient)
{
    float advantage = 0;
    for (int i = count - 1; i >= 0; i--) {
        const Transition *step = &game->steps[i];
        advantage = step->change + LAMBDA * advantage;
        /* One step is much like the next, so a third of them are enough. */
        if (rng_below(&game->rng, 3) == 0)
            frontier_value_backward(&game->networks->value, step->before.inputs, advantage, &gradient->value);
        if (step->chooser == NOBODY)
            continue;
        float at_weights[TERMS] = {0};
        add_scaled(at_weights, step->slope, step->chooser == RED ? advantage : -advantage, TERMS);
        frontier_policy_backward(&game->networks->policy, step->inputs, at_weights, &gradient->policy);
    }
}

/* Two games in three are against the recruit, so that the policy does not learn to beat only itself. */
static bool learn(const Episode *episode)
{
    TrainingGame *game = malloc(sizeof *game);
    if (!game)
        return false;
    game->networks = episode->weights;
    game->scenario = episode->frame.scenario;
    game->state = episode->frame.state;
    game->recruit = (int)(episode->number % 3) + NOBODY;
    game->rng = rng_stream(episode->seed, episode->number);
    game->steps[0].before = estimate(game, game->state);
    int count = 0;
    while (game->state->actor != NOBODY && count < MOST_STEPS)
        take_step(game, &game->steps[count++]);
    add_gradients(game, count, episode->gradient);
    float red = game->steps[count].before.chance;
    if (game->recruit != NOBODY)
        *episode->total += 1.5 * (game->recruit == BLUE ? red : 1 - red);
    free(game);
    return true;
}

#define POLICY(member) TENSOR(VeteranNetworks, policy.member), .rate = 0.02F
#define VALUE(member) TENSOR(VeteranNetworks, value.member), .rate = 0.003F

static const Tensor tensors[] = {
    {POLICY(hidden_bias)},
    {POLICY(hidden), .columns = POLICY_UNITS, .spread = 0.8F},
    {POLICY(output_bias)},
    {POLICY(output), .columns = TERMS, .decay = 0.02F},
    {VALUE(hidden_bias)},
    {VALUE(hidden), .columns = VALUE_UNITS, .spread = 0.6F},
    {VALUE(output)},
    {VALUE(direct)},
    {0},
};

const Model frontier_model = {
    .name = "veteran",
    .built_in = &frontier_networks,
    .size = sizeof(VeteranNetworks),
    .tensors = tensors,
    .decimals = 3,
    .games = 100000,
    .figure = "score against the recruit",
    .learn = learn,
};
