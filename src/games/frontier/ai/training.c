/* Trains the veteran's networks by actor-value policy gradient. Each piece draws its move from a softmax over
   the merits. The value network, which learns by TD(lambda), says how red's chance then changed, and the
   policy moves toward the choices that did better than expected. */
#include <float.h>
#include <stdlib.h>

#include "core/ai/maths.h"
#include "core/ai/network.h"
#include "games/frontier/ai/veteran.h"
#include "games/frontier/rules/pieces.h"
#include "games/frontier/rules/sequence.h"

enum {
    MOST_STEPS = 4000,
    MOST_DRAWS = 8000,
    MOST_CHOICES = MOST_FACINGS * MOST_SQUARES + MOST_FIXED_CHOICES
};
/* A roll of more dice than this has too many effects to visit, so a few rolls stand for them. */
enum { MOST_VISITED_DICE = 2, SAMPLED_ROLLS = 6 };

/* How much of a later change in the chance is put down to a move, for each step between them. */
static const float LAMBDA = 0.97F;

typedef struct ValueEstimate {
    float inputs[VALUE_INPUTS], chance;
} ValueEstimate;

typedef struct Transition {
    ValueEstimate before;
    float change; /* in red's chance, without the luck of the dice */
} Transition;

/* One piece's part in a draw. */
typedef struct PolicyDraw {
    int step, side;
    int first_choice; /* of its own, in the menu */
    float inputs[POLICY_INPUTS];
    float slope[TERMS]; /* of the drawn choice's log chance, by each of the piece's weights */
} PolicyDraw;

/* All that one piece may do or, with few activations, all that any may. */
typedef struct MoveMenu {
    int count;
    PieceChoice choices[2 * MOST_CHOICES];
} MoveMenu;

typedef struct TrainingGame {
    const VeteranNetworks *networks;
    const Scenario *scenario;
    State *state;
    int recruit; /* the side that the recruit plays, or NOBODY */
    Rng rng;
    MoveMenu menu;
    int step_count, draw_count;
    Transition steps[MOST_STEPS + 1];
    PolicyDraw draws[MOST_DRAWS + MOST_PIECES];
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

static void add_choices(MoveMenu *menu, const PieceStudy *study)
{
    Stop stops[MOST_SQUARES];
    int count = frontier_study_stops(study, stops);
    menu->count += frontier_fixed_choices(study, menu->choices + menu->count);
    for (int i = 0; i < count; i++) {
        Merit merit;
        frontier_merit(study, stops[i].square, stops[i].facings, &merit);
        for (uint64_t set = stops[i].facings; set; set = rest_of(set)) {
            PieceChoice *choice = &menu->choices[menu->count++];
            choice->action = frontier_study_action(study, stops[i].square, first_of(set));
            choice->merit = merit.total[first_of(set)];
            frontier_terms(&merit, first_of(set), choice->terms);
        }
    }
}

/* Turns each merit into a chance, and gives the index of the choice that is drawn. */
static int draw_by_softmax(MoveMenu *menu, Rng *rng)
{
    float best = menu->choices[0].merit, sum = 0;
    for (int i = 1; i < menu->count; i++)
        best = larger(best, menu->choices[i].merit);
    for (int i = 0; i < menu->count; i++) {
        float *merit = &menu->choices[i].merit;
        sum += *merit = *merit - best < -8 ? 0 : (float)exponential(*merit - best);
    }
    float ticket = (float)rng_unit(rng);
    int chosen = 0;
    for (int i = 0; i < menu->count; i++) {
        menu->choices[i].merit /= sum;
        chosen = ticket >= 0 && menu->choices[i].merit > 0 ? i : chosen;
        ticket -= menu->choices[i].merit;
    }
    return chosen;
}

/* Each of a piece's choices counts by what it gains over its first. */
static void find_slope(const MoveMenu *menu, int end, int chosen, PolicyDraw *draw)
{
    float sum = 0;
    memset(draw->slope, 0, sizeof draw->slope);
    for (int i = draw->first_choice + 1; i < end; i++) {
        float share = (float)(i == chosen) - menu->choices[i].merit;
        if (share != 0)
            add_scaled(draw->slope, menu->choices[i].terms, share, TERMS);
        sum += share;
    }
    add_scaled(draw->slope, menu->choices[draw->first_choice].terms, -sum, TERMS);
}

static bool policy_chooses(const TrainingGame *game)
{
    const Position *position = position_of(game->state);
    bool marching = position->phase == PHASE_MOVE || position->phase == PHASE_DEPLOY;
    return game->state->actor != game->recruit &&
           (position->phase == PHASE_ADVANCE || position->phase == PHASE_RETREAT ||
            (marching && position->fresh));
}

/* Draws among the choices of those pieces. Only one of their choices to stay is in the draw. */
static Action draw_choice(TrainingGame *game, Outlook *outlook, const uint8_t *ids, int count)
{
    MoveMenu *menu = &game->menu;
    PolicyDraw *first = &game->draws[game->draw_count], *draw = first;
    menu->count = 0;
    for (; draw < first + count && menu->count <= MOST_CHOICES; draw++) {
        PieceStudy study;
        frontier_study(&study, outlook, ids[draw - first]);
        *draw = (PolicyDraw){.step = game->step_count, .side = outlook->side, .first_choice = menu->count};
        memcpy(draw->inputs, study.inputs, sizeof draw->inputs);
        add_choices(menu, &study);
        float staying = menu->choices[draw->first_choice].merit;
        for (int i = draw->first_choice; i < menu->count; i++)
            menu->choices[i].merit -= staying;
        if (draw > first)
            menu->choices[draw->first_choice].merit = -FLT_MAX / 2;
    }
    int chosen = draw_by_softmax(menu, &game->rng);
    for (PolicyDraw *each = first; each < draw; each++)
        find_slope(menu, each + 1 < draw ? each[1].first_choice : menu->count, chosen, each);
    game->draw_count += (int)(draw - first);
    return menu->choices[chosen].action;
}

/* A piece that chooses to stay is counted as having moved, so that it draws only once a turn. */
static void draw_move(TrainingGame *game)
{
    Position *position = (Position *)game->state;
    Outlook outlook;
    uint8_t ids[MOST_PIECES];
    frontier_outlook(&outlook, setup_of(game->scenario), position, &game->networks->policy);
    Action action = frontier_free_order(&outlook);
    int count = frontier_marching_order(&outlook, ids);
    if (action == bare_action(END))
        action = draw_choice(game, &outlook, ids, outlook.scarce ? count : 1);
    if (action == bare_action(END) && !outlook.scarce)
        position->fresh &= ~slot_bit(ids[0]);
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
        Action action = state->actor == game->recruit ? frontier_recruit(game->scenario, state, &game->rng)
                                                      : frontier_decide(setup_of(game->scenario), position,
                                                                        &game->networks->policy, &game->rng);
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

/* Over the sampled rolls each die shows each face once. */
static void add_effects(TrainingGame *game, RollMean *mean)
{
    const State *state = game->state;
    if (state->dice <= MOST_VISITED_DICE) {
        frontier_chances(game->scenario, state, add_effect, mean);
        return;
    }
    uint8_t faces[MOST_DICE];
    rng_roll(&game->rng, faces, state->dice);
    for (int roll = 0; roll < SAMPLED_ROLLS; roll++) {
        for (int die = 0; die < state->dice; die++)
            faces[die] = (uint8_t)(faces[die] % 6 + 1);
        add_effect(mean, faces, 1.0 / SAMPLED_ROLLS);
    }
}

static void take_step(TrainingGame *game, Transition *step)
{
    RollMean mean = {game, 0};
    bool rolling = game->state->actor == DICE;

    if (rolling) {
        uint8_t faces[MOST_DICE];
        add_effects(game, &mean);
        rng_roll(&game->rng, faces, game->state->dice);
        frontier_roll(game->scenario, game->state, faces, NULL);
    } else if (policy_chooses(game)) {
        draw_move(game);
    } else {
        play_on(game);
    }
    step[1].before = estimate(game, game->state);
    step->change = (rolling ? (float)mean.chance : step[1].before.chance) - step->before.chance;
}

/* Goes back through the game, summing the changes into each step's advantage. */
static void add_gradients(TrainingGame *game, VeteranNetworks *gradient)
{
    float advantage = 0;
    int draws = game->draw_count;
    for (int i = game->step_count - 1; i >= 0; i--) {
        const Transition *step = &game->steps[i];
        advantage = step->change + LAMBDA * advantage;
        /* One step is much like the next, so a third of them are enough. */
        if (rng_below(&game->rng, 3) == 0)
            frontier_value_backward(&game->networks->value, step->before.inputs, advantage, &gradient->value);
        for (; draws > 0 && game->draws[draws - 1].step == i; draws--) {
            const PolicyDraw *draw = &game->draws[draws - 1];
            float at_weights[TERMS] = {0};
            add_scaled(at_weights, draw->slope, draw->side == RED ? advantage : -advantage, TERMS);
            frontier_policy_backward(&game->networks->policy, draw->inputs, at_weights, &gradient->policy);
        }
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
    game->step_count = game->draw_count = 0;
    for (; game->state->actor != NOBODY && game->step_count < MOST_STEPS && game->draw_count < MOST_DRAWS;
         game->step_count++)
        take_step(game, &game->steps[game->step_count]);
    add_gradients(game, episode->gradient);
    float red = game->steps[game->step_count].before.chance;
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
