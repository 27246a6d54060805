/* Chooses the goals that would turn the result, judges how soon they must be made for, and weighs decisions
   by what they do for the plan. */
#include "games/marnon/ai/plan.h"

#include "games/marnon/ai/means.h"

/* In merit, of which a won war is about 15. */
static const float PRESSED = 30, CAUTIOUS = 45, CAUTIOUS_IN_HASTE = 15, CAUTIOUS_IN_BATTLE = 8;
/* A plan that is this likely to work is not to be second-guessed. */
static const float SURE = 0.6F;

/* The steps within which the rules of thumb see a prize well enough. */
enum { IN_SIGHT = 3 };

typedef struct Planner {
    const Appraisal *appraisal;
    int count;
    WarGoal goals[MOST_GOALS];
    float best_chance[MOST_AREAS]; /* of any goal, by its aim; 0 once the aim is in the plan */
    float needed;                  /* the share of what would win that the plan still lacks */
    float small_shares;            /* the sum of those within reach that are not enough alone */
} Planner;

/* The share of a win that the area would give: by its points, or as one of the towns that the enemy has. */
static float share_of(const Appraisal *a, int area)
{
    int enemy = enemy_of(a->side);
    float share = a->areas[area].swing / (0.01F - a->lead);
    if (a->position->holder[area] != enemy || !area_is_town(&a->setup->areas[area]))
        return share;
    return marnon_is_vital(a, enemy, area) ? 1
                                           : greater(share, 1.001F / (float)a->position->towns_held[enemy]);
}

/* A goal, and the others that its force could go on to, always by the nearest. */
typedef struct Tour {
    float share, chance;
    int moves;
} Tour;

static Tour tour_from(const Planner *planner, const WarGoal *goal)
{
    const Appraisal *a = planner->appraisal;
    Tour tour = {share_of(a, goal->aim), 1, goal->moves};
    AreaSet visited = {0};
    for (int at = goal->aim; tour.share < planner->needed;) {
        areas_add(&visited, at);
        int next = NO_AREA, fewest = NEVER;
        for (const WarGoal *other = planner->goals; other < planner->goals + planner->count; other++) {
            if (areas_have(&visited, other->aim) || planner->best_chance[other->aim] == 0 ||
                steps_between(a->setup, at, other->aim) >= fewest)
                continue;
            next = other->aim;
            fewest = steps_between(a->setup, at, next);
        }
        int moves = tour.moves + (force_mounted(goal->step.force) ? (fewest + 1) / 2 : fewest);
        if (next == NO_AREA || slack_of(a, moves) < 0)
            break;
        tour = (Tour){tour.share + share_of(a, next), tour.chance * planner->best_chance[next], moves};
        at = next;
    }
    return tour;
}

/* What would win comes first, however far off it lies. */
static float promise_of(const Planner *planner, const WarGoal *goal)
{
    float share = share_of(planner->appraisal, goal->aim) / planner->needed;
    if (share >= 1)
        return goal->hope;
    Tour tour = tour_from(planner, goal);
    float whole = tour.share >= planner->needed ? 0.7F * tour.chance / (1 + 0.02F * (float)tour.moves) : 0;
    return goal->hope * greater(whole, planner->small_shares >= planner->needed ? 0.3F * share : 0);
}

static bool is_free(const Appraisal *a, const WarPlan *plan, PlanStep step)
{
    Force left = own_force(a, step.from);
    for (const WarGoal *goal = plan->goals; goal < plan->goals + plan->goal_count; goal++) {
        if (goal->step.verb == DO_RAISE && step.verb == DO_RAISE)
            return false;
        if (goal->step.from == step.from && force_includes(left, goal->step.force))
            left = force_without(left, goal->step.force);
    }
    return !plan->goal_count || step.verb == DO_RAISE || force_includes(left, step.force);
}

static const WarGoal *best_goal(const Planner *planner, const WarPlan *plan)
{
    const WarGoal *best = NULL;
    float most = 0;
    for (const WarGoal *goal = planner->goals; goal < planner->goals + planner->count; goal++) {
        if (goal->hope <= most || planner->best_chance[goal->aim] == 0 ||
            !is_free(planner->appraisal, plan, goal->step))
            continue;
        float promise = promise_of(planner, goal);
        best = promise > most ? goal : best;
        most = greater(most, promise);
    }
    return best;
}

/* A long march meets delays, and a fight may take several tries. */
static bool time_is_short(const Planner *planner, const WarGoal *goal)
{
    int moves = tour_from(planner, goal).moves;
    return slack_of(planner->appraisal, moves) <= 1 + moves / 4 + (int)(3 * goal->delay);
}

void marnon_choose_goals(const Appraisal *appraisal, WarPlan *plan)
{
    Planner planner = {.appraisal = appraisal, .needed = 1};
    planner.count = marnon_find_goals(appraisal, planner.goals);
    for (const WarGoal *goal = planner.goals; goal < planner.goals + planner.count; goal++)
        planner.best_chance[goal->aim] = greater(planner.best_chance[goal->aim], goal->chance);
    for (int area = 0; area < appraisal->setup->area_count; area++)
        if (planner.best_chance[area] > 0 && share_of(appraisal, area) < 1)
            planner.small_shares += share_of(appraisal, area);
    while (planner.needed > 0 && plan->goal_count < MOST_AIMS) {
        const WarGoal *goal = best_goal(&planner, plan);
        if (!goal)
            break;
        bool late = time_is_short(&planner, goal);
        bool pressed = late || !goal->contested || !appraisal->lively || goal->banks[0] != NO_AREA ||
                       goal->plug != NO_AREA;
        plan->hurried |= late;
        plan->pressures[plan->goal_count] = pressed ? PRESSED * goal->chance * goal->chance : 0;
        plan->goals[plan->goal_count++] = *goal;
        planner.needed -= share_of(appraisal, goal->aim);
        planner.best_chance[goal->aim] = 0;
    }
    plan->decisive = plan->goal_count == 1 && planner.needed <= 0;
}

static bool sees_a_prize(const Appraisal *a, int from, int steps)
{
    const Area *area = &a->setup->areas[from];
    for (int i = 0; i < area->border_count; i++)
        if (border_open(a->position, area->borders[i]) && a->areas[area->borders[i].to].gain > 0)
            return true;
    for (int i = 0; i < area->border_count && steps > 1; i++) {
        int to = area->borders[i].to;
        if (border_open(a->position, area->borders[i]) && !defended_against(a->position, to, a->side) &&
            sees_a_prize(a, to, steps - 1))
            return true;
    }
    return false;
}

/* Whether a leader is near a prize, by a clear road. Against a lively enemy no plan would then outlast his
   next move, and the rules of thumb play better. */
static bool in_contact(const Appraisal *a)
{
    for (int leader = 0; leader < a->setup->armies[a->side].leader_count; leader++) {
        int area = a->position->leader_at[a->side][leader];
        if (area != NO_AREA && sees_a_prize(a, area, IN_SIGHT))
            return true;
    }
    return false;
}

/* How many of the enemy's moves to look ahead. A side that can raise a garrison at the last moment need look
   no further than that, and even so far only if a goal is drawing its troops away; unless it has only to hold
   on. */
static int horizon_of(const Appraisal *a, const WarPlan *plan)
{
    if (!a->raises[0] || !pool_left(a->setup, a->position, a->side) || (!a->lively && a->lead > 0))
        return a->moves_left[1];
    return plan->goal_count && a->position->first == a->side;
}

static void plan_the_guard(const Appraisal *a, WarPlan *plan)
{
    const WarGoal *first = plan->goals;
    int horizon = horizon_of(a, plan);
    /* A raider who comes after the war is won does not count. */
    if (plan->binding && !first->contested && first->delay == 0 &&
        marnon_is_vital(a, enemy_of(a->side), first->aim))
        horizon = least(horizon, first->moves);
    plan->ward_count = horizon ? marnon_find_wards(a, horizon, plan->wards) : 0;
    plan->caution = a->lively && a->raises[0] && !plan->goal_count ? CAUTIOUS_IN_BATTLE
                    : plan->hurried                                ? CAUTIOUS_IN_HASTE
                                                                   : CAUTIOUS;
    plan->binding |= plan->ward_count && a->lead > 0 && plan->caution == CAUTIOUS;
}

void marnon_plan(const Appraisal *appraisal, WarPlan *plan)
{
    const Position *position = appraisal->position;
    const WarGoal *first = plan->goals;
    bool moving = position->phase == PHASE_ACTIVATIONS;
    plan->goal_count = plan->ward_count = 0;
    plan->decisive = plan->hurried = plan->binding = false;
    if (appraisal->lead <= 0 && (moving || position->phase == PHASE_RAISING) &&
        !(appraisal->lively && in_contact(appraisal)))
        marnon_choose_goals(appraisal, plan);
    if (plan->goal_count && plan->pressures[0] > 0 && first->chance >= SURE)
        plan->binding = !first->contested || first->moves > 2 ||
                        (!appraisal->lively && plan->hurried && first->delay == 0);
    if (moving || position->phase == PHASE_RETREAT)
        plan_the_guard(appraisal, plan);
}

/* How well the figures would do in place of the step's force, from 0 to 1. */
static float fitness_of(const Appraisal *a, PlanStep step, Force figures)
{
    Force part = {troops_least(figures.troops, step.force.troops), figures.leaders};
    if (!step.force.troops || !step.force.leaders)
        return force_includes(figures, step.force);
    if (!part.troops || (step.fights && !part.leaders))
        return 0;
    float whole = corps_power(a->setup, step.force.troops);
    float share = part.leaders && whole > 0 ? corps_power(a->setup, part.troops) / whole : 0;
    return step.fights ? share : part.leaders ? 0.92F + 0.08F * share : 0.7F;
}

static float move_merit(const Appraisal *a, PlanStep step, Decision decision)
{
    int from = decision.verb == DO_FORTIFY ? decision.to : decision.from;
    bool builds = decision.verb == DO_FORTIFY || decision.verb == DO_BRIDGE;
    if (from != step.from)
        return 0;
    Force force = builds ? one_figure(ENG) : decision.force;
    bool keeps_up = force_mounted(force) || !force_mounted(step.force);
    if (decision.to == step.to && builds == (step.verb == DO_BRIDGE) && keeps_up &&
        fitness_of(a, step, force) > 0)
        return fitness_of(a, step, force);
    Force all = force_in(a->position, from);
    return fitness_of(a, step, force_without(all, force)) - fitness_of(a, step, all);
}

/* Funds are kept for the figure that the step needs. */
static float raising_merit(const Appraisal *a, PlanStep step, Decision decision)
{
    const HouseRules *rules = &a->setup->rules;
    if (decision.force.troops == step.force.troops && decision.to == step.to)
        return 1;
    int funds = a->position->funds[a->side], wanted = troops_cost(rules, step.force.troops);
    bool last_in_pool = decision.force.troops == step.force.troops;
    bool short_after = funds - troops_cost(rules, decision.force.troops) < wanted;
    return decision.force.troops && (last_in_pool || short_after) && (rules->savings || funds >= wanted) ? -1
                                                                                                         : 0;
}

static float step_merit(const Appraisal *a, PlanStep step, Decision decision)
{
    if (step.verb == DO_RAISE)
        return decision.verb == DO_RAISE ? raising_merit(a, step, decision) : 0;
    bool activation = decision.verb >= DO_MARCH && decision.verb <= DO_BRIDGE;
    return step.verb != DO_END && activation ? move_merit(a, step, decision) : 0;
}

float marnon_progress(const Appraisal *appraisal, const WarGoal *goal, Decision decision)
{
    decision = decision_in_full(appraisal->position, decision);
    float helps = step_merit(appraisal, goal->helper, decision),
          own = step_merit(appraisal, goal->step, decision);
    /* Its own engineer builds for the force, and so does not desert it. */
    return helps > 0 && own < 0 ? helps : helps + own;
}

float marnon_ward_merit(const Appraisal *appraisal, const WarPlan *plan, int index, Decision decision)
{
    const Position *position = appraisal->position;
    const Ward *ward = &plan->wards[index];
    decision = decision_in_full(position, decision);
    if (decision.verb == DO_RETREAT) {
        decision.from = combat_area(position, position->combat.retiring);
        if (force_empty(decision.force))
            decision.force = combat_force(position, position->combat.retiring);
    } else if (decision.verb != DO_MARCH && decision.verb != DO_ATTACK) {
        return 0;
    }
    float gained = marnon_cover_gained(appraisal, ward, decision.from, decision.to, decision.force);
    if (decision.verb == DO_ATTACK) {
        /* It leaves its post if it wins, and also if it is driven off. */
        AttackEstimate attack = estimate_attack(appraisal->setup, position, decision.force, decision.to);
        gained *= attack.taken + (gained < 0 ? attack.suffered.cleared : 0);
    }
    return plan->caution * ward->weight * gained;
}

float marnon_plan_merit(const Appraisal *appraisal, const WarPlan *plan, Decision decision)
{
    float merit = 0;
    for (int i = 0; i < plan->goal_count; i++)
        merit += plan->pressures[i] > 0
                     ? plan->pressures[i] * marnon_progress(appraisal, &plan->goals[i], decision)
                     : 0;
    for (int i = 0; i < plan->ward_count; i++)
        merit += marnon_ward_merit(appraisal, plan, i, decision);
    return merit;
}
