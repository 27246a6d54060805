/* What is to be done next, and an action as an order to carry out with figures. */
#include "games/marnon/rules/rules.h"
#include "games/marnon/show/phrases.h"
#include "games/marnon/show/show.h"

static void prompt_activations(const Theatre *theatre, const War *war, Text *out)
{
    const char *army = army_name(theatre, war->state.mover);
    bool may_ride = marnon_may_ride_on(theatre, war);
    if (war->activations)
        text_printf(out, "%s has %d activation%s left: %smove a force, or end.", army, war->activations,
                    plural_s(war->activations), may_ride ? "ride on for nothing, " : "");
    else
        text_printf(out, "%s has no activations left: %send.", army, may_ride ? "ride on, or " : "");
}

static void prompt_retreat(const Theatre *theatre, const War *war, Text *out)
{
    int part = war->combat.retiring;
    const char *army = army_name(theatre, combat_side(war, part));
    const char *place = area_name(theatre, combat_area(war, part));
    Blow blow = war->combat.suffered[part];
    uint8_t refuges[MOST_BORDERS];
    if (blow.rout)
        text_printf(out, "%s is routed: choose a refuge for the whole force from %s.", army, place);
    else if (combat_refuges(theatre, war, part, refuges) == 0)
        text_printf(out, "%s has no refuge from %s: choose %d figure%s to surrender.", army, place,
                    blow.retreats, plural_s(blow.retreats));
    else
        text_printf(out, "%s must retreat %d figure%s from %s: choose which, and where to.", army,
                    blow.retreats, plural_s(blow.retreats), place);
}

static void prompt_roll(const Theatre *theatre, const War *war, Text *out)
{
    int side = war->phase == WAR_DEFENCE_ROLL ? enemy_of(war->state.mover) : war->state.mover;
    text_printf(out, "%s rolls %d %s ", army_name(theatre, side), war->state.dice,
                war->state.dice == 1 ? "die" : "dice");
    if (war_in_combat(war))
        text_printf(out, "to %s %s.", war->phase == WAR_ATTACK_ROLL ? "attack" : "defend",
                    area_name(theatre, war->combat.to));
    else
        text_printf(out, "for %s.", war->phase == WAR_INCOME ? "funds" : "activations");
}

void marnon_prompt(const Scenario *scenario, const State *state, Text *out)
{
    const Theatre *theatre = theatre_of(scenario);
    const War *war = war_of(state);
    if (state->actor == NOBODY)
        marnon_write_result(theatre, war, out);
    else if (war->phase == WAR_INITIATIVE)
        text_printf(out, "%s and %s each roll a die for the initiative.", army_name(theatre, RED),
                    army_name(theatre, BLUE));
    else if (war->phase == WAR_CHOOSING)
        text_printf(out, "%s has the initiative: go first or second.", army_name(theatre, state->actor));
    else if (war->phase == WAR_ACTIVATIONS)
        prompt_activations(theatre, war, out);
    else if (war->phase == WAR_RETREAT)
        prompt_retreat(theatre, war, out);
    else if (war->phase == WAR_RAISING)
        text_printf(out, "%s has %d CU: raise figures in its towns, or end.",
                    army_name(theatre, state->mover), (int)war->funds[state->mover]);
    else
        prompt_roll(theatre, war, out);
}

/* The force as the subject of an order. */
static Phrase addressee(const Theatre *theatre, int side, Force force)
{
    Phrase phrase = marnon_force_phrase(theatre, side, force);
    if (phrase.text[0] >= 'a' && phrase.text[0] <= 'z')
        phrase.text[0] += 'A' - 'a';
    return phrase;
}

static void order_retreat(const Theatre *theatre, const War *war, Deed deed, Text *out)
{
    int part = war->combat.retiring;
    int from = combat_area(war, part);
    Phrase who =
        addressee(theatre, war->state.actor, force_empty(deed.force) ? combat_force(war, part) : deed.force);
    if (deed.verb == DO_SURRENDER)
        text_printf(out, "%s in %s: surrender, and leave the map", who.text, area_name(theatre, from));
    else if (deed.to == from)
        text_printf(out, "%s: break off the attack, and stay in %s", who.text, area_name(theatre, from));
    else
        text_printf(out, "%s: retreat from %s to %s", who.text, area_name(theatre, from),
                    area_name(theatre, deed.to));
}

void marnon_order(const Scenario *scenario, const State *state, Action action, Text *out)
{
    const Theatre *theatre = theatre_of(scenario);
    const War *war = war_of(state);
    bool onward = action_deed(action).verb == DO_ONWARD;
    Deed deed = deed_in_full(war, action_deed(action));
    const char *from = area_name(theatre, deed.from);
    const char *to = area_name(theatre, deed.to);
    switch (deed.verb) {
    case DO_END:
        text_add(out, war->phase == WAR_RAISING ? "Raise no more figures" : "End the activations");
        break;
    case DO_FIRST:
    case DO_SECOND:
        text_printf(out, "Go %s this turn", deed.verb == DO_FIRST ? "first" : "second");
        break;
    case DO_MARCH:
        text_printf(out, "%s: %s from %s to %s", addressee(theatre, state->actor, deed.force).text,
                    onward ? "ride on" : "march", from, to);
        break;
    case DO_ATTACK:
        text_printf(out, "%s: %sattack %s from %s", addressee(theatre, state->actor, deed.force).text,
                    onward ? "ride on and " : "", to, from);
        break;
    case DO_FORTIFY:
        text_printf(out, "An Engineer Train: build stage %d of %d of the works at %s",
                    war->works[deed.to] + 1, theatre->rules.works, to);
        break;
    case DO_BRIDGE:
        text_printf(out, "An Engineer Train: bridge the river from %s to %s", from, to);
        break;
    case DO_RAISE:
        text_printf(out, "Place %s in %s", marnon_force_phrase(theatre, state->actor, deed.force).text, to);
        break;
    default:
        order_retreat(theatre, war, deed, out);
    }
}
