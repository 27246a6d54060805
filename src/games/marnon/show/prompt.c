/* What is to be done next, and an action as an order to carry out with figures. */
#include "core/incidents/tell.h"
#include "games/marnon/rules/legal.h"
#include "games/marnon/show/show.h"

static void prompt_activations(const Setup *setup, const Position *position, Text *out)
{
    const char *army = army_name(setup, position->state.mover);
    bool may_ride = marnon_may_ride_on(setup, position);
    if (position->activations)
        text_printf(out, "%s to move, with %d activation%s left: %smove a force, or end.", army,
                    position->activations, plural(position->activations),
                    may_ride ? "ride on for nothing, " : "");
    else
        text_printf(out, "%s to move, with no activations left: %send.", army,
                    may_ride ? "ride on, or " : "");
}

static void prompt_retreat(const Setup *setup, const Position *position, Text *out)
{
    int part = position->combat.retiring;
    const char *army = army_name(setup, combat_side(position, part));
    const char *place = area_name(setup, combat_area(position, part));
    Blow blow = position->combat.suffered[part];
    uint8_t refuges[MOST_AREAS];
    if (blow.rout)
        text_printf(out, "%s to retreat in rout: choose a refuge for the whole force from %s.", army, place);
    else if (combat_refuges(setup, position, part, refuges) == 0)
        text_printf(out, "%s can find no refuge from %s: choose %d figure%s to surrender.", army, place,
                    blow.retreats, plural(blow.retreats));
    else
        text_printf(out, "%s must retreat %d figure%s from %s: choose which, and where to.", army,
                    blow.retreats, plural(blow.retreats), place);
}

static void prompt_roll(const Setup *setup, const Position *position, Text *out)
{
    int side =
        position->phase == PHASE_DEFENCE_ROLL ? enemy_of(position->state.mover) : position->state.mover;
    text_printf(out, "%s to roll %d %s ", army_name(setup, side), position->state.dice,
                dice_word(position->state.dice));
    if (position->phase == PHASE_DEFENCE_ROLL && has_neutrals(position, position->combat.to))
        text_printf(out, "for the neutrals in %s.", area_name(setup, position->combat.to));
    else if (in_combat(position))
        text_printf(out, "to %s %s.", position->phase == PHASE_ATTACK_ROLL ? "attack" : "defend",
                    area_name(setup, position->combat.to));
    else
        text_printf(out, "for %s.", position->phase == PHASE_INCOME ? "funds" : "activations");
}

void marnon_prompt(const Scenario *scenario, const State *state, Text *out)
{
    const Setup *setup = setup_of(scenario);
    const Position *position = position_of(state);
    if (state->actor == NOBODY)
        marnon_write_result(setup, position, out);
    else if (awaits_incident(position))
        incidents_prompt(scenario, state, out);
    else if (position->phase == PHASE_INITIATIVE)
        text_printf(out, "%s and %s each roll a die for the initiative.", army_name(setup, RED),
                    army_name(setup, BLUE));
    else if (position->phase == PHASE_CHOOSING)
        text_printf(out, "%s won the initiative: go first or second.", army_name(setup, state->actor));
    else if (position->phase == PHASE_ACTIVATIONS)
        prompt_activations(setup, position, out);
    else if (position->phase == PHASE_RETREAT)
        prompt_retreat(setup, position, out);
    else if (position->phase == PHASE_RAISING)
        text_printf(out, "%s to spend %d CU: raise figures in your towns, or end.",
                    army_name(setup, state->mover), (int)position->funds[state->mover]);
    else
        prompt_roll(setup, position, out);
}

/* The force as the subject of an order. */
static Phrase addressee(const Setup *setup, int side, Force force)
{
    Phrase phrase = marnon_force_phrase(setup, side, force);
    if (phrase.text[0] >= 'a' && phrase.text[0] <= 'z')
        phrase.text[0] += 'A' - 'a';
    return phrase;
}

static void order_retreat(const Setup *setup, const Position *position, Decision decision, Text *out)
{
    int part = position->combat.retiring;
    int from = combat_area(position, part);
    Phrase who = addressee(setup, position->state.actor,
                           force_empty(decision.force) ? combat_force(position, part) : decision.force);
    if (decision.verb == DO_SURRENDER)
        text_printf(out, "%s in %s: surrender, and leave the map", who.text, area_name(setup, from));
    else if (decision.to == from)
        text_printf(out, "%s: break off the attack, and stay in %s", who.text, area_name(setup, from));
    else
        text_printf(out, "%s: retreat from %s to %s", who.text, area_name(setup, from),
                    area_name(setup, decision.to));
}

void marnon_order(const Scenario *scenario, const State *state, Action action, Text *out)
{
    const Setup *setup = setup_of(scenario);
    const Position *position = position_of(state);
    bool onward = decision_of(action).verb == DO_ONWARD;
    Decision decision = decision_in_full(position, decision_of(action));
    const char *from = area_name(setup, decision.from);
    const char *to = area_name(setup, decision.to);
    switch (decision.verb) {
    case DO_END:
        text_add(out, position->phase == PHASE_RAISING ? "Raise no more figures" : "End the activations");
        break;
    case DO_FIRST:
    case DO_SECOND:
        text_printf(out, "Go %s this turn", decision.verb == DO_FIRST ? "first" : "second");
        break;
    case DO_MARCH:
        text_printf(out, "%s: %s from %s to %s", addressee(setup, state->actor, decision.force).text,
                    onward                                                    ? "ride on"
                    : crossing_between(setup, decision.from, decision.to) < 0 ? "march"
                                                                              : "sail",
                    from, to);
        break;
    case DO_ATTACK:
        text_printf(out, "%s: %sattack %s from %s", addressee(setup, state->actor, decision.force).text,
                    onward ? "ride on and " : "", to, from);
        break;
    case DO_FORTIFY:
        text_printf(out, "An Engineer Train: build stage %d of %d of the works at %s",
                    position->works[decision.to] + 1, setup->rules.works, to);
        break;
    case DO_BRIDGE:
        text_printf(out, "An Engineer Train: bridge the river from %s to %s", from, to);
        break;
    case DO_RAISE:
        text_printf(out, "Place %s in %s", marnon_force_phrase(setup, state->actor, decision.force).text, to);
        break;
    default:
        order_retreat(setup, position, decision, out);
    }
}
