#include "games/marnon/rules/combat.h"

#include "games/marnon/rules/dice.h"
#include "games/marnon/rules/figures.h"
#include "games/marnon/rules/rules.h"
#include "games/marnon/show/report.h"

MapAttack marnon_attack(const Theatre *theatre, const War *war, int side, int from, int to, Force force)
{
    uint8_t refuges[MOST_BORDERS];
    Land land = war_land(theatre, war, to);
    Force defenders = war_force(war, to);
    return (MapAttack){
        .side = side,
        .from = from,
        .to = to,
        .force = {force, defenders},
        .dice = {dice_total(attack_dice(force, land)),
                 dice_total(defence_dice(defenders, land, force.troops))},
        .land = land,
        .bridged = area_border(&theatre->areas[from], to)->river != NO_RIVER,
        .cornered = find_refuges(theatre, war, enemy_of(side), to, from, refuges) == 0,
    };
}

MapAttack marnon_current_attack(const Theatre *theatre, const War *war)
{
    const Combat *combat = &war->combat;
    return marnon_attack(theatre, war, war->state.mover, combat->from, combat->to, combat->attackers);
}

void marnon_declare_attack(const Theatre *theatre, War *war, int from, int to, Force force, bool onward,
                           Events *events)
{
    war->combat = (Combat){.attackers = force,
                           .from = (uint8_t)from,
                           .to = (uint8_t)to,
                           .may_ride_on = !onward && force_mounted(force)};
    war->phase = WAR_ATTACK_ROLL;
    state_await_dice(&war->state, dice_total(attack_dice(force, war_land(theatre, war, to))));
    if (events)
        marnon_report_attack(theatre, war, onward, events);
}

static void enter_or_fall_back(const Theatre *theatre, War *war, Events *events)
{
    Combat combat = war->combat;
    bool taken = combat.attackers.troops && !war->troops[combat.to];
    if (events)
        marnon_report_outcome(theatre, war, taken, events);
    if (taken) {
        marnon_move(theatre, war, combat.from, combat.to, combat.attackers, events);
        if (combat.may_ride_on && force_mounted(combat.attackers))
            war->ride =
                (Ride){.force = combat.attackers, .from = combat.from, .at = combat.to, .fought = true};
    }
    war->combat = (Combat){0};
    war->phase = WAR_ACTIVATIONS;
    state_await_side(&war->state, war->state.mover);
}

/* The defenders settle all their retreats, and then the attackers do. */
static void await_retreats(const Theatre *theatre, War *war, Events *events)
{
    for (int part = DEFENDERS; part >= ATTACKERS; part--) {
        Blow blow = war->combat.suffered[part];
        if (blow.rout || blow.retreats) {
            war->combat.retiring = (uint8_t)part;
            war->phase = WAR_RETREAT;
            state_await_side(&war->state, combat_side(war, part));
            return;
        }
    }
    enter_or_fall_back(theatre, war, events);
}

/* Routed defenders with no refuge have nothing to decide, unless the rules let them stand. */
static void corner_defenders(const Theatre *theatre, War *war, Events *events)
{
    Blow *blow = &war->combat.suffered[DEFENDERS];
    uint8_t refuges[MOST_BORDERS];
    if (!blow->rout || combat_refuges(theatre, war, DEFENDERS, refuges))
        return;
    Force left = combat_force(war, DEFENDERS);
    *blow = blow_when_cornered(&theatre->rules, *blow, left);
    if (blow->rout)
        marnon_lose(theatre, war, war->combat.to, left, LOST_TRAPPED, events);
    blow->rout = false;
}

static void strike(const Theatre *theatre, War *war, Events *events)
{
    Combat *combat = &war->combat;
    combat->attackers.troops -= combat->suffered[ATTACKERS].losses;
    for (int part = DEFENDERS; part >= ATTACKERS; part--) {
        Force lost = {combat->suffered[part].losses, 0};
        marnon_lose(theatre, war, combat_area(war, part), lost, LOST_IN_COMBAT, events);
        combat->suffered[part].losses = 0;
    }
    corner_defenders(theatre, war, events);
    await_retreats(theatre, war, events);
}

void marnon_combat_roll(const Theatre *theatre, War *war, const uint8_t *faces, Events *events)
{
    Combat *combat = &war->combat;
    int target = war->phase == WAR_ATTACK_ROLL ? DEFENDERS : ATTACKERS;
    Tally tally = {0};
    for (int i = 0; i < war->state.dice; i++)
        tally.of[faces[i]]++;
    combat->suffered[target] = tally_blow(&theatre->rules, &tally, combat_force(war, target));
    if (events)
        marnon_report_dice(theatre, war, !target, faces, events);
    if (target == ATTACKERS) {
        strike(theatre, war, events);
        return;
    }
    Land land = war_land(theatre, war, combat->to);
    war->phase = WAR_DEFENCE_ROLL;
    state_await_dice(&war->state,
                     dice_total(defence_dice(combat_force(war, DEFENDERS), land, combat->attackers.troops)));
}

void marnon_settle_attack(const Theatre *theatre, War *war, Blow attackers, Blow defenders, Events *events)
{
    war->combat.suffered[ATTACKERS] = blow_fitted(attackers, combat_force(war, ATTACKERS));
    war->combat.suffered[DEFENDERS] = blow_fitted(defenders, combat_force(war, DEFENDERS));
    strike(theatre, war, events);
}

void marnon_give_ground(const Theatre *theatre, War *war, Deed deed, Events *events)
{
    Combat *combat = &war->combat;
    int part = combat->retiring;
    int area = combat_area(war, part);
    Blow *blow = &combat->suffered[part];
    Force going = blow->rout ? combat_force(war, part) : deed.force;
    if (deed.verb == DO_SURRENDER) {
        marnon_lose(theatre, war, area, going, LOST_BY_SURRENDER, events);
    } else {
        if (events)
            marnon_report_retreat(theatre, war, deed.to, going, events);
        if (deed.to != area)
            marnon_move(theatre, war, area, deed.to, going, events);
    }
    if (part == ATTACKERS)
        combat->attackers = force_without(combat->attackers, going);
    if (blow->rout)
        blow->rout = false;
    else
        blow->retreats--;
    await_retreats(theatre, war, events);
}
