/* Tactics for a game that gives none: a greedy search, one action deep, on the score. */
#include "core/ai/tactics.h"

#include <math.h>
#include <stdlib.h>

#include "core/ai/shortlist.h"

/* The worth of a win, in points of score, and the most by which chance may favour one of equal actions. */
static const float WIN = 1000, TIE_BREAK = 0.01F;

/* A roll that has more outcomes than this is judged by as many sample rolls. */
enum { MOST_OUTCOMES = 100 };

/* Two states side by side, then a list of actions. NULL if memory runs out. */
static State *allocate(const Scenario *scenario)
{
    return malloc(2 * state_stride(scenario) + scenario->most_actions * sizeof(Action));
}

static State *next_state(const Scenario *scenario, State *state)
{
    return (State *)((char *)state + state_stride(scenario));
}

static float lead_of(const Scenario *scenario, const State *state, int side)
{
    const Game *game = scenario->game;
    float lead = (float)(game->score(scenario, state, side) - game->score(scenario, state, enemy_of(side)));
    return lead + WIN * (float)((state->result == side) - (state->result == enemy_of(side)));
}

typedef struct Expectation {
    const Scenario *scenario;
    State *state;
    int side;
    double lead;
    int count;
} Expectation;

static bool add_outcome(void *context, const uint8_t *faces, double chance)
{
    Expectation *sum = context;
    State *after = memcpy(next_state(sum->scenario, sum->state), sum->state, sum->scenario->state_size);
    sum->scenario->game->roll(sum->scenario, after, faces, NULL);
    sum->lead += chance * lead_of(sum->scenario, after, sum->side);
    return ++sum->count <= MOST_OUTCOMES;
}

/* The actor's mean lead after the action, and after the roll if one follows. */
static float lead_after(const Scenario *scenario, const State *state, Action action, State *memory)
{
    Expectation sum = {scenario, memcpy(memory, state, scenario->state_size), state->actor, 0, 0};
    scenario->game->apply(scenario, memory, action, NULL);
    if (memory->actor != DICE)
        return lead_of(scenario, memory, state->actor);
    scenario->game->chances(scenario, memory, add_outcome, &sum);
    if (sum.count <= MOST_OUTCOMES)
        return (float)sum.lead;
    Rng rng = {0};
    sum.lead = 0;
    for (int roll = 0; roll < MOST_OUTCOMES; roll++) {
        uint8_t faces[MOST_DICE];
        rng_roll(&rng, faces, memory->dice);
        add_outcome(&sum, faces, 1.0 / MOST_OUTCOMES);
    }
    return (float)sum.lead;
}

/* The best actions, leaving each of the others out with the chance `overlooked`. Without memory it gives one
   at random. */
static size_t best_actions(const Scenario *scenario, const State *state, Rng *rng, double overlooked,
                           Action *best, size_t capacity)
{
    Shortlist list;
    shortlist_start(&list, capacity);
    State *memory = allocate(scenario);
    if (memory) {
        Action *actions = (Action *)next_state(scenario, next_state(scenario, memory));
        size_t count = scenario->game->list(scenario, state, actions);
        for (size_t i = 0; i < count; i++)
            if (rng_unit(rng) >= overlooked)
                shortlist_offer(&list, actions[i],
                                lead_after(scenario, state, actions[i], memory) +
                                    TIE_BREAK * (float)rng_unit(rng));
    }
    free(memory);
    if (!list.count)
        shortlist_offer(&list, scenario->game->pick(scenario, state, rng), 0);
    return shortlist_actions(&list, best);
}

static Action recruit(const Scenario *scenario, const State *state, Rng *rng)
{
    Action action = 0;
    best_actions(scenario, state, rng, 0.5, &action, 1);
    return action;
}

static Action veteran(const Scenario *scenario, const State *state, Rng *rng)
{
    Action action = 0;
    best_actions(scenario, state, rng, 0, &action, 1);
    return action;
}

static size_t candidates(const Scenario *scenario, const State *state, Action *actions, size_t capacity)
{
    return best_actions(scenario, state, &(Rng){0}, 0, actions, capacity);
}

static float importance(const State *state)
{
    (void)state;
    return 1;
}

static int part(const State *state)
{
    return state->mover == RED ? 1 : state->mover == BLUE ? 2 : 0;
}

/* A lead means less where the scores are high. */
static void measure(const Scenario *scenario, const State *state, float *values)
{
    int red = scenario->game->score(scenario, state, RED),
        blue = scenario->game->score(scenario, state, BLUE);
    values[0] = (float)(red - blue) / sqrtf((float)(1 + abs(red) + abs(blue)));
}

static void explain(const Scenario *scenario, const State *state, Action action, Text *out)
{
    State *memory = allocate(scenario);
    float gain =
        memory ? lead_after(scenario, state, action, memory) - lead_of(scenario, state, state->actor) : 0;
    free(memory);
    if (gain > WIN / 10)
        text_add(out, "It has a chance to win the game at once.");
    else if (gain >= 0.05F)
        text_printf(out, "It gains %.1f on the enemy's score, on average.", gain);
    else
        text_add(out, "It gains no points at once.");
}

const Tactics score_tactics = {
    .recruit = recruit,
    .veteran = veteran,
    .candidates = candidates,
    .importance = importance,
    .feature_count = 1,
    .features = &(const Feature){"score", "improves the score"},
    .weights = &(const Weight){0.5F, 2},
    .measure = measure,
    .part = part,
    .explain = explain,
};
