/* Puts into words the rule that bars a decision or an overruling. */
#include "games/marnon/notation/house.h"
#include "games/marnon/show/show.h"

typedef struct Barred {
    const Setup *setup;
    const Position *position;
    Decision decision;
    int side;
    const char *army, *from, *to;
} Barred;

static bool word_phase(const Barred *r, Error *error)
{
    if (r->position->phase == PHASE_CHOOSING)
        return refuse(error, "the side that won the initiative must choose 'first' or 'second'");
    if (r->position->phase == PHASE_RETREAT)
        return refuse(error, "the combat is not settled: %s must first retreat", r->army);
    if (r->decision.verb == DO_RAISE)
        return refuse(error,
                      "figures are raised only after both sides' activations, once the funds are rolled");
    if (r->decision.verb == DO_RETREAT || r->decision.verb == DO_SURRENDER)
        return refuse(error, "figures retreat or surrender only when a combat forces them to");
    if (r->decision.verb == DO_FIRST || r->decision.verb == DO_SECOND)
        return refuse(error,
                      "the order of play is chosen only at the start of a turn, after the initiative roll");
    if (r->position->phase == PHASE_RAISING)
        return refuse(error, "this turn's activations are over: %s may now only 'raise' figures, or 'end'",
                      r->army);
    return refuse(error, "figures are activated only once their side has rolled for activations");
}

static bool word_missing(const Barred *r, Bar bar, Error *error)
{
    int area = r->decision.from;
    bool task = r->decision.verb == DO_FORTIFY || r->decision.verb == DO_BRIDGE;
    Force wanted = r->decision.force;
    Force have = bar == BAR_SPENT ? fresh_in(r->position, area) : force_in(r->position, area);
    if (r->position->side[area] != r->side)
        have = (Force){0};
    if (bar == BAR_SPENT)
        return refuse(error, "a figure is activated only once in a turn, and what is still fresh in %s is %s",
                      r->from, marnon_force_phrase(r->setup, r->side, have).text);
    if (task)
        return refuse(error, "%s takes an Engineer Train, and %s can find none in %s",
                      r->decision.verb == DO_FORTIFY ? "fortifying" : "bridging", r->army, r->from);
    if (wanted.leaders & ~have.leaders) {
        int leader = __builtin_ctz(wanted.leaders & ~have.leaders);
        int at = r->position->leader_at[r->side][leader];
        return refuse(error, "a force starts from one area, and leader %s is %s%s, not in %s",
                      r->setup->armies[r->side].leader_names[leader], at == NO_AREA ? "lost" : "in ",
                      at == NO_AREA ? "" : area_name(r->setup, at), r->from);
    }
    return refuse(error, "a force starts from one area, and in %s %s can muster %s", r->from, r->army,
                  marnon_force_phrase(r->setup, r->side, have).text);
}

static bool word_berths(const Barred *r, Error *error)
{
    int left = r->position->berths[r->side][crossing_between(r->setup, r->decision.from, r->decision.to)];
    if (left == 0)
        return refuse(error, "%s can ship no more troops between %s and %s this turn", r->army, r->from,
                      r->to);
    return refuse(
        error, "%s can ship only %d more troop figure%s between %s and %s this turn, and this force has %d",
        r->army, left, plural(left), r->from, r->to, troops_total(r->decision.force.troops));
}

static bool word_activation(const Barred *r, Bar bar, Error *error)
{
    static const char *const figures[] = {"Infantry Division", "Cavalry Division", "Artillery Train",
                                          "engineer", "leader"};
    switch (bar) {
    case BAR_NO_ACTIVATIONS:
        return refuse(error, "%s can do no more, with no activations left", r->army);
    case BAR_TOLL:
        return refuse(error, "a step from or to mountains costs 2 activations, and only 1 is left for %s",
                      r->army);
    case BAR_NOT_THERE:
    case BAR_SPENT:
        return word_missing(r, bar, error);
    case BAR_NO_FORMATION:
        return refuse(error, "%s", marnon_formation_fault(r->decision.force).text);
    case BAR_NOT_ADJACENT:
        return refuse(error, "figures go only to an adjacent area, and %s does not border %s", r->from,
                      r->to);
    case BAR_RIVER:
        return refuse(error, "a river parts %s from %s, and nobody crosses until an engineer bridges it",
                      r->from, r->to);
    case BAR_NO_BERTHS:
        return word_berths(r, error);
    case BAR_ENEMY_THERE:
        return refuse(error, "nobody marches into %s troops: %s must be attacked",
                      has_neutrals(r->position, r->decision.to) ? "neutral" : "enemy", r->to);
    case BAR_NO_ENEMY:
        return refuse(error, "only enemy troops can be attacked, and %s has none: march there", r->to);
    case BAR_NO_DICE:
        return refuse(error, "a lone %s has no dice to attack with",
                      figures[r->decision.force.troops ? troops_kind(r->decision.force.troops) : LEADER]);
    case BAR_MOUNTED_IN_MOUNTAINS:
        return refuse(error, "a mounted force cannot attack in mountains, such as %s", r->to);
    case BAR_NO_RIDE:
        return refuse(error,
                      "only a mounted force that has just entered an area by its first step may go onward");
    case BAR_RIDE_SEA:
        return refuse(error, "a sea crossing takes a whole move, so it is neither of two steps");
    case BAR_RIDE_MOUNTAINS:
        return refuse(error,
                      "entering or leaving mountains uses up a whole move, so there is no second step");
    default:
        return refuse(error,
                      "a mounted force takes two steps into or through woods only if neither is an attack");
    }
}

static bool word_building(const Barred *r, Bar bar, Error *error)
{
    int kind = r->decision.force.troops ? troops_kind(r->decision.force.troops) : INF;
    switch (bar) {
    case BAR_NOT_TOWN:
        return refuse(error, "%s, and %s is not one",
                      r->decision.verb == DO_RAISE ? "figures are raised only in a town"
                                                   : "only a town can be fortified",
                      r->to);
    case BAR_FORTIFIED:
        return refuse(error, "%s is a fortress already", r->to);
    case BAR_NO_RIVER:
        return refuse(error, "only a river border can be bridged, and %s has none with %s", r->from, r->to);
    case BAR_BRIDGED:
        return refuse(error, "the river between %s and %s is bridged already", r->from, r->to);
    case BAR_NOT_HELD:
        return refuse(error, "a side raises figures only in its own towns, and %s would have to hold %s",
                      r->army, r->to);
    case BAR_CHANGED_HANDS:
        return refuse(error, "a town raises nothing in a turn when it has changed hands, as %s has", r->to);
    case BAR_ONE_FIGURE:
        return refuse(error, "figures are raised one at a time");
    case BAR_NOT_LOST:
        return refuse(error, "only a lost leader can be brought back, and %s is on the map",
                      marnon_force_phrase(r->setup, r->side, r->decision.force).text);
    case BAR_POOL:
        return refuse(error, "the pool limits %ss to %d, and those of %s on the map number %d",
                      marnon_kind_title(kind), troops_count(r->setup->armies[r->side].pool, kind), r->army,
                      troops_count(r->position->on_map[r->side], kind));
    default:
        return refuse(error, "%s costs %d CU, and %s can spend only %d", marnon_figures_phrase(kind, 1).text,
                      kind_cost(&r->setup->rules, kind), r->army, (int)r->position->funds[r->side]);
    }
}

static bool word_retreat(const Barred *r, Bar bar, Error *error)
{
    const Combat *combat = &r->position->combat;
    switch (bar) {
    case BAR_ROUT_IS_WHOLE:
        return refuse(error, "in a rout the whole force retreats, so name only the refuge");
    case BAR_ONE_TROOP:
        return refuse(error, "a double%s drives off one troop figure, so name one: 1inf, 1cav, 1art or 1eng",
                      r->setup->rules.doubles[6] == DOUBLE_RETREAT ? " 6" : "");
    case BAR_NOT_IN_FIGHT:
        return refuse(
            error, "the figure must come from the force that fought, and what is left of it is %s",
            marnon_force_phrase(r->setup, r->side, combat_force(r->position, combat->retiring)).text);
    case BAR_THROUGH_THE_FIGHT:
        if (combat->retiring == ATTACKERS && r->decision.to == combat->from)
            return refuse(error, "attackers stay where they are only if they have no other refuge");
        return refuse(error, "neither the area attacked nor the one that the attack came from is a refuge");
    case BAR_REFUGE_TAKEN:
        return refuse(error, "a refuge has no %s troops, and %s has some",
                      has_neutrals(r->position, r->decision.to) ? "neutral" : "enemy", r->to);
    case BAR_RETREAT_BY_SEA:
        return refuse(error, "nobody retreats over the sea, which parts %s from %s", r->from, r->to);
    case BAR_NOT_NEAREST:
        return refuse(error,
                      "a figure retreats to one of the nearest areas with no enemy troops, and %s is not one",
                      r->to);
    default:
        return refuse(error, "a figure surrenders only if it has no refuge, and there is one");
    }
}

bool marnon_word_bar(const Setup *setup, const Position *position, Decision decision, Bar bar, Error *error)
{
    int side = position->phase == PHASE_RETREAT ? combat_side(position, position->combat.retiring)
                                                : position->state.mover;
    /* Some verbs leave their origin, or their force, unsaid. */
    if (decision.verb == DO_FORTIFY)
        decision.from = decision.to;
    if (decision.verb == DO_ONWARD && !force_empty(position->ride.force))
        decision = decision_in_full(position, decision);
    if (decision.verb == DO_RETREAT)
        decision.from = combat_area(position, position->combat.retiring);
    Barred refusal = {.setup = setup,
                      .position = position,
                      .decision = decision,
                      .side = side,
                      .army = side == NOBODY ? "" : army_name(setup, side),
                      .from = area_name(setup, decision.from),
                      .to = area_name(setup, decision.to)};
    if (bar == BAR_WRONG_PHASE)
        return word_phase(&refusal, error);
    if (bar < BAR_NOT_TOWN)
        return word_activation(&refusal, bar, error);
    if (bar < BAR_ROUT_IS_WHOLE)
        return word_building(&refusal, bar, error);
    return word_retreat(&refusal, bar, error);
}

bool marnon_check(const Scenario *scenario, const State *state, Action action, Error *error)
{
    Decision decision = decision_of(action);
    Bar bar = marnon_bar(setup_in(scenario, state), position_of(state), decision);
    return !bar ||
           (error && marnon_word_bar(setup_in(scenario, state), position_of(state), decision, bar, error));
}

bool marnon_check_overruling(const Setup *setup, const Position *position, Overruling ruling, Error *error)
{
    const char *place = area_name(setup, ruling.area);
    int there = position->side[ruling.area];
    Force present = force_in(position, ruling.area);
    if (ruling.kind == UMPIRE_FUNDS || ruling.kind == UMPIRE_CROSSING)
        return true;
    bool neutrals = has_neutrals(position, ruling.area);
    if (neutrals && ruling.side != NOBODY)
        return refuse(error, "neutrals stand in %s: first remove them", place);
    if (ruling.kind == UMPIRE_HOLDER)
        return !present.troops || there == ruling.side ||
               refuse(error, "troops hold the area where they stand: first remove %s's from %s",
                      army_name(setup, there), place);
    /* The dice were counted, and the refuges found, with the figures as they stand. */
    if (in_combat(position))
        return refuse(error, "the umpire moves no figures until the attack on %s is settled",
                      area_name(setup, position->combat.to));
    if (ruling.kind == UMPIRE_REMOVE)
        return force_includes(present, ruling.force) ||
               refuse(error, "only figures that are there can be removed, and %s has %s", place,
                      marnon_force_phrase(setup, there, present).text);
    if (ruling.kind == UMPIRE_NEUTRAL)
        return there == NOBODY
                   ? marnon_check_garrison(present.troops, ruling.force.troops, error)
                   : refuse(error, "neutrals share an area with nobody: first remove %s's figures from %s",
                            army_name(setup, there), place);
    return marnon_check_room(position->on_map[ruling.side], ruling.force.troops, error) &&
           (there != enemy_of(ruling.side) ||
            refuse(error, "two sides' figures never share an area: first remove %s's from %s",
                   army_name(setup, there), place));
}
