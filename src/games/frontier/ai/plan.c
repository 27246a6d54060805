/* Chooses a piece's aim, finds its route, and judges how soon it must set out. */
#include "games/frontier/ai/plan.h"

#include "games/frontier/ai/distances.h"
#include "games/frontier/ai/event_stakes.h"

/* The first two still give way to a grave danger. The third is for when the enemy can do nothing about it. */
static const float PRESSED = 10, URGENT = 20, UNOPPOSED = 40;
/* An enemy in a defile is gone round if a battle with it would do this much harm to the piece. */
static const float COSTLY = 0.4F;

/* The facing of the first step of a shortest way, or -1 at its end. */
static int next_step(const Setup *setup, const Troop *troop, Distances way, Square square)
{
    int best = -1, least = 2 * FAR;
    for (int facing = 0; facing < setup->grid.facings; facing++) {
        int cost = step_cost(troop, square, facing) & ~STOPS, rest = way[beside(setup, square, facing)];
        if (cost != NO_STEP && cost <= 2 * troop->move && rest < way[square] && cost + rest < least) {
            least = cost + rest;
            best = facing;
        }
    }
    return best;
}

/* A square with any is a defile. */
static int closed_sides(const Setup *setup, const Troop *troop, Square square)
{
    int count = 0;
    for (int facing = 0; facing < setup->grid.facings; facing++) {
        int cost = step_cost(troop, square, facing) & ~STOPS;
        count += ground_is(setup, beside(setup, square, facing), ON_BOARD) &&
                 (cost == NO_STEP || cost > 2 * troop->move);
    }
    return count;
}

/* Whether the other piece will stay in its way: a friend that cannot move, or a hard enemy in a defile. */
static bool is_plug(const Outlook *outlook, int id, int other)
{
    const Setup *setup = outlook->setup;
    const Position *position = outlook->position;
    const Troop *troop = troop_of(setup, position, id);
    Square square = position->pieces[other].square;
    if (side_of(other) == outlook->side)
        return !troop_of(setup, position, other)->move && barred(setup, position, outlook->side, square);
    if (!closed_sides(setup, troop, square))
        return false;
    int back = bearing_of(setup, square, position->pieces[id].square).facing;
    Clash clash = clash_at(setup, position, id, beside(setup, square, back), opposite(setup, back), 0);
    Tolls odds = frontier_exchange(setup, position, clash);
    return odds.taken.harm >= COSTLY || odds.dealt.harm < COSTLY;
}

/* Lists the squares of all the plugs, and the enemies' fronts. Notes the plug that lies least off the way, if
 * any is within a move of it. */
static int find_plugs(const Outlook *outlook, int id, PiecePlan *plan, Square *closed)
{
    const Setup *setup = outlook->setup;
    const Position *position = outlook->position;
    const DistanceTable *table = profile_of(setup, position, id)->distances;
    Square home = position->pieces[id].square;
    Distances way = plan->aim.way;
    int count = 0, least = way[home] + 2 * troop_of(setup, position, id)->move + 1;
    for (int side = RED; side <= BLUE; side++)
        for (Slots set = position->standing[side]; set; set = rest_of(set)) {
            int other = first_id(side, set);
            Square square = position->pieces[other].square, front = front_of(setup, position, other);
            if (!way[square] || !is_plug(outlook, id, other))
                continue;
            closed[count++] = square;
            if (side != outlook->side && way[front])
                closed[count++] = front;
            int through = table->to_square[square][home] + way[square];
            if (through < least) {
                least = through;
                plan->plug = square;
            }
        }
    return count;
}

/* Leads the aim round whatever plugs its way, if that still gets there in time. */
static void go_round(const Outlook *outlook, int id, int turns, PiecePlan *plan)
{
    const Troop *troop = troop_of(outlook->setup, outlook->position, id);
    Square home = outlook->position->pieces[id].square, closed[4 * MOST_PIECES];
    int count = find_plugs(outlook, id, plan, closed);
    if (plan->plug == NOWHERE)
        return;
    frontier_detour(outlook->setup, troop, home, plan->aim.way, closed, count, plan->detour);
    if (plan->detour[home] > lesser(2 * troop->move * turns + plan->aim.halt, FAR - 1)) {
        plan->plug = NOWHERE;
        return;
    }
    plan->aim.way = plan->detour;
    plan->aim.start = greater(plan->detour[home], plan->aim.halt);
    plan->aim.slack = larger((float)turns - (float)plan->aim.start * plan->aim.pace, 0);
}

/* A side that is ahead takes only an urgent aim. */
static void offer_aim(const Outlook *outlook, PlanKind kind, Goal aim, float points, bool urgent,
                      PiecePlan *plan)
{
    bool decisive = outlook->lead + points > 0;
    if (outlook->lead > 0 && !urgent)
        return;
    if (plan->kind == NO_PLAN || decisive > plan->decisive ||
        (decisive == plan->decisive && aim.prize > plan->aim.prize)) {
        plan->kind = kind;
        plan->aim = aim;
        plan->decisive = decisive;
        plan->urgent = urgent;
    }
}

/* Whether the piece could take the post in time, and is the one to do so. */
static bool is_its_post(const Outlook *outlook, int id, int post)
{
    const Setup *setup = outlook->setup;
    const Position *position = outlook->position;
    const Piece *piece = &position->pieces[id];
    const TroopProfile *profile = profile_of(setup, position, id);
    int far = profile->distances->to_post[post][piece->square];
    bool special = wants_troop(setup, post, outlook->side);
    bool contested = is_garrisoned(setup, position, enemy_of(outlook->side), post);
    if (outlook->prizes[post].swing == 0 ||
        far > lesser(2 * setup->troops[piece->troop].move * outlook->turns, FAR - 1) ||
        !counts_in_post(setup, post, outlook->side, piece->troop) ||
        (!special && ((profile->gun && outlook->opposed) || (contested && !profile->fights))))
        return false;
    /* A large post may need more pieces than the enemy has in it. */
    int needed = post_of(setup, post)->large
                     ? size_of(frontier_garrison(setup, position, enemy_of(outlook->side), post))
                     : 0;
    return (needed || special || !far || !is_garrisoned(setup, position, outlook->side, post)) &&
           frontier_rivals_for(outlook, id, post, far) <= needed;
}

/* Of the points that the piece could score in time, and that no friend is nearer to, those that would turn
   the result come first, however far off they lie. */
static void choose_aim(const Outlook *outlook, int id, PiecePlan *plan)
{
    const Setup *setup = outlook->setup;
    const Position *position = outlook->position;
    const Piece *piece = &position->pieces[id];
    const TroopProfile *profile = profile_of(setup, position, id);
    int allowance = 2 * setup->troops[piece->troop].move;
    bool posted = prize_at(outlook, piece->square) > 0;
    int way_out =
        posted ? -1 : frontier_best_exit(setup, outlook->side, piece->troop, piece->square, outlook->turns);
    if (way_out >= 0) {
        float points = (float)exit_stake(setup, way_out, piece->troop);
        Distances way = profile->distances->to_exit[way_out];
        offer_aim(
            outlook, PLAN_EXIT,
            frontier_goal_at(way, piece->square, allowance, outlook->turns - 1, outlook->point * points),
            points, frontier_way_may_close(setup, position, id, -1, way_out), plan);
    }
    for (int i = 0; i < setup->board_tables->post_count && !(way_out >= 0 && is_baggage(profile)); i++) {
        const Prize *prize = &outlook->prizes[i];
        Distances way = profile->distances->to_post[i];
        /* A garrison stays where it is, unless it is wanted for an event. */
        if ((posted &&
             (i < setup->objective_count || (way[piece->square] && !wants_troop(setup, i, outlook->side)))) ||
            !is_its_post(outlook, id, i))
            continue;
        Goal aim = frontier_goal_at(way, piece->square, allowance, outlook->turns, prize->value);
        aim.square = post_of(setup, i)->square;
        offer_aim(outlook, PLAN_OBJECTIVE, aim, prize->swing,
                  prize->urgent || frontier_way_may_close(setup, position, id, i, -1), plan);
    }
}

/* With nothing else to score by, it must destroy something. */
static void choose_quarry(const Outlook *outlook, int id, const Goal *target, PiecePlan *plan)
{
    const Setup *setup = outlook->setup;
    const Position *position = outlook->position;
    const TroopProfile *profile = profile_of(setup, position, id);
    if (!target->way || is_baggage(profile) || (!profile->range && position->exhausted[outlook->side]))
        return;
    plan->kind = PLAN_HUNT;
    plan->aim = *target;
    Square home = position->pieces[id].square;
    /* By road, a short way may still be out of range. */
    if (distance(setup, home, target->square) > profile->range) {
        plan->aim.halt = greater(lesser(target->halt, target->way[home] - PLAIN_STEP), HALF_STEP);
        plan->aim.start = greater(target->way[home], plan->aim.halt);
    }
}

void frontier_plan(const Outlook *outlook, int id, Goal *goal, Goal *target, PiecePlan *plan)
{
    const Position *position = outlook->position;
    int allowance = 2 * troop_of(outlook->setup, position, id)->move;
    Square home = position->pieces[id].square;
    plan->kind = NO_PLAN;
    plan->pressure = 0;
    plan->decisive = plan->binding = plan->urgent = false;
    plan->plug = NOWHERE;
    bool content = outlook->lead > 0 || prize_at(outlook, home) > 0;
    if ((content && !outlook->setup->common.incidents && !outlook->setup->has_earnings) ||
        position->phase != PHASE_MOVE || outlook->rooted || !allowance)
        return;
    choose_aim(outlook, id, plan);
    if (plan->kind == NO_PLAN && !content && (!goal->way || !outlook->opposed))
        choose_quarry(outlook, id, target, plan);
    if (plan->kind == NO_PLAN)
        return;
    int turns = outlook->turns - (plan->kind == PLAN_EXIT);
    go_round(outlook, id, turns, plan);
    plan->moves = (plan->aim.start - plan->aim.halt + allowance - 1) / allowance;
    /* A long march meets delays, and a fight may take several tries. */
    int margin = 1 + plan->moves / 4;
    if (plan->kind == PLAN_HUNT)
        margin += (int)(2 * outlook->setup->board_tables->harm_scale) +
                  (profile_of(outlook->setup, position, id)->gun ? outlook->turns : 0);
    if (plan->moves <= turns && (!outlook->opposed || plan->urgent || turns - plan->moves <= margin))
        plan->pressure = !outlook->opposed ? UNOPPOSED : plan->urgent ? URGENT : PRESSED;
    plan->binding =
        plan->pressure > 0 &&
        (!outlook->opposed || (plan->decisive && (plan->moves > 2 || !is_at_the_front(outlook, id))));
    if (plan->pressure > 0 || plan->plug != NOWHERE)
        *(plan->kind == PLAN_HUNT ? target : goal) = plan->aim;
    /* Lest a nearer enemy draw it back to the plug. */
    if (plan->kind != PLAN_HUNT && plan->plug != NOWHERE)
        *target = (Goal){0};
}

Square frontier_way_round(const Setup *setup, const Troop *troop, const PiecePlan *plan, Square from)
{
    Square widest = from;
    int most = 0;
    for (int facing = 0; (facing = next_step(setup, troop, plan->aim.way, from)) >= 0;) {
        from = beside(setup, from, facing);
        int width = distance(setup, from, plan->plug) + LONGEST_SIDE * closed_sides(setup, troop, from);
        if (width > most && plan->aim.way[from]) {
            most = width;
            widest = from;
        }
    }
    return widest;
}
