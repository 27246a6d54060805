/* Says what a decision does for the plan: who is going where, by what route, and by which turn. */
#include "games/marnon/ai/explain_plan.h"

#include <string.h>

#include "games/marnon/show/show.h"

/* The least merit from the plan that is worth a mention, and the least hope. */
static const float TELLING = 3, WORTH_A_WORD = 0.15F;

void marnon_write_prize(const Appraisal *appraisal, int area, Text *out)
{
    const Setup *setup = appraisal->setup;
    const Position *position = appraisal->position;
    int points = setup->areas[area].points, revenue = setup->areas[area].revenue;
    int enemy = enemy_of(appraisal->side);
    text_add(out, area_name(setup, area));
    if (setup->armies[enemy].capital == area)
        text_add(out, ", the enemy's capital");
    else if (position->holder[area] == enemy && marnon_is_vital(appraisal, enemy, area))
        text_add(out, ", the enemy's last town");
    else if (points)
        text_printf(out, ", worth %d point%s", points, plural(points));
    else if (revenue)
        text_printf(out, ", which pays %d CU a turn", revenue);
}

static const char *mover_word(Force force)
{
    static const char *const words[TROOP_KINDS] = {"infantry", "cavalry", "artillery", "engineer"};
    if (force.leaders)
        return force.troops ? "corps" : "leader";
    return words[troops_kind(force.troops)];
}

static void write_aim(const Appraisal *a, const WarGoal *goal, Text *out)
{
    size_t before = out->length;
    marnon_write_prize(a, goal->aim, out);
    bool aside = out->length - before > strlen(area_name(a->setup, goal->aim));
    text_printf(out, "%s by turn %d.", aside ? "," : "", a->position->state.round + goal->moves - 1);
}

static void write_river(const Appraisal *a, const WarGoal *goal, Text *out)
{
    text_printf(out, "the river between %s and %s", area_name(a->setup, goal->banks[0]),
                area_name(a->setup, goal->banks[1]));
}

/* A step that makes ready for the march: something raised or built, or somebody fetched. */
static void write_preparation(const Appraisal *a, const WarGoal *goal, PlanStep step, bool saving, Text *out)
{
    const char *who = mover_word(step.force), *article = troops_count(step.force.troops, ENG) ? "an " : "";
    if (saving)
        text_printf(out, "The funds are kept for %s%s", article, who);
    else if (step.verb == DO_RAISE)
        text_printf(out, "It raises %s%s", article, who);
    else
        text_printf(out, "The %s is going", who);
    if (!step.force.troops) {
        text_printf(out, " to gather a corps in %s", area_name(a->setup, goal->step.from));
    } else if (*article && goal->banks[0] != NO_AREA) {
        text_add(out, " to bridge ");
        write_river(a, goal, out);
    }
    text_add(out, ", so as to take ");
}

static void write_march(const Appraisal *a, const WarGoal *goal, Decision decision, Text *out)
{
    text_printf(out, "The %s is ", mover_word(decision.force));
    if (goal->plug != NO_AREA) {
        text_printf(out, "going round %s by %s, ", area_name(a->setup, goal->plug),
                    area_name(a->setup, goal->by));
    } else if (goal->banks[0] != NO_AREA) {
        text_add(out, "making for ");
        write_river(a, goal, out);
        text_add(out, ", to cross by a new bridge and so ");
    } else {
        text_add(out, "on its way ");
    }
    text_add(out, goal->plug == NO_AREA && goal->banks[0] != NO_AREA ? "take " : "to take ");
}

static bool explain_goal(const WarOutlook *outlook, int index, Decision decision, Text *out)
{
    const Appraisal *a = &outlook->appraisal;
    const WarGoal *goal = &outlook->plan.goals[index];
    PlanStep raising = goal->step.verb == DO_RAISE ? goal->step : goal->helper;
    bool saving = decision.verb == DO_END && a->position->phase == PHASE_RAISING &&
                  raising.verb == DO_RAISE && a->position->funds[a->side] && a->setup->rules.savings &&
                  outlook->plan.pressures[index] > 0;
    bool meant =
        outlook->plan.pressures[index] >= TELLING || (goal->hope >= WORTH_A_WORD && decision.force.leaders);
    if (!saving && (!meant || marnon_progress(a, goal, decision) < 0.5F))
        return false;
    decision = decision_in_full(a->position, decision);
    /* The odds of an attack, or the taking of the aim in this very move, are reason enough. */
    if (decision.verb == DO_ATTACK || (decision.verb == DO_MARCH && goal->moves == 1))
        return false;
    if (saving || decision.verb == DO_RAISE)
        write_preparation(a, goal, raising, saving, out);
    else if (decision.verb == DO_BRIDGE)
        write_preparation(a, goal, (PlanStep){.verb = DO_BRIDGE, .force = one_figure(ENG)}, false, out);
    else if (goal->helper.verb == DO_MARCH &&
             (decision.from != goal->step.from || !force_includes(decision.force, goal->step.force)) &&
             decision.from == goal->helper.from)
        write_preparation(a, goal, goal->helper, false, out);
    else
        write_march(a, goal, decision, out);
    write_aim(a, goal, out);
    text_add(out, index == 0 && outlook->plan.decisive ? " That would be enough to win." : "");
    return true;
}

static bool explain_ward(const WarOutlook *outlook, int index, Decision decision, Text *out)
{
    const Appraisal *a = &outlook->appraisal;
    const Ward *ward = &outlook->plan.wards[index];
    if (decision.verb == DO_ATTACK || marnon_ward_merit(a, &outlook->plan, index, decision) < TELLING)
        return false;
    const Raider *raider = ward->raiders;
    text_printf(out, "It %s %s, which must not fall: the enemy in %s could be there in %d move%s.",
                decision.to == ward->area ? "guards" : "keeps troops within reach of",
                area_name(a->setup, ward->area), area_name(a->setup, raider->from), raider->moves,
                plural(raider->moves));
    return true;
}

bool marnon_explain_plan(const WarOutlook *outlook, Decision decision, Text *out)
{
    for (int i = 0; i < outlook->plan.goal_count; i++)
        if (explain_goal(outlook, i, decision, out))
            return true;
    for (int i = 0; i < outlook->plan.ward_count; i++)
        if (explain_ward(outlook, i, decision, out))
            return true;
    return false;
}
