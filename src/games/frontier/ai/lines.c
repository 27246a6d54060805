/* Plays each line's moves, takes the mean over its battles' rolls (expectimax), and asks the evaluation. */
#include "games/frontier/ai/lines.h"

#include "core/ai/estimate.h"
#include "core/ai/maths.h"
#include "games/frontier/ai/scouting.h"
#include "games/frontier/ai/veteran.h"
#include "games/frontier/rules/sequence.h"

/* Each battle has four results, so more than two cost much and tell little. In a long battle, so do two. */
enum { MOVES_AHEAD = 8, MOST_BATTLES = 2, MOST_FOLLOWED_DICE = 2 };
/* A result is left out if it is less likely than the first, and its line then less likely than the second. A
   line that is less likely than the third is judged at once. */
static const float UNCOMMON = 0.2F, NEGLIGIBLE = 0.03F, UNLIKELY = 0.02F;

/* Numbers the parts of the rounds in order: the guns' fire, and each side's turn. */
static int turn_number(const Position *position)
{
    int part = position->first == NOBODY ? 0 : position->first == position->common.mover ? 1 : 2;
    return 3 * position->common.round + part;
}

static bool is_manoeuvre(Action action)
{
    return decision_of(action).verb != END && decision_of(action).verb != SHOOT;
}

/* Red's, by the value network. Unlike the evaluation it is quick, and knows the middle of a turn. */
static float rough_chance(const Setup *setup, const Position *position)
{
    if (position->common.actor == NOBODY)
        return (float)red_share_of(position->common.result);
    float inputs[VALUE_INPUTS], units[VALUE_UNITS];
    setup = setup_in(&setup->common, &position->common);
    frontier_value_inputs(setup, position, NOBODY, inputs);
    return (float)logistic(frontier_value(&networks_for(setup)->value, inputs, units));
}

/* ---- Following a line ---- */

/* Moves by merit, until the pieces have had their orders or a roll interrupts them. Shots are left for later.
 */
static void make_moves(const Setup *setup, Position *position)
{
    Rng rng = {0};
    for (int moves = 0; moves < MOVES_AHEAD && position->phase == PHASE_MOVE && position->fresh; moves++) {
        Outlook outlook;
        uint8_t ids[MOST_PIECES];
        frontier_outlook(&outlook, setup, position, &networks_for(setup)->policy);
        for (int i = 0, count = frontier_marching_order(&outlook, ids); i < count; i++) {
            bool moved = !is_long_battle(&outlook) || is_at_the_front(&outlook, ids[i]);
            Action action = moved ? frontier_order_piece(&outlook, ids[i], &rng).action : bare_action(END);
            if (is_manoeuvre(action)) {
                frontier_apply(&setup->common, &position->common, action, NULL);
                break;
            }
            position->fresh &= ~slot_bit(ids[i]);
        }
    }
}

static void finish_movement(const Setup *setup, Position *position)
{
    make_moves(setup, position);
    if (position->phase == PHASE_MOVE)
        frontier_apply(&setup->common, &position->common, frontier_reveal_order(setup, position), NULL);
}

static uint64_t mix_bytes(uint64_t key, const char *bytes, size_t size)
{
    for (size_t at = 0; at < size; at += sizeof key) {
        uint64_t word = 0;
        memcpy(&word, bytes + at, size - at < sizeof word ? size - at : sizeof word);
        key = mix(key, word);
    }
    return key;
}

/* It leaves out where lost pieces last stood, so that lines which differ only in that meet again. */
static uint64_t key_of(const Setup *setup, const Position *position)
{
    const char *tail = (const char *)(position->cells + cell_count(setup));
    uint64_t key = mix_bytes(1, (const char *)position, offsetof(Position, pieces));
    for (int side = RED; side <= BLUE; side++)
        for (Slots set = position->standing[side] | position->waiting[side]; set; set = rest_of(set))
            key = mix_bytes(key, (const char *)&position->pieces[first_id(side, set)], sizeof(Piece));
    return mix_bytes(key, tail, setup->common.state_size - (size_t)(tail - (const char *)position));
}

typedef struct LineNode {
    const Setup *setup;
    const Position *position;
    int end;          /* the number of the turn at whose start it is judged */
    float likelihood; /* of the rolls that led here */
    float sum, total; /* over the results of the awaited roll */
} LineNode;

static float follow(const Setup *setup, Position *position, int end, float likelihood);

static bool add_result(void *context, const uint8_t *faces, double chance)
{
    LineNode *node = context;
    float likelihood = node->likelihood * (float)chance;
    if (chance < UNCOMMON && likelihood < NEGLIGIBLE)
        return true;
    Scratch scratch;
    Position *after = copy_position(node->setup, node->position, &scratch);
    frontier_roll(&node->setup->common, &after->common, faces, NULL);
    node->sum += (float)chance * follow(node->setup, after, node->end, likelihood);
    node->total += (float)chance;
    return true;
}

static float mean_of_roll(LineNode *node)
{
    if (node->likelihood >= UNLIKELY && node->position->common.dice <= MOST_FOLLOWED_DICE)
        frontier_chances(&node->setup->common, &node->position->common, add_result, node);
    return node->total > 0 ? node->sum / node->total : rough_chance(node->setup, node->position);
}

/* The veteran remembers nothing, so it is the cache that carries one piece's lines over to the next. */
static float cached_chance(LineNode node)
{
    Cache *cache = node.setup->board_tables->chances;
    bool ended = turn_number(node.position) >= node.end;
    uint64_t key = key_of(node.setup, node.position), bits = 0;
    float chance = 0;
    if (!ended)
        key = mix_bytes(mix(key, (uint64_t)node.end), (const char *)&node.likelihood, sizeof(float));
    if (recall(cache, key, &bits)) {
        memcpy(&chance, &bits, sizeof chance);
        return chance;
    }
    chance = ended ? (float)evaluate(&node.setup->common, &node.position->common, NULL) : mean_of_roll(&node);
    memcpy(&bits, &chance, sizeof chance);
    remember(cache, key, bits);
    return chance;
}

static float follow(const Setup *setup, Position *position, int end, float likelihood)
{
    Rng rng = {0};
    while (position->common.actor != NOBODY) {
        setup = setup_in(&setup->common, &position->common);
        if (position->common.actor == DICE || turn_number(position) >= end)
            return cached_chance((LineNode){setup, position, end, .likelihood = likelihood});
        if (position->phase == PHASE_MOVE)
            finish_movement(setup, position);
        else
            frontier_apply(&setup->common, &position->common,
                           frontier_decide(setup, position, &networks_for(setup)->policy, &rng), NULL);
    }
    return (float)red_share_of(position->common.result);
}

/* House rules' throws have too many results to follow, and one turn's seldom change the board much. So the
   board is judged closely as it stands, and the value network adds what the shots and battles promise. */
static float chance_with_throws_to_come(const Setup *setup, Position *position, int end)
{
    float chance = rough_chance(setup, position);
    if (position->phase != PHASE_MOVE)
        return chance;
    position->fresh = position->loaded = position->ready = 0;
    float promise = chance - rough_chance(setup, position);
    finish_movement(setup, position);
    return position->common.actor == NOBODY ? chance : promise + follow(setup, position, end, 1);
}

void frontier_weigh_lines(const Outlook *outlook, Slots done, bool reply, const Action *actions, int count,
                          float *chances)
{
    const Setup *setup = outlook->setup;
    bool follows = setup->board_tables->plain;
    int end = turn_number(outlook->position) + 1, battles = 0;
    _Alignas(Scratch) char lines[MOST_LINES][sizeof(Scratch)];
    for (int i = 0; i < count; i++) {
        Position *after = copy_position(setup, outlook->position, (Scratch *)lines[i]);
        conceal_orders_from(&after->common, outlook->side);
        after->fresh &= ~done;
        if (is_manoeuvre(actions[i]))
            frontier_apply(&setup->common, &after->common, actions[i], NULL);
        if (follows && outlook->position->phase == PHASE_MOVE)
            finish_movement(setup, after);
        else if (!follows)
            make_moves(setup, after);
        if (after->phase == PHASE_BATTLE && outlook->turns > 1)
            battles = greater(battles, size_of(frontier_leaders(setup, after)));
    }
    int most_battles = is_long_battle(outlook) ? 1 : MOST_BATTLES;
    /* Lines are compared by one measure, and the rough one is trusted half as far. */
    for (int i = 0; i < count; i++) {
        Position *after = (Position *)lines[i];
        float chance = !follows                 ? chance_with_throws_to_come(setup, after, end)
                       : battles > most_battles ? rough_chance(setup, after) / 2
                                                : follow(setup, after, end + reply, 1);
        chances[i] = outlook->side == RED ? chance : 1 - chance;
    }
}
