/* Why an action is good, in a sentence drawn from the term that counts most for it. */
#include "games/marnon/ai/explain_plan.h"
#include "games/marnon/ai/tactics.h"
#include "games/marnon/rules/turn.h"
#include "games/marnon/show/corps.h"
#include "games/marnon/show/show.h"

static bool is_largest(float term, Merits merits)
{
    float largest = greater(greater(merits.prize, merits.safety), greater(merits.advance, merits.exchange));
    return term > 0 && term >= greater(largest, merits.relief);
}

/* The area that draws a corps in `from`: where the map stops rising. */
static int goal_from(const Appraisal *a, const InfluenceMap *map, int from)
{
    for (int best = from;; from = best) {
        const Area *area = &a->setup->areas[from];
        for (int i = 0; i < area->border_count; i++)
            if (map->at[area->borders[i].to] > map->at[best])
                best = area->borders[i].to;
        if (best == from || a->areas[best].gain > 0)
            return best;
    }
}

static void explain_attack(const Appraisal *a, Decision decision, Merits merits, Text *out)
{
    MapAttack attack =
        marnon_attack(a->setup, a->position, a->side, decision.from, decision.to, decision.force);
    MapOdds odds = marnon_attack_odds(a->setup, &attack);
    text_printf(out, "With %d %s against %d, the chance is %.0f%% of taking ", attack.dice[ATTACKERS],
                dice_word(attack.dice[ATTACKERS]), attack.dice[DEFENDERS], 100 * odds.taken);
    marnon_write_prize(a, decision.to, out);
    if (is_largest(merits.relief, merits))
        text_add(out, ", and the attack strikes first at a corps that threatens to attack");
    else if (is_largest(merits.exchange, merits))
        text_add(out, attack.neutral    ? ", and each neutral figure that falls makes the next try easier"
                      : attack.cornered ? ", and the defenders have no refuge"
                                        : ", and the fight should cost the enemy more");
    text_add_char(out, '.');
}

static void explain_advance(const Appraisal *a, Decision decision, Text *out)
{
    const char *place = area_name(a->setup, decision.to);
    Force there = own_force(a, decision.to);
    Troops before = there.leaders ? largest_corps(there.troops)
                                  : largest_corps(decision.force.troops) * !!decision.force.leaders;
    bool stronger = (there.leaders || decision.force.leaders) &&
                    troops_total(largest_corps(there.troops + decision.force.troops)) > troops_total(before);
    int goal = goal_from(a, decision.force.troops ? &a->over_rivers : &a->muster, decision.to);
    if (stronger)
        text_printf(out, "It makes a stronger corps in %s.", place);
    else if (!decision.force.troops)
        text_printf(out, "It takes the leader toward the troops that can be gathered in %s.",
                    area_name(a->setup, goal));
    else if (goal == decision.to)
        text_printf(out, "It puts troops where they are most wanted, in %s.", place);
    else if (a->position->holder[goal] == a->side)
        text_printf(out, "It brings help nearer to %s, which is in danger.", area_name(a->setup, goal));
    else
        text_printf(out, "It brings %s to bear on %s.", decision.force.leaders ? "the corps" : "more troops",
                    area_name(a->setup, goal));
}

static void explain_safety(const Appraisal *a, Decision decision, Text *out)
{
    const char *place = area_name(a->setup, decision.to);
    const AreaAppraisal *local = &a->areas[decision.to];
    if (local->danger == 0)
        text_printf(out, "The figures are safer from attack in %s.", place);
    else if (!a->position->troops[decision.to])
        text_printf(out, "It guards %s, which the enemy could otherwise enter unopposed.", place);
    else
        text_printf(out, "It strengthens %s, which the enemy threatens from %s.", place,
                    area_name(a->setup, local->threats[0].from));
}

/* For a march, a retreat or a figure raised. */
static void explain_arrival(const Appraisal *a, Decision decision, Merits merits, Text *out)
{
    if (is_largest(merits.prize, merits)) {
        text_add(out, "It takes ");
        marnon_write_prize(a, decision.to, out);
        text_add(out, ", without a fight.");
    } else if (is_largest(merits.safety, merits)) {
        explain_safety(a, decision, out);
    } else if (is_largest(merits.exchange, merits)) {
        text_printf(out, "It overruns the enemy's leader in %s.", area_name(a->setup, decision.to));
    } else if (is_largest(merits.advance, merits)) {
        explain_advance(a, decision, out);
    } else if (decision.verb == DO_RETREAT) {
        text_printf(out, "A retreat is forced, and %s will serve as a refuge.",
                    area_name(a->setup, decision.to));
    } else {
        text_printf(out, "It gains nothing at once, but has the figures ready in %s.",
                    area_name(a->setup, decision.to));
    }
}

static void explain_march(const Appraisal *a, Decision decision, bool first_step, Text *out)
{
    Departure departure = marnon_depart(a, decision.from, decision.force);
    int then = first_step && force_mounted(decision.force)
                   ? marnon_best_ride(a, &departure, decision.to, &(AreaSet){0}).then
                   : NO_AREA;
    if (then == NO_AREA || a->areas[decision.to].gain > 0) {
        explain_arrival(a, decision, marnon_weigh_march(a, &departure, decision.to), out);
        return;
    }
    Merits merits = marnon_weigh_ride(a, &departure, decision.to, then);
    text_printf(out, "From there the force can ride on to %s. ", area_name(a->setup, then));
    Decision second = {DO_MARCH, decision.to, then, decision.force};
    if (defended_against(a->position, then, a->side))
        explain_attack(a, second, merits, out);
    else
        explain_arrival(a, second, merits, out);
}

static const char *reason_to_end(const Appraisal *a)
{
    if (a->position->phase == PHASE_RAISING)
        return a->position->funds[a->side] ? "No figure that can be raised is needed now."
                                           : "The funds are spent.";
    if (marnon_wins_by_ending(a))
        return "Ending now wins the war.";
    return a->position->activations ? "The figures are well placed as they stand."
                                    : "The activations are used up.";
}

void marnon_explain(const Scenario *scenario, const State *state, Action action, Text *out)
{
    const Setup *setup = setup_in(scenario, state);
    const Position *position = position_of(state);
    WarOutlook outlook;
    marnon_outlook(&outlook, setup, position, true);
    if (!outlook.plan.goal_count && outlook.appraisal.lead <= 0 && position->phase == PHASE_ACTIVATIONS)
        marnon_choose_goals(&outlook.appraisal, &outlook.plan);
    if (marnon_explain_plan(&outlook, decision_of(action), out))
        return;
    const Appraisal *appraisal = &outlook.appraisal;
    Decision decision = decision_in_full(position, decision_of(action));
    if (decision.verb == DO_RETREAT && force_empty(decision.force))
        decision.force = combat_force(position, position->combat.retiring);
    Merits merits = marnon_weigh(appraisal, decision);
    switch (decision.verb) {
    case DO_END:
        text_add(out, reason_to_end(appraisal));
        break;
    case DO_FIRST:
        text_add(out, "Going first strikes, or guards what is threatened, before the enemy can move.");
        break;
    case DO_SECOND:
        text_add(out, "Going second sees the enemy's move, and has the last word in the turn.");
        break;
    case DO_MARCH:
        explain_march(appraisal, decision, decision_of(action).verb == DO_MARCH, out);
        break;
    case DO_ATTACK:
        explain_attack(appraisal, decision, merits, out);
        break;
    case DO_FORTIFY:
        text_printf(out, "It builds stage %d of %d toward a fortress at %s, which is harder to storm.",
                    position->works[decision.to] + 1, setup->rules.works, area_name(setup, decision.to));
        break;
    case DO_BRIDGE:
        text_printf(out, "It opens a way over the river toward %s.",
                    area_name(setup, goal_from(appraisal, &appraisal->over_rivers, decision.to)));
        break;
    case DO_SURRENDER:
        text_printf(out, "With no refuge a figure must be given up, and this one costs %d CU to replace.",
                    troops_cost(&setup->rules, decision.force.troops));
        break;
    default:
        explain_arrival(appraisal, decision, merits, out);
    }
}
