/* Narrows a piece's stands, and so a side's actions, to those that keep best to its orders. */
#include "games/frontier/ai/obedience.h"

#include <limits.h>

#include "games/frontier/ai/breach.h"
#include "games/frontier/ai/exchange.h"
#include "games/frontier/ai/tactics.h"
#include "games/frontier/rules/missions.h"

/* ---- Stands ---- */

static void keep_least_breach(const Duty *duty, Breach *breach_of, Stop *stops, int count)
{
    uint16_t breaches[MOST_SQUARES + 1][MOST_FACINGS];
    int least = INT_MAX;
    for (int i = 0; i < count; i++)
        for (uint64_t set = stops[i].facings; set; set = rest_of(set)) {
            breaches[i][first_of(set)] = (uint16_t)breach_of(duty, stops[i].square, first_of(set));
            least = lesser(least, breaches[i][first_of(set)]);
        }
    /* A piece that cannot carry the order out yet may choose among the stands that are within a step of the
       best, as long as it does better than it does now. */
    int now = breach_of(duty, duty->home, duty->position->pieces[duty->id].facing);
    int most = least ? greater(lesser(least + PLAIN_STEP, now - 1), least) : 0;
    for (int i = 0; i < count; i++)
        for (uint64_t set = stops[i].facings; set; set = rest_of(set))
            if (breaches[i][first_of(set)] > most)
                stops[i].facings &= (uint16_t) ~(1U << first_of(set));
}

/* A stand that is ruled out is left with no facings. */
static void narrow_stands(const Setup *setup, const Position *position, int id, Stop *stands, int count)
{
    Duty duty = frontier_duty(setup, position, id);
    /* Deployment is no march: a piece keeps to a place that it is to hold, and is otherwise free. */
    if (duty.task && (position->phase != PHASE_DEPLOY || duty.task->kind == TASK_HOLD))
        keep_least_breach(&duty, frontier_task_breach, stands, count);
    if (commander_of(setup, position, side_of(id)) != STEADY)
        keep_least_breach(&duty, frontier_commander_breach, stands, count);
}

bool frontier_narrow_stops(const Setup *setup, const Position *position, int id, Stop *stops, int *count)
{
    if (!tasks_of(setup, position, side_of(id)))
        return true;
    Stop stands[MOST_SQUARES + 1];
    int all = *count;
    memcpy(stands, stops, (size_t)all * sizeof *stops);
    stands[all] = (Stop){position->pieces[id].square, (uint16_t)(1U << position->pieces[id].facing)};
    narrow_stands(setup, position, id, stands, all + 1);
    *count = 0;
    for (int i = 0; i < all; i++)
        if (stands[i].facings)
            stops[(*count)++] = stands[i];
    return stands[all].facings;
}

/* ---- Actions ---- */

/* What one piece's orders allow it in a movement or a deployment. */
typedef struct Latitude {
    int id, count;
    bool may_stay;
    Stop stops[MOST_SQUARES];
} Latitude;

static const Latitude *latitude_of(const Setup *setup, const Position *position, int id, Latitude *last)
{
    if (last->id == id)
        return last;
    last->id = id;
    last->count = position->phase == PHASE_DEPLOY ? frontier_settings(setup, position, id, last->stops)
                                                  : frontier_stops(setup, position, id, last->stops);
    last->may_stay = frontier_narrow_stops(setup, position, id, last->stops, &last->count);
    return last;
}

bool frontier_may_stay(const Setup *setup, const Position *position, int id)
{
    Latitude latitude = {.id = NO_PIECE};
    return !(position->fresh & slot_bit(id)) || latitude_of(setup, position, id, &latitude)->may_stay;
}

static bool may_leave(const Setup *setup, const Position *position, int id)
{
    if (!task_of(setup, position, id))
        return true;
    Duty duty = frontier_duty(setup, position, id);
    return duty.task->kind == TASK_KEEP_BACK || (duty.task->kind != TASK_HOLD && duty.mark == NOWHERE);
}

static bool obeys_in_movement(const Setup *setup, const Position *position, Decision decision, Latitude *last)
{
    /* Nobody is made to redeploy. */
    if (decision.verb == END) {
        for (Slots set = position->phase == PHASE_MOVE ? position->fresh : 0; set; set = rest_of(set))
            if (!latitude_of(setup, position, first_id(position->common.mover, set), last)->may_stay)
                return false;
        return true;
    }
    int id = piece_at(position, decision.from);
    if (decision.verb == LEAVE)
        return may_leave(setup, position, id);
    if (!(position->fresh & slot_bit(id)))
        return true;
    const Latitude *latitude = latitude_of(setup, position, id, last);
    if (decision.verb != MOVE && decision.verb != SET)
        return decision.verb != SHOOT || latitude->may_stay;
    for (int i = 0; i < latitude->count; i++)
        if (latitude->stops[i].square == decision.to)
            return has(latitude->stops[i].facings, decision.facing);
    return false;
}

/* Of an advance or a retreat. No order makes a piece stand at the cost of its last strength. */
static bool obeys_in_step(const Setup *setup, const Position *position, Action action)
{
    Action actions[MOST_FACINGS + 1];
    Stop stands[MOST_FACINGS + 1] = {0};
    int id = position->phase == PHASE_RETREAT ? position->strike.target : position->subject;
    int count = (int)frontier_list(&setup->common, &position->common, actions), index = 0;
    for (int i = 0; i < count; i++) {
        Decision is = decision_of(actions[i]);
        Square square = is.verb == ADVANCE ? front_of(setup, position, id) : position->pieces[id].square;
        bool fatal = is.verb == STAND && position->strengths[id] == 1 && count > 1;
        stands[i] = (Stop){(uint16_t)(is.verb == RETREAT ? is.to : square),
                           (uint16_t)((unsigned)!fatal << position->pieces[id].facing)};
        index = actions[i] == action ? i : index;
    }
    narrow_stands(setup, position, id, stands, count);
    return stands[index].facings;
}

/* Whether the leader's orders ask for its battle (1), leave it open (0) or forbid it (-1). */
static int wish_for_battle(const Setup *setup, const Position *position, int leader)
{
    const BattleTask *task = task_of(setup, position, leader);
    if (task && task->kind != TASK_HOLD && task->kind != TASK_ESCORT)
        return task->kind == TASK_ATTACK ? profile_of(setup, position, leader)->fights : -1;
    Commander commander = commander_of(setup, position, side_of(leader));
    Tolls odds = frontier_exchange(setup, position, clash_led_by(setup, position, leader));
    if (odds.dealt.harm >= odds.taken.harm)
        return commander == BOLD;
    return -(commander == CAUTIOUS && position->common.round < setup->common.limit);
}

static bool obeys_in_battle(const Setup *setup, const Position *position, Decision decision)
{
    if (decision.verb == ATTACK) {
        int bound = frontier_must_fight(setup, position), leader = piece_at(position, decision.from);
        return wish_for_battle(setup, position, leader) >= 0 ||
               (bound != NO_PIECE && front_of(setup, position, leader) == front_of(setup, position, bound));
    }
    for (Slots set = frontier_leaders(setup, position); set; set = rest_of(set))
        if (wish_for_battle(setup, position, first_id(position->common.mover, set)) > 0)
            return false;
    return true;
}

static bool obeys(const Setup *setup, const Position *position, Action action, Latitude *last)
{
    if (position->phase == PHASE_MOVE || position->phase == PHASE_DEPLOY)
        return obeys_in_movement(setup, position, decision_of(action), last);
    if (position->phase == PHASE_ADVANCE || position->phase == PHASE_RETREAT)
        return obeys_in_step(setup, position, action);
    return position->phase != PHASE_BATTLE || obeys_in_battle(setup, position, decision_of(action));
}

bool frontier_obeys(const Setup *setup, const Position *position, Action action)
{
    return frontier_obey(&setup->common, &position->common, &action, 1) == 1;
}

size_t frontier_obey(const Scenario *scenario, const State *state, Action *actions, size_t count)
{
    if (!tasks_of(setup_in(scenario, state), position_of(state), state->actor))
        return count;
    Latitude last = {.id = NO_PIECE};
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (obeys(setup_in(scenario, state), position_of(state), actions[i], &last))
            actions[kept++] = actions[i];
    return kept;
}
