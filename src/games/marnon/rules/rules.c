/* Judges any one deed, however ill-advised, by the first rule that it breaks. */
#include "games/marnon/rules/rules.h"

static Bar figures_bar(const War *war, int area, Force force)
{
    if (war->activations == 0)
        return BAR_NO_ACTIVATIONS;
    if (war->side[area] != war->state.mover || !force_includes(war_force(war, area), force))
        return BAR_NOT_THERE;
    if (!figures_fresh(war, area, force))
        return BAR_SPENT;
    return force_formation(force) ? NO_BAR : BAR_NO_FORMATION;
}

static Bar first_step_bar(const Theatre *theatre, const War *war, Deed deed)
{
    Bar bar = figures_bar(war, deed.from, deed.force);
    if (!bar)
        bar = crossing_bar(theatre, war, deed.from, deed.to);
    if (bar)
        return bar;
    bool enemy = war_has_troops(war, deed.to, enemy_of(war->state.mover));
    if (enemy != (deed.verb == DO_ATTACK))
        return enemy ? BAR_ENEMY_THERE : BAR_NO_ENEMY;
    return step_bar(theatre, war, deed.from, deed.to, deed.force, enemy);
}

static Bar second_step_bar(const Theatre *theatre, const War *war, int to)
{
    if (force_empty(war->ride.force))
        return BAR_NO_RIDE;
    Bar bar = crossing_bar(theatre, war, war->ride.at, to);
    return bar ? bar
               : onward_bar(theatre, &war->ride, to, war_has_troops(war, to, enemy_of(war->state.mover)));
}

static Bar fortify_bar(const Theatre *theatre, const War *war, int town)
{
    Bar bar = works_bar(theatre, war, town);
    return bar ? bar : figures_bar(war, town, one_figure(ENG));
}

static Bar bridge_bar(const Theatre *theatre, const War *war, int from, int to)
{
    const Border *border = area_border(&theatre->areas[from], to);
    if (!border || border->river == NO_RIVER)
        return BAR_NO_RIVER;
    return war_border_open(war, *border) ? BAR_BRIDGED : figures_bar(war, from, one_figure(ENG));
}

static Bar activation_bar(const Theatre *theatre, const War *war, Deed deed)
{
    switch (deed.verb) {
    case DO_END:
        return NO_BAR;
    case DO_MARCH:
    case DO_ATTACK:
        return first_step_bar(theatre, war, deed);
    case DO_ONWARD:
        return second_step_bar(theatre, war, deed.to);
    case DO_FORTIFY:
        return fortify_bar(theatre, war, deed.to);
    case DO_BRIDGE:
        return bridge_bar(theatre, war, deed.from, deed.to);
    default:
        return BAR_WRONG_PHASE;
    }
}

static Bar raise_bar(const Theatre *theatre, const War *war, Deed deed)
{
    int side = war->state.mover;
    Bar bar = depot_bar(theatre, war, side, deed.to);
    if (bar)
        return bar;
    if (force_formation(deed.force) != SINGLE_FIGURE)
        return BAR_ONE_FIGURE;
    if (deed.force.leaders)
        return war->leader_at[side][__builtin_ctz(deed.force.leaders)] == NO_AREA ? NO_BAR : BAR_NOT_LOST;
    return purchase_bar(theatre, war, side, troops_kind(deed.force.troops));
}

static Bar refuge_bar(const Theatre *theatre, const War *war, Deed deed)
{
    uint8_t refuges[MOST_BORDERS];
    int count = combat_refuges(theatre, war, war->combat.retiring, refuges);
    if (deed.verb == DO_SURRENDER)
        return count ? BAR_HAS_REFUGE : NO_BAR;
    for (int i = 0; i < count; i++)
        if (refuges[i] == deed.to)
            return NO_BAR;
    if (deed.to == war->combat.from || deed.to == war->combat.to)
        return BAR_THROUGH_THE_FIGHT;
    Bar bar = crossing_bar(theatre, war, combat_area(war, war->combat.retiring), deed.to);
    return bar ? bar : BAR_REFUGE_TAKEN;
}

static Bar retreat_bar(const Theatre *theatre, const War *war, Deed deed)
{
    int part = war->combat.retiring;
    Bar bar = refuge_bar(theatre, war, deed);
    if (bar)
        return bar;
    if (war->combat.suffered[part].rout)
        return force_empty(deed.force) ? NO_BAR : BAR_ROUT_IS_WHOLE;
    if (deed.force.leaders || troops_total(deed.force.troops) != 1)
        return BAR_ONE_TROOP;
    return troops_include(combat_force(war, part).troops, deed.force.troops) ? NO_BAR : BAR_NOT_IN_FIGHT;
}

Bar marnon_bar(const Theatre *theatre, const War *war, Deed deed)
{
    switch (war->phase) {
    case WAR_CHOOSING:
        return deed.verb == DO_FIRST || deed.verb == DO_SECOND ? NO_BAR : BAR_WRONG_PHASE;
    case WAR_ACTIVATIONS:
        return activation_bar(theatre, war, deed);
    case WAR_RETREAT:
        if (deed.verb != DO_RETREAT && deed.verb != DO_SURRENDER)
            return BAR_WRONG_PHASE;
        return retreat_bar(theatre, war, deed);
    case WAR_RAISING:
        if (deed.verb == DO_END)
            return NO_BAR;
        return deed.verb == DO_RAISE ? raise_bar(theatre, war, deed) : BAR_WRONG_PHASE;
    default:
        return BAR_WRONG_PHASE;
    }
}

bool marnon_may_ride_on(const Theatre *theatre, const War *war)
{
    const Area *area = &theatre->areas[war->ride.at];
    for (int i = 0; i < area->border_count && war->state.actor != NOBODY; i++)
        if (!second_step_bar(theatre, war, area->borders[i].to))
            return true;
    return false;
}
