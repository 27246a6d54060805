/* What each task and each commander asks of a piece. */
#include "games/frontier/ai/breach.h"

#include "games/frontier/ai/outlook.h"

/* In squares: how near an escort keeps to its ward, a delaying piece to the enemy, and a piece to a place
   that has no room for it. */
enum { ESCORT_GAP = 2, DELAYING_GAP = 4, WAITING_GAP = 2 };
/* Odds that differ by less are even. */
static const float EVEN = 0.02F;

static int way_between(const Duty *duty, Square from, Square to)
{
    return profile_of(duty->setup, duty->position, duty->id)->distances->to_square[to][from];
}

/* In a place, it makes for a square that no friend stands in; to attack one, for a square with an enemy in
 * it. */
static void mark_place(Duty *duty)
{
    int side = side_of(duty->id), least = 4 * FAR;
    bool attacks = duty->task->kind == TASK_ATTACK;
    for (int n = 0; n < square_count(duty->setup); n++) {
        Square square = nth_square(duty->setup, n);
        if (!in_task_place(duty->task, square) || ground_is(duty->setup, square, BLOCKED))
            continue;
        bool friend = square != duty->home && side_at(duty->position, side, square);
        bool enemy = side_at(duty->position, enemy_of(side), square);
        int far = way_between(duty, duty->home, square) + FAR * (2 * friend + (enemy != attacks));
        if (far < least) {
            least = far;
            duty->mark = square;
            duty->slack = friend || (enemy && !attacks) ? WAITING_GAP * PLAIN_STEP : 0;
        }
    }
}

static void mark_ward(Duty *duty)
{
    int side = side_of(duty->id), least = 2 * LONGEST_SIDE;
    for (Slots set = duty->position->standing[side] & ~slot_bit(duty->id); set; set = rest_of(set)) {
        const Piece *piece = &duty->position->pieces[first_id(side, set)];
        int far = distance(duty->setup, duty->home, piece->square);
        if (far < least && is_among(duty->setup, &duty->task->ward, first_of(set), piece->troop)) {
            least = far;
            duty->mark = piece->square;
        }
    }
}

Duty frontier_duty(const Setup *setup, const Position *position, int id)
{
    Duty duty = {setup,
                 position,
                 task_of(setup, position, id),
                 id,
                 position->pieces[id].square,
                 NOWHERE,
                 .ready = position->phase == PHASE_MOVE && (position->ready & slot_bit(id))};
    if (duty.task && duty.task->rectangle_count)
        mark_place(&duty);
    else if (duty.task && duty.task->kind == TASK_ESCORT)
        mark_ward(&duty);
    else
        duty.mark = nearest_enemy(setup, position, id).square;
    return duty;
}

/* Whether it would face an enemy, ready to attack. */
static bool gives_battle(const Duty *duty, Square square, int facing)
{
    return duty->ready &&
           side_at(duty->position, enemy_of(side_of(duty->id)), beside(duty->setup, square, facing)) &&
           (square == duty->home || !in_contact(duty->setup, duty->position, duty->id));
}

static int battle_breach(const Duty *duty, Square square, int facing)
{
    return gives_battle(duty, square, facing) && !river_line(duty->setup, square, facing) ? FORBIDDEN_BATTLE
                                                                                          : 0;
}

/* Whether it would have an enemy before it, within the range of its gun or its shooting. */
static bool has_target(const Duty *duty, Square square, int facing)
{
    int enemy = enemy_of(side_of(duty->id)), range = profile_of(duty->setup, duty->position, duty->id)->range;
    for (Slots set = range ? duty->position->standing[enemy] : 0; set; set = rest_of(set)) {
        Bearing bearing =
            bearing_of(duty->setup, square, duty->position->pieces[first_id(enemy, set)].square);
        if (bearing.distance <= range && has(bearing.arcs, facing))
            return true;
    }
    return false;
}

static int holding_breach(const Duty *duty, Square square)
{
    if (!duty->task->rectangle_count)
        return square == duty->home ? 0 : FAR;
    if (duty->mark == NOWHERE || in_task_place(duty->task, square))
        return 0;
    return greater(way_between(duty, square, duty->mark) - duty->slack, 0);
}

/* Once the place is clear of the enemy, to attack it is to hold it. */
static int attacking_breach(const Duty *duty, Square square, int facing)
{
    const TroopProfile *profile = profile_of(duty->setup, duty->position, duty->id);
    if (duty->mark == NOWHERE)
        return 0;
    if (!side_at(duty->position, enemy_of(side_of(duty->id)), duty->mark))
        return holding_breach(duty, square);
    bool in_range = distance(duty->setup, square, duty->mark) <= profile->range;
    if ((in_range && has_target(duty, square, facing)) ||
        (profile->fights && gives_battle(duty, square, facing) &&
         beside(duty->setup, square, facing) == duty->mark))
        return 0;
    return way_between(duty, square, duty->mark) +
           (profile->fights ? 0 : battle_breach(duty, square, facing));
}

/* It keeps in touch with the enemy, and with a place it keeps nearer to that than the enemy is. */
static int delaying_breach(const Duty *duty, Square square, int facing)
{
    const Setup *setup = duty->setup;
    int side = enemy_of(side_of(duty->id)), breach = battle_breach(duty, square, facing);
    bool covers = duty->task->rectangle_count && duty->mark != NOWHERE;
    Square enemy = frontier_nearest(setup, duty->position, side, covers ? duty->mark : square);
    if (enemy == NOWHERE)
        return 0;
    int gap = greater(profile_of(setup, duty->position, duty->id)->range, DELAYING_GAP);
    breach += PLAIN_STEP * greater(distance(setup, square, enemy) - gap, 0);
    if (covers)
        breach +=
            2 * greater(way_between(duty, square, duty->mark) - way_between(duty, enemy, duty->mark) + 1, 0);
    return breach;
}

/* How far it stands within the reach of an enemy's next attack. */
static int exposure(const Duty *duty, Square square)
{
    int side = enemy_of(side_of(duty->id)), most = 0;
    for (Slots set = duty->position->standing[side]; set; set = rest_of(set)) {
        int enemy = first_id(side, set);
        const TroopProfile *profile = profile_of(duty->setup, duty->position, enemy);
        int reach = 2 * troop_of(duty->setup, duty->position, enemy)->move + PLAIN_STEP;
        if (profile->fights)
            most = greater(most,
                           reach + 1 -
                               profile->distances->to_square[square][duty->position->pieces[enemy].square]);
    }
    return most;
}

int frontier_task_breach(const Duty *duty, Square square, int facing)
{
    TaskKind kind = duty->task ? duty->task->kind : TASK_FREE;
    if (kind == TASK_HOLD)
        return holding_breach(duty, square);
    if (kind == TASK_ATTACK)
        return attacking_breach(duty, square, facing);
    if (kind == TASK_DELAY)
        return delaying_breach(duty, square, facing);
    if (kind == TASK_KEEP_BACK)
        return battle_breach(duty, square, facing) + exposure(duty, square);
    if (kind == TASK_FREE || duty->mark == NOWHERE || distance(duty->setup, square, duty->mark) <= ESCORT_GAP)
        return 0;
    return way_between(duty, square, duty->mark);
}

/* How much more harm it would do than take in that battle, with the friends that are in it already. */
static float edge_in(const Duty *duty, Square square, int facing)
{
    const Setup *setup = duty->setup;
    Slots others =
        frontier_attackers(setup, duty->position, beside(setup, square, facing)) & ~slot_bit(duty->id);
    Tolls odds = frontier_exchange(
        setup, duty->position, clash_at(setup, duty->position, duty->id, square, facing, size_of(others)));
    return others ? 1 : odds.dealt.harm - odds.taken.harm;
}

/* A bold commander's fighters attack whenever the odds are even, and never draw away from an enemy that is
   near. A garrison may keep its post, and a piece may still make for an objective or an exit. */
static int bold_breach(const Duty *duty, Square square, int facing)
{
    const Setup *setup = duty->setup;
    const TroopProfile *profile = profile_of(setup, duty->position, duty->id);
    if (!profile->fights || !duty->ready || posts_at(setup, square) || setup->ground[square].exits)
        return 0;
    if (gives_battle(duty, square, facing))
        return edge_in(duty, square, facing) > -EVEN ? 0 : FORBIDDEN_BATTLE;
    int gap = nearest_enemy(setup, duty->position, duty->id).distance;
    Square enemy = frontier_nearest(setup, duty->position, enemy_of(side_of(duty->id)), square);
    bool withdraws = gap <= DELAYING_GAP && distance(setup, square, enemy) > gap;
    return FORBIDDEN_BATTLE * (withdraws ? 2 : !has_target(duty, square, facing));
}

/* A cautious commander begins no battle without the odds, except for an objective, or in his last turn. */
static int cautious_breach(const Duty *duty, Square square, int facing)
{
    if (!battle_breach(duty, square, facing) || posts_at(duty->setup, square) ||
        duty->position->common.round == duty->setup->common.limit)
        return 0;
    float least = posts_at(duty->setup, beside(duty->setup, square, facing)) ? -EVEN : EVEN;
    return edge_in(duty, square, facing) > least ? 0 : FORBIDDEN_BATTLE;
}

int frontier_commander_breach(const Duty *duty, Square square, int facing)
{
    Commander commander = commander_of(duty->setup, duty->position, side_of(duty->id));
    if (commander == STEADY)
        return 0;
    return commander == BOLD ? bold_breach(duty, square, facing) : cautious_breach(duty, square, facing);
}
