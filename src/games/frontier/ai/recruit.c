/* The recruit thinks of one piece at a time, and never of the enemy's reply. Each marches on its nearest
   goal, attacks at fair odds, and stays on an objective that is threatened; each takes its best shot,
   rallies when it is pinned, and retreats toward its goal. */
#include <limits.h>
#include <math.h>

#include "games/frontier/ai/event_stakes.h"
#include "games/frontier/ai/exchange.h"
#include "games/frontier/ai/obedience.h"
#include "games/frontier/ai/scouting.h"
#include "games/frontier/ai/tactics.h"
#include "games/frontier/rules/pieces.h"
#include "games/frontier/show/advice.h"

/* Everything is weighed in halves of a square of marching. */
enum {
    FOR_A_PIP = 6,
    FOR_A_FIGHT = 4,
    FOR_AN_OBJECTIVE = 12,
    FOR_A_HIT = 90,
    FOR_A_SHOT = 20,
    THREATENED = 5
};

typedef struct NearestGoal {
    Distances way; /* NULL if there is nowhere to go */
    int cost;
} NearestGoal;

static void consider(NearestGoal *goal, Distances way, Square from, int discount)
{
    if (way[from] != FAR && (!goal->way || way[from] - discount < goal->cost))
        *goal = (NearestGoal){way, way[from] - discount};
}

static bool needs_holding(const Setup *setup, const Position *position, int side, int index)
{
    Square square = setup->objectives[index].square;
    Square enemy = frontier_nearest(setup, position, enemy_of(side), square);
    return position->holder[index] != side || option(setup, OPTION_OBJECTIVES) ||
           (enemy != NOWHERE && distance(setup, enemy, square) <= THREATENED);
}

static Distances way_of(const Setup *setup, const Position *position, int id)
{
    const Troop *troop = troop_of(setup, position, id);
    const DistanceTable *table = distances_of(setup, troop);
    Piece piece = position->pieces[id];
    int side = side_of(id);
    NearestGoal goal = {0};
    for (int i = 0; i < setup->exit_count; i++) {
        int points = setup->exits[i].side == side ? exit_stake(setup, i, piece.troop) : 0;
        if (points)
            consider(&goal, table->to_exit[i], piece.square, 2 * FAR + 4 * points);
    }
    for (int i = setup->objective_count; i < setup->board_tables->post_count; i++)
        if (counts_in_post(setup, i, side, piece.troop) &&
            frontier_post_stake(setup, position, side, i) > 0 &&
            (wants_troop(setup, i, side) || !is_baggage(profile_of(setup, position, id))))
            consider(&goal, table->to_post[i], piece.square,
                     wants_troop(setup, i, side) ? 4 * FAR : FOR_AN_OBJECTIVE);
    if ((goal.way && goal.cost < -FAR) || is_baggage(profile_of(setup, position, id)))
        return goal.way;
    for (int i = 0; i < setup->objective_count; i++) {
        if (needs_holding(setup, position, side, i) &&
            (!table->to_post[i][piece.square] || !is_garrisoned(setup, position, side, i)))
            consider(&goal, table->to_post[i], piece.square, 8 + 2 * objective_stake(setup, position, i));
    }
    for (Slots set = position->standing[enemy_of(side)]; set; set = rest_of(set)) {
        Piece enemy = position->pieces[first_id(enemy_of(side), set)];
        consider(&goal, table->to_square[enemy.square], piece.square, 2 * setup->troops[enemy.troop].worth);
    }
    return goal.way;
}

/* How much more harm it would do than take in a battle from there, in sixths. */
static int edge_of(const Setup *setup, const Position *position, int id, Square square, int facing)
{
    int supporters =
        size_of(frontier_attackers(setup, position, beside(setup, square, facing)) & ~slot_bit(id));
    Tolls odds =
        frontier_exchange(setup, position, clash_at(setup, position, id, square, facing, supporters));
    return (int)lrintf(6 * (odds.dealt.harm - odds.taken.harm));
}

static Shot shot_from(const Setup *setup, const Position *position, int id, Square square, int facing)
{
    Fighter own = fighter_of(setup, position, id);
    own.square = square;
    own.facing = facing;
    return frontier_best_shot(setup, position, own, NULL);
}

/* A side that is not ahead must take worse odds than one that is. */
static int boldness(const Setup *setup, const Position *position, int side)
{
    const Scenario *scenario = &setup->common;
    int lead = scenario->game->score(scenario, &position->common, side) -
               scenario->game->score(scenario, &position->common, enemy_of(side));
    return lead > 0 ? -FOR_A_FIGHT : FOR_A_FIGHT;
}

static int merit(const Setup *setup, const Position *position, int id, Distances way, Square square,
                 int facing)
{
    const Troop *troop = troop_of(setup, position, id);
    int side = side_of(id);
    int objective = setup->ground[square].objective;
    int merit = way ? -way[square] : 0;
    if (objective && needs_holding(setup, position, side, objective - 1))
        merit += FOR_AN_OBJECTIVE;
    if (engages(setup, position, side, square, facing))
        return merit + boldness(setup, position, side) +
               FOR_A_PIP * edge_of(setup, position, id, square, facing);
    if (troop->shoot.range)
        return merit + (int)(FOR_A_SHOT * shot_from(setup, position, id, square, facing).gain);
    if (!is_gun(troop))
        return merit;
    Square enemy = frontier_nearest(setup, position, enemy_of(side), square);
    float gain = frontier_best_aim(setup, position, id, (Gun){square, facing, troop->range}, NULL).gain;
    return merit + (int)(FOR_A_HIT * gain) -
           (enemy == NOWHERE ? 0 : 4 * greater(4 - distance(setup, enemy, square), 0));
}

/* Takes the best of several choices, and any of the equally good ones alike. */
typedef struct BestAction {
    Action action;
    int merit, equals;
} BestAction;

static void offer(BestAction *best, Action action, int merit, Rng *rng)
{
    if (merit > best->merit)
        *best = (BestAction){action, merit, 1};
    else if (merit == best->merit && best->equals && rng_below(rng, (uint32_t)++best->equals) == 0)
        best->action = action;
}

/* `end` if the piece does best to stay as it is. */
static Action move_piece(const Setup *setup, const Position *position, int id, Rng *rng)
{
    Piece piece = position->pieces[id];
    Action leave = action_of(LEAVE, piece.square, NOWHERE, 0);
    int points = leaving_points(setup, position, id);
    if (points >= 0 && points + profile_of(setup, position, id)->leaving_gain[side_of(id)] > 0 &&
        frontier_obeys(setup, position, leave))
        return leave;
    Distances way = way_of(setup, position, id);
    Stop stops[MOST_SQUARES];
    int count = frontier_stops(setup, position, id, stops);
    BestAction best = {bare_action(END), 2 * merit(setup, position, id, way, piece.square, piece.facing), 0};
    Square enemy = frontier_nearest(setup, position, enemy_of(side_of(id)), piece.square);
    best.merit += enemy == NOWHERE || piece.facing == frontier_facing_toward(setup, piece.square, enemy);
    if (!frontier_narrow_stops(setup, position, id, stops, &count))
        best.merit = INT_MIN;
    for (int i = 0; i < count; i++)
        for (uint64_t set = stops[i].facings; set; set = rest_of(set)) {
            int facing = first_of(set);
            bool watchful =
                enemy != NOWHERE && facing == frontier_facing_toward(setup, stops[i].square, enemy);
            offer(&best, action_of(MOVE, piece.square, stops[i].square, facing),
                  2 * merit(setup, position, id, way, stops[i].square, facing) + watchful, rng);
        }
    return best.action;
}

static Action shoot(const Setup *setup, const Position *position, int id)
{
    Piece piece = position->pieces[id];
    int target = position->loaded & slot_bit(id)
                     ? shot_from(setup, position, id, piece.square, piece.facing).target
                     : NO_PIECE;
    return target == NO_PIECE ? bare_action(END)
                              : action_of(SHOOT, piece.square, position->pieces[target].square, 0);
}

/* It moves and then shoots, or only shoots if the rules make it choose. */
static Action order_piece(const Setup *setup, const Position *position, int id, Rng *rng)
{
    if (rallying_pieces(position) & slot_bit(id))
        return action_of(RALLY, position->pieces[id].square, NOWHERE, 0);
    Action shot = shoot(setup, position, id);
    if (!(position->fresh & slot_bit(id)) ||
        (shot != bare_action(END) && !shoots_on_the_move(setup) && frontier_obeys(setup, position, shot)))
        return shot;
    Action move = move_piece(setup, position, id, rng);
    return move == bare_action(END) ? shot : move;
}

/* With few activations it starts from any piece, or the same few would have them all. */
static Action choose_order(const Setup *setup, const Position *position, Rng *rng)
{
    int side = position->common.mover;
    Slots able = position->fresh | position->loaded | rallying_pieces(position);
    int first = position->activations == NO_LIMIT ? 0 : (int)rng_below(rng, position->slots_used[side]);
    Action action = frontier_reveal_order(setup, position);
    for (int i = 0; i < position->slots_used[side] && action == bare_action(END); i++) {
        int slot = (first + i) % position->slots_used[side];
        if (has(able, slot))
            action = order_piece(setup, position, id_of(side, slot), rng);
    }
    return action;
}

/* It stands only to keep an objective, and never with its last strength. */
static Action choose_retreat(const Setup *setup, const Position *position, Rng *rng)
{
    Action actions[MOST_FACINGS + 1];
    size_t count = list_obedient(&setup->common, &position->common, actions);
    int id = position->strike.target;
    Distances way = way_of(setup, position, id);
    BestAction best = {actions[0], -2 * FAR, 0};
    for (size_t i = 0; i < count; i++) {
        Decision is = decision_of(actions[i]);
        if (is.verb == RETREAT)
            offer(&best, actions[i], way ? -way[is.to] : 0, rng);
        else if (setup->ground[is.from].objective && position->strengths[id] > 1)
            return actions[i];
    }
    return best.action;
}

static Action fire_gun(const Setup *setup, const Position *position, int id)
{
    Gun gun = gun_of(setup, position, id);
    Square target = frontier_best_aim(setup, position, id, gun, NULL).target;
    return target == NOWHERE ? bare_action(END) : action_of(FIRE, gun.square, target, 0);
}

static Action choose_battle(const Setup *setup, const Position *position, Rng *rng)
{
    int side = position->common.mover;
    bool may_end =
        frontier_must_fight(setup, position) == NO_PIECE && frontier_obeys(setup, position, bare_action(END));
    BestAction best = {bare_action(END), may_end ? 0 : -1000, 0};
    for (Slots set = frontier_leaders(setup, position); set; set = rest_of(set)) {
        int id = first_id(side, set);
        Piece piece = position->pieces[id];
        int edge = edge_of(setup, position, id, piece.square, piece.facing);
        Action attack = action_of(ATTACK, piece.square, NOWHERE, 0);
        if (frontier_obeys(setup, position, attack))
            offer(&best, attack, boldness(setup, position, side) + FOR_A_PIP * edge, rng);
    }
    return best.action;
}

Action frontier_recruit(const Scenario *scenario, const State *state, Rng *rng)
{
    const Setup *setup = setup_in(scenario, state);
    const Position *position = position_of(state);
    Action action = bare_action(END);
    if (position->phase == PHASE_RETREAT)
        return choose_retreat(setup, position, rng);
    if (position->phase == PHASE_MOVE)
        return choose_order(setup, position, rng);
    if (position->phase == PHASE_BATTLE)
        return choose_battle(setup, position, rng);
    if (position->phase == PHASE_ADVANCE) {
        bool guards = setup->ground[position->pieces[position->subject].square].objective;
        bool obeys = frontier_obeys(setup, position, bare_action(guards ? HOLD : ADVANCE));
        return bare_action(guards == obeys ? HOLD : ADVANCE);
    }
    if (position->phase == PHASE_DEPLOY)
        return action;
    for (Slots set = position->fresh; set && action == bare_action(END); set = rest_of(set))
        action = fire_gun(setup, position, first_id(state->mover, set));
    return action;
}
