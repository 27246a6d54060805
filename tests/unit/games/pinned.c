/* Pins what the rules do: the size of the move tree, and the signature of seeded random games. The positions
   are release 0.1's saved games, which never change. A new number here means that the rules have changed. */
#include "support/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "lab/bench.h"

typedef struct Pin {
    const char *file;
    size_t steps; /* into its record; past the end means at the end */
    int depth;
    uint64_t leaves;
    uint64_t actions, signature; /* of 50 random games */
} Pin;

static const Pin pins[] = {
    {"bench/frontier.sand", 0, 4, 5106, 28604, 0xc28cad0882ae9b19},
    {"bench/marnon.sand", 0, 5, 289096, 19855, 0x4c9c70129ac92825},
    {"tests/fixtures/0.1/frontier.sand", 0, 2, 547573, 10135, 0x474117c9ddd29166},
    {"tests/fixtures/0.1/frontier.sand", SIZE_MAX, 4, 105623, 7229, 0x1925f0299046930f},
    {"tests/fixtures/0.1/blunders.sand", 40, 5, 81976, 2915, 0x6634cbc09a07e7ab},
    {"tests/fixtures/0.1/marnon.sand", SIZE_MAX, 3, 19424, 10151, 0x750f9a937fb35d39},
    /* A campaign's battles are set by weights/campaign-forecast.txt, so training that changes these
       signatures. */
    {"tests/fixtures/0.1/campaign.sand", SIZE_MAX, 3, 1293, 13423, 0x21d66eaa5bdca135},
    {"tests/fixtures/0.1/offer.sand", SIZE_MAX, 3, 2962, 7254, 0x45e3f74f275a01ce},
};

typedef struct Node {
    const Scenario *scenario;
    const State *state;
    State *child;
    int depth;
    uint64_t leaves;
} Node;

static uint64_t perft(const Scenario *scenario, const State *state, int depth);

static bool count_roll(void *context, const uint8_t *faces, double chance)
{
    (void)chance;
    Node *node = context;
    memcpy(node->child, node->state, node->scenario->state_size);
    node->scenario->game->roll(node->scenario, node->child, faces, NULL);
    node->leaves += perft(node->scenario, node->child, node->depth - 1);
    return true;
}

static void count_decisions(Node *node)
{
    const Game *game = node->scenario->game;
    Action *actions = malloc(node->scenario->most_actions * sizeof *actions);
    size_t count = game->list(node->scenario, node->state, actions);
    if (node->depth == 1)
        node->leaves = count;
    for (size_t i = 0; i < count && node->depth > 1; i++) {
        memcpy(node->child, node->state, node->scenario->state_size);
        game->apply(node->scenario, node->child, actions[i], NULL);
        node->leaves += perft(node->scenario, node->child, node->depth - 1);
    }
    free(actions);
}

/* The leaves of the tree of decisions and distinct rolls. A game's end or a campaign's battle is a leaf. */
static uint64_t perft(const Scenario *scenario, const State *state, int depth)
{
    if (depth == 0 || !(side_to_act(state) || state->actor == DICE))
        return 1;
    Node node = {scenario, state, malloc(scenario->state_size), depth, 0};
    if (state->actor == DICE)
        scenario->game->chances(scenario, state, count_roll, &node);
    else
        count_decisions(&node);
    free(node.child);
    return node.leaves;
}

static Session *open_pin(const Pin *pin)
{
    static char text[65536];
    FILE *file = fopen(pin->file, "rb");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    Session *session = open_text(text);
    if (pin->steps < session_step_count(session))
        assert_true(session_seek(session, pin->steps));
    return session;
}

static void the_move_tree_has_the_pinned_size(void **unused)
{
    (void)unused;
    for (int i = 0; i < COUNT_OF(pins); i++) {
        Session *session = open_pin(&pins[i]);
        const Frame *top = top_frame(session);
        assert_int_equal(perft(top->scenario, top->state, pins[i].depth), pins[i].leaves);
        session_close(session);
    }
}

static void random_games_have_the_pinned_signature(void **unused)
{
    (void)unused;
    for (int i = 0; i < COUNT_OF(pins); i++) {
        Session *session = open_pin(&pins[i]);
        Bench bench;
        assert_true(bench_run(session_stack(session), 50, 1, &bench, NULL));
        assert_int_equal(bench.actions, pins[i].actions);
        assert_int_equal(bench.signature, pins[i].signature);
        session_close(session);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_move_tree_has_the_pinned_size),
        cmocka_unit_test(random_games_have_the_pinned_signature),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
