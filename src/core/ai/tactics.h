/* What an opponent needs to know of a game. Any of it may be left out. Each function depends only on its
   arguments. None may call log, exp or pow, whose last bits differ between native code and WebAssembly. */
#ifndef CORE_AI_TACTICS_H
#define CORE_AI_TACTICS_H

#include "core/ai/evaluation.h"
#include "core/ai/model.h"

enum { MOST_PARTS = 4 };

/* A legal action for the side that is the actor. `rng` is the agent's own, never the dice's. */
typedef Action Policy(const Scenario *scenario, const State *state, Rng *rng);

typedef struct Feature {
    const char *name;
    const char *gain; /* what a side does by raising it, to follow "It ": "holds more of the objectives" */
} Feature;

struct Tactics {
    Policy *recruit;
    /* Plays from any position, also in the middle of a turn that somebody else began. */
    Policy *veteran;
    /* How a search plays on from the move that it is trying; NULL means as the veteran does. */
    Policy *playout;
    /* Never moves to attack, but shoots and defends sensibly: the lab's test for a dull scenario. */
    Policy *stand_still;
    /* May be NULL. True, with the action, for a decision that is custom and not skill, such as whether to
       fight a battle out. Every agent but `random` takes that action at once; inside a search, `playout`
       decides. */
    bool (*by_custom)(const Scenario *scenario, const State *state, Action *action);

    /* May be NULL. Keeps the legal actions that the actor's orders allow, at least one, and gives their
       number. The policies and `candidates` keep to them already. */
    size_t (*obey)(const Scenario *scenario, const State *state, Action *actions, size_t count);

    /* Up to `capacity` legal actions that are worth a search's time, at least one, the likeliest first.
       They should differ in idea, not be one move with four facings. */
    size_t (*candidates)(const Scenario *scenario, const State *state, Action *actions, size_t capacity);

    /* How much of a search's time a decision of this kind deserves: 1 for a move, and 0 if it is no choice.
     */
    float (*importance)(const State *state);

    /* May be NULL. A number for what the awaited roll is about, such as one gun's shot. A search throws the
       same dice for the same occasion in each plan that it compares, whatever else the plans roll for. */
    uint32_t (*occasion)(const Scenario *scenario, const State *state);

    /* The evaluation: red's chance rises with the sum of each feature times its weight. Features are from
       red's side, so swapping the sides changes each one's sign, and they mean the same on any map. */
    int feature_count;
    const Feature *features;
    const Weight *weights; /* one for each feature */
    /* For any position of a game that is not over. */
    void (*measure)(const Scenario *scenario, const State *state, float *values);
    /* A round falls into parts, such as each side's turn, numbered upward and below MOST_PARTS. */
    int (*part)(const State *state);
    /* May be NULL. As a part begins, a network corrects the sum. This does what `measure` does, and fills in
       its inputs, which come empty. Within a part it may return false instead, and do neither. */
    bool (*encode)(const Scenario *scenario, const State *state, float *values, NetworkInputs *inputs);
    const PackedNetwork *network;
    UnpackedNetwork *unpacked;
    /* May be NULL, for the limit. The round with which the game will probably end. */
    int (*last_round)(const Scenario *scenario, const State *state);
    /* May be NULL. The side that leads by more than the other could score in the time left, or NOBODY. */
    int (*foregone)(const Scenario *scenario, const State *state);
    /* May be NULL. Writes a scenario to train on, in place of the shipped and half of the generated ones. It
     * chooses the grid, unless `hexes`. */
    void (*write_practice)(const Game *game, Rng *rng, bool hexes, Text *file);
    /* Statements that home-made scenarios may have and generated ones do not, to train on; ends in NULL. */
    const char *const *variations;

    /* May be NULL. What `sandtable train` can learn for the game besides its evaluation. */
    const Model *model;

    /* Why a legal action is good here, in a sentence for a player, from the terms that the veteran weighs. */
    void (*explain)(const Scenario *scenario, const State *state, Action action, Text *out);
};

/* Greedy play on the score, for whatever a game leaves out. */
extern const Tactics score_tactics;

/* The game's tactics, with the defaults filled in. Game.tactics may be NULL, and so may any of its members.
 */
static inline Tactics tactics_of(const Game *game)
{
    Tactics tactics = game->tactics ? *game->tactics : (Tactics){0};
    tactics.recruit = tactics.recruit ? tactics.recruit : score_tactics.recruit;
    tactics.veteran = tactics.veteran ? tactics.veteran : score_tactics.veteran;
    tactics.playout = tactics.playout ? tactics.playout : tactics.veteran;
    tactics.stand_still = tactics.stand_still ? tactics.stand_still : tactics.recruit;
    tactics.candidates = tactics.candidates ? tactics.candidates : score_tactics.candidates;
    tactics.importance = tactics.importance ? tactics.importance : score_tactics.importance;
    tactics.part = tactics.part ? tactics.part : score_tactics.part;
    tactics.explain = tactics.explain ? tactics.explain : score_tactics.explain;
    if (!tactics.measure || !tactics.weights) {
        tactics.feature_count = score_tactics.feature_count;
        tactics.features = score_tactics.features;
        tactics.weights = score_tactics.weights;
        tactics.measure = score_tactics.measure;
        tactics.encode = NULL;
    }
    return tactics;
}

static inline bool is_customary(const Scenario *scenario, const State *state, Action *action)
{
    const Tactics *tactics = scenario->game->tactics;
    return tactics && tactics->by_custom && tactics->by_custom(scenario, state, action);
}

/* For the copy of a state that a side plans on. There the enemy plays as if it had no orders. */
static inline void conceal_orders_from(State *state, int side)
{
    state->unknown_orders |= (uint8_t)(1 << enemy_of(side));
}

/* As Game.list, for a computer player that is under orders. */
static inline size_t list_obedient(const Scenario *scenario, const State *state, Action *actions)
{
    const Tactics *tactics = scenario->game->tactics;
    size_t count = scenario->game->list(scenario, state, actions);
    return tactics && tactics->obey ? tactics->obey(scenario, state, actions, count) : count;
}

/* A state's size, rounded up so that states can stand in a row. */
static inline size_t state_stride(const Scenario *scenario)
{
    return (scenario->state_size + 7) / 8 * 8;
}

#endif
