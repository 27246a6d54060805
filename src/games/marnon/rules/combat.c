/* Throws the dice, takes the losses, awaits the retreats and enters. Rulebook: "Combat" and "Retreat". */
#include "games/marnon/rules/combat.h"

#include "games/marnon/rules/dice.h"
#include "games/marnon/rules/figures.h"
#include "games/marnon/rules/legal.h"

MapAttack marnon_attack(const Setup *setup, const Position *position, int side, int from, int to, Force force)
{
    uint8_t refuges[MOST_BORDERS];
    Land land = land_of(setup, position, to);
    Force defenders = force_in(position, to);
    bool neutral = has_neutrals(position, to);
    return (MapAttack){
        .side = side,
        .from = from,
        .to = to,
        .force = {force, defenders},
        .dice = {dice_total(attack_dice(&setup->rules, force, land)),
                 dice_total(defence_dice(&setup->rules, defenders, land, force.troops))},
        .land = land,
        .bridged = area_border(&setup->areas[from], to)->river != NO_RIVER,
        .cornered = neutral || find_refuges(setup, position, enemy_of(side), to, from, refuges) == 0,
        .neutral = neutral,
        .by_sea = crossing_between(setup, from, to) >= 0,
    };
}

MapAttack marnon_current_attack(const Setup *setup, const Position *position)
{
    const Combat *combat = &position->combat;
    return marnon_attack(setup, position, position->state.mover, combat->from, combat->to, combat->attackers);
}

void marnon_declare_attack(const Setup *setup, Position *position, int from, int to, Force force, bool onward,
                           Events *events)
{
    position->combat = (Combat){.attackers = force,
                                .from = (uint8_t)from,
                                .to = (uint8_t)to,
                                .may_ride_on = !onward && force_mounted(force)};
    position->phase = PHASE_ATTACK_ROLL;
    state_await_dice(&position->state,
                     dice_total(attack_dice(&setup->rules, force, land_of(setup, position, to))));
    emit(events, setup, position, EVENT_ATTACK, .side = position->state.mover, .onward = onward);
}

static void enter_or_fall_back(const Setup *setup, Position *position, Events *events)
{
    Combat combat = position->combat;
    bool taken = combat.attackers.troops && !position->troops[combat.to];
    emit(events, setup, position, taken ? EVENT_ENTER : EVENT_REPULSE, .side = position->state.mover);
    if (taken) {
        marnon_move(setup, position, combat.from, combat.to, combat.attackers, events);
        if (combat.may_ride_on && force_mounted(combat.attackers))
            position->ride =
                (Ride){.force = combat.attackers, .from = combat.from, .at = combat.to, .fought = true};
    }
    position->combat = (Combat){0};
    position->phase = PHASE_ACTIVATIONS;
    state_await_side(&position->state, position->state.mover);
}

/* The defenders settle all their retreats, and then the attackers do. */
static void await_retreats(const Setup *setup, Position *position, Events *events)
{
    for (int part = DEFENDERS; part >= ATTACKERS; part--) {
        Blow blow = position->combat.suffered[part];
        if (blow.rout || blow.retreats) {
            position->combat.retiring = (uint8_t)part;
            position->phase = PHASE_RETREAT;
            state_await_side(&position->state, combat_side(position, part));
            return;
        }
    }
    enter_or_fall_back(setup, position, events);
}

/* Routed defenders with no refuge have nothing to decide, unless the rules let them stand. */
static void corner_defenders(const Setup *setup, Position *position, Events *events)
{
    Blow *blow = &position->combat.suffered[DEFENDERS];
    uint8_t refuges[MOST_AREAS];
    if (!blow->rout ||
        (!has_neutrals(position, position->combat.to) && combat_refuges(setup, position, DEFENDERS, refuges)))
        return;
    position->combat.trapped = true;
    Force left = combat_force(position, DEFENDERS);
    *blow = blow_when_cornered(&setup->rules, *blow, left);
    if (blow->rout)
        marnon_lose(setup, position, position->combat.to, left, LOST_TRAPPED, events);
    blow->rout = false;
}

/* Neutrals never move, and nobody decides for them: for each retreat, their cheapest figure surrenders. */
static void surrender_neutrals(const Setup *setup, Position *position, Events *events)
{
    Blow *blow = &position->combat.suffered[DEFENDERS];
    Troops left = position->troops[position->combat.to];
    for (; blow->retreats; blow->retreats--) {
        int cheapest = troops_kind(left);
        for (int kind = cheapest + 1; kind < TROOP_KINDS; kind++)
            if (troops_count(left, kind) &&
                kind_cost(&setup->rules, kind) < kind_cost(&setup->rules, cheapest))
                cheapest = kind;
        left -= troops_of(cheapest, 1);
    }
    Force lost = {position->troops[position->combat.to] - left, 0};
    marnon_lose(setup, position, position->combat.to, lost, LOST_BY_SURRENDER, events);
}

static void strike(const Setup *setup, Position *position, Events *events)
{
    Combat *combat = &position->combat;
    combat->attackers.troops -= combat->suffered[ATTACKERS].losses;
    for (int part = DEFENDERS; part >= ATTACKERS; part--) {
        Force lost = {combat->suffered[part].losses, 0};
        marnon_lose(setup, position, combat_area(position, part), lost, LOST_IN_COMBAT, events);
        combat->suffered[part].losses = 0;
    }
    corner_defenders(setup, position, events);
    if (has_neutrals(position, combat->to))
        surrender_neutrals(setup, position, events);
    await_retreats(setup, position, events);
}

void marnon_combat_roll(const Setup *setup, Position *position, const uint8_t *faces, Events *events)
{
    Combat *combat = &position->combat;
    int target = position->phase == PHASE_ATTACK_ROLL ? DEFENDERS : ATTACKERS;
    FaceCounts tally = {0};
    for (int i = 0; i < position->state.dice; i++)
        tally.of[faces[i]]++;
    combat->suffered[target] = blow_of(&setup->rules, &tally, combat_force(position, target));
    emit(events, setup, position, EVENT_DICE, .side = position->side[combat_area(position, !target)],
         .faces = faces);
    int answer =
        target == ATTACKERS
            ? 0
            : dice_total(defence_dice(&setup->rules, combat_force(position, DEFENDERS),
                                      land_of(setup, position, combat->to), combat->attackers.troops));
    if (answer == 0) {
        strike(setup, position, events);
        return;
    }
    position->phase = PHASE_DEFENCE_ROLL;
    state_await_dice(&position->state, answer);
}

void marnon_settle_attack(const Setup *setup, Position *position, Blow attackers, Blow defenders,
                          Events *events)
{
    position->combat.suffered[ATTACKERS] = blow_fitted(attackers, combat_force(position, ATTACKERS));
    position->combat.suffered[DEFENDERS] = blow_fitted(defenders, combat_force(position, DEFENDERS));
    strike(setup, position, events);
}

void marnon_give_ground(const Setup *setup, Position *position, Decision decision, Events *events)
{
    Combat *combat = &position->combat;
    int part = combat->retiring;
    int area = combat_area(position, part);
    Blow *blow = &combat->suffered[part];
    Force going = blow->rout ? combat_force(position, part) : decision.force;
    if (decision.verb == DO_SURRENDER) {
        marnon_lose(setup, position, area, going, LOST_BY_SURRENDER, events);
    } else {
        emit(events, setup, position, EVENT_RETREAT, .side = position->state.actor, .from = area,
             .to = decision.to, .force = going);
        if (decision.to != area)
            marnon_move(setup, position, area, decision.to, going, events);
    }
    if (part == ATTACKERS)
        combat->attackers = force_without(combat->attackers, going);
    if (blow->rout)
        blow->rout = false;
    else
        blow->retreats--;
    await_retreats(setup, position, events);
}
