/* Puts into words the rule that bars a decision or an overruling. */
#include "games/marnon/notation/notation.h"
#include "games/marnon/show/phrases.h"
#include "games/marnon/show/show.h"

typedef struct Barred {
    const Setup *setup;
    const Position *position;
    Decision decision;
    int side;
    const char *army, *from, *to;
} Barred;

static void word_phase(const Barred *r, Error *error)
{
    if (r->position->phase == PHASE_CHOOSING)
        error_set(error, "the side that won the initiative must choose 'first' or 'second'");
    else if (r->position->phase == PHASE_RETREAT)
        error_set(error, "the combat is not settled: %s must first retreat", r->army);
    else if (r->decision.verb == DO_RAISE)
        error_set(error, "figures are raised only after both sides' activations, once the funds are rolled");
    else if (r->decision.verb == DO_RETREAT || r->decision.verb == DO_SURRENDER)
        error_set(error, "figures retreat or surrender only when a combat forces them to");
    else if (r->decision.verb == DO_FIRST || r->decision.verb == DO_SECOND)
        error_set(error,
                  "the order of play is chosen only at the start of a turn, after the initiative roll");
    else if (r->position->phase == PHASE_RAISING)
        error_set(error, "this turn's activations are over: %s may now only 'raise' figures, or 'end'",
                  r->army);
    else
        error_set(error, "figures are activated only once their side has rolled for activations");
}

static void word_missing(const Barred *r, Bar bar, Error *error)
{
    int area = r->decision.from;
    bool task = r->decision.verb == DO_FORTIFY || r->decision.verb == DO_BRIDGE;
    Force wanted = r->decision.force;
    Force have = bar == BAR_SPENT ? fresh_in(r->position, area) : force_in(r->position, area);
    if (r->position->side[area] != r->side)
        have = (Force){0};
    if (bar == BAR_SPENT) {
        error_set(error, "a figure is activated only once in a turn, and what is still fresh in %s is %s",
                  r->from, marnon_force_phrase(r->setup, r->side, have).text);
    } else if (task) {
        error_set(error, "%s takes an Engineer Train, and %s can find none in %s",
                  r->decision.verb == DO_FORTIFY ? "fortifying" : "bridging", r->army, r->from);
    } else if (wanted.leaders & ~have.leaders) {
        int leader = __builtin_ctz(wanted.leaders & ~have.leaders);
        int at = r->position->leader_at[r->side][leader];
        error_set(error, "a force starts from one area, and leader %s is %s%s, not in %s",
                  r->setup->armies[r->side].leader_names[leader], at == NO_AREA ? "lost" : "in ",
                  at == NO_AREA ? "" : area_name(r->setup, at), r->from);
    } else {
        error_set(error, "a force starts from one area, and in %s %s can muster %s", r->from, r->army,
                  marnon_force_phrase(r->setup, r->side, have).text);
    }
}

static void word_activation(const Barred *r, Bar bar, Error *error)
{
    switch (bar) {
    case BAR_NO_ACTIVATIONS:
        error_set(error, "%s can do no more, with no activations left", r->army);
        break;
    case BAR_TOLL:
        error_set(error, "a step from or to mountains costs 2 activations, and only 1 is left for %s",
                  r->army);
        break;
    case BAR_NOT_THERE:
    case BAR_SPENT:
        word_missing(r, bar, error);
        break;
    case BAR_NO_FORMATION:
        error_set(error, "%s", marnon_formation_fault(r->decision.force).text);
        break;
    case BAR_NOT_ADJACENT:
        error_set(error, "figures go only to an adjacent area, and %s does not border %s", r->from, r->to);
        break;
    case BAR_RIVER:
        error_set(error, "a river parts %s from %s, and nobody crosses until an engineer bridges it", r->from,
                  r->to);
        break;
    case BAR_ENEMY_THERE:
        error_set(error, "nobody marches into enemy troops: %s must be attacked", r->to);
        break;
    case BAR_NO_ENEMY:
        error_set(error, "only enemy troops can be attacked, and %s has none: march there", r->to);
        break;
    case BAR_NO_DICE:
        error_set(error, "a lone %s has no dice to attack with",
                  r->decision.force.troops ? "engineer" : "leader");
        break;
    case BAR_MOUNTED_IN_MOUNTAINS:
        error_set(error, "a mounted force cannot attack in mountains, such as %s", r->to);
        break;
    case BAR_NO_RIDE:
        error_set(error,
                  "only a mounted force that has just entered an area by its first step may go onward");
        break;
    case BAR_RIDE_MOUNTAINS:
        error_set(error, "entering or leaving mountains uses up a whole move, so there is no second step");
        break;
    default:
        error_set(error,
                  "a mounted force takes two steps into or through woods only if neither is an attack");
    }
}

static void word_building(const Barred *r, Bar bar, Error *error)
{
    int kind = r->decision.force.troops ? troops_kind(r->decision.force.troops) : INF;
    switch (bar) {
    case BAR_NOT_TOWN:
        error_set(error, "%s, and %s is not one",
                  r->decision.verb == DO_RAISE ? "figures are raised only in a town"
                                               : "only a town can be fortified",
                  r->to);
        break;
    case BAR_FORTIFIED:
        error_set(error, "%s is a fortress already", r->to);
        break;
    case BAR_NO_RIVER:
        error_set(error, "only a river border can be bridged, and %s has none with %s", r->from, r->to);
        break;
    case BAR_BRIDGED:
        error_set(error, "the river between %s and %s is bridged already", r->from, r->to);
        break;
    case BAR_NOT_HELD:
        error_set(error, "a side raises figures only in its own towns, and %s would have to hold %s", r->army,
                  r->to);
        break;
    case BAR_CHANGED_HANDS:
        error_set(error, "a town raises nothing in a turn when it has changed hands, as %s has", r->to);
        break;
    case BAR_ONE_FIGURE:
        error_set(error, "figures are raised one at a time");
        break;
    case BAR_NOT_LOST:
        error_set(error, "only a lost leader can be brought back, and %s is on the map",
                  marnon_force_phrase(r->setup, r->side, r->decision.force).text);
        break;
    case BAR_POOL:
        error_set(error, "the pool limits %ss to %d, and those of %s on the map number %d",
                  marnon_kind_title(kind), troops_count(r->setup->armies[r->side].pool, kind), r->army,
                  troops_count(r->position->on_map[r->side], kind));
        break;
    default:
        error_set(error, "%s costs %d CU, and %s can spend only %d", marnon_figures_phrase(kind, 1).text,
                  kind_cost(kind), r->army, (int)r->position->funds[r->side]);
    }
}

static void word_retreat(const Barred *r, Bar bar, Error *error)
{
    const Combat *combat = &r->position->combat;
    switch (bar) {
    case BAR_ROUT_IS_WHOLE:
        error_set(error, "in a rout the whole force retreats, so name only the refuge");
        break;
    case BAR_ONE_TROOP:
        error_set(error, "a double 6 drives off one troop figure, so name one: 1inf, 1cav, 1art or 1eng");
        break;
    case BAR_NOT_IN_FIGHT:
        error_set(error, "the figure must come from the force that fought, and what is left of it is %s",
                  marnon_force_phrase(r->setup, r->side, combat_force(r->position, combat->retiring)).text);
        break;
    case BAR_THROUGH_THE_FIGHT:
        if (combat->retiring == ATTACKERS && r->decision.to == combat->from)
            error_set(error, "attackers stay where they are only if they have no other refuge");
        else
            error_set(error, "neither the area attacked nor the one that the attack came from is a refuge");
        break;
    case BAR_REFUGE_TAKEN:
        error_set(error, "a refuge has no enemy troops, and %s has some", r->to);
        break;
    default:
        error_set(error, "a figure surrenders only if it has no refuge, and there is one");
    }
}

void marnon_word_bar(const Setup *setup, const Position *position, Decision decision, Bar bar, Error *error)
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
        word_phase(&refusal, error);
    else if (bar < BAR_NOT_TOWN)
        word_activation(&refusal, bar, error);
    else if (bar < BAR_ROUT_IS_WHOLE)
        word_building(&refusal, bar, error);
    else
        word_retreat(&refusal, bar, error);
}

bool marnon_check(const Scenario *scenario, const State *state, Action action, Error *error)
{
    Decision decision = decision_of(action);
    Bar bar = marnon_bar(setup_of(scenario), position_of(state), decision);
    if (bar && error)
        marnon_word_bar(setup_of(scenario), position_of(state), decision, bar, error);
    return !bar;
}

bool marnon_check_overruling(const Setup *setup, const Position *position, Overruling ruling, Error *error)
{
    const char *place = area_name(setup, ruling.area);
    int there = position->side[ruling.area];
    Force present = force_in(position, ruling.area);
    if (ruling.kind == UMPIRE_FUNDS)
        return true;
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
    return marnon_check_room(position->on_map[ruling.side], ruling.force.troops, error) &&
           (there != enemy_of(ruling.side) ||
            refuse(error, "two sides' figures never share an area: first remove %s's from %s",
                   army_name(setup, there), place));
}
