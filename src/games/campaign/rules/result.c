/* From the field back to the map. */
#include "games/campaign/rules/result.h"
#include "games/frontier/rules/outcome.h"
#include "games/marnon/show/phrases.h"
#include "games/marnon/show/show.h"

bool field_admit(const Setup *setup, const MapAttack *attack, const Scenario *battle, Error *error)
{
    for (int part = ATTACKERS; part <= DEFENDERS; part++) {
        int side = side_of_part(attack, part);
        Force force = attack->force[part];
        int trays[TROOP_KINDS + 1] = {0};
        for (int number = 0; number < frontier_tray_count(battle, NULL, side); number++) {
            const char *troop = frontier_tray(battle, NULL, side, number).troop;
            int kind = muster_kind(troop);
            int figures = kind < 0         ? 0
                          : kind == LEADER ? __builtin_popcount(force.leaders)
                                           : troops_count(force.troops, kind);
            if (!figures || ++trays[kind] > figures * trays_of_a_figure(kind))
                return refuse(error, "this battle gives %s more %s than its force on the map, %s, can field",
                              army_name(setup, side), troop, marnon_force_phrase(setup, side, force).text);
        }
    }
    return true;
}

Casualties field_no_casualties(const Scenario *battle, int side)
{
    return (Casualties){.resolve =
                            frontier_tray_count(battle, NULL, side) - frontier_break_point(battle, side)};
}

void field_count_loss(Casualties *lost, const char *troop)
{
    int kind = muster_kind(troop);
    lost->total++;
    if (kind >= INF && kind < TROOP_KINDS)
        lost->trays[kind]++;
}

static Casualties count_casualties(const Scenario *battle, const State *outcome, int side)
{
    Casualties lost = field_no_casualties(battle, side);
    for (int number = 0; number < frontier_tray_count(battle, outcome, side); number++) {
        Tray tray = frontier_tray(battle, outcome, side, number);
        if (tray.fate == FATE_LOST && !tray.added)
            field_count_loss(&lost, tray.troop);
    }
    return lost;
}

/* The figures lost are those whose trays suffered most. A kind that lost no tray loses no figure. */
static Troops choose_losses(Casualties lost, Troops force, int figures)
{
    Troops losses = 0;
    for (; figures > 0; figures--) {
        int worst = -1;
        for (int kind = INF; kind < TROOP_KINDS; kind++)
            if (lost.trays[kind] > 0 && troops_count(force - losses, kind) &&
                (worst < 0 || lost.trays[kind] > lost.trays[worst]))
                worst = kind;
        if (worst < 0)
            break;
        losses += troops_of(worst, 1);
        lost.trays[worst] -= 1;
    }
    return losses;
}

BattleResult field_reckon(const Setup *setup, const MapAttack *attack, Casualties lost[2], int holder)
{
    MapOdds odds = marnon_attack_odds(setup, attack);
    BattleResult verdict = {.holder = holder == attack->side ? ATTACKERS : DEFENDERS};
    for (int part = ATTACKERS; part <= DEFENDERS; part++) {
        Troops force = attack->force[part].troops;
        int suffered = lost[part].total < lost[part].resolve ? lost[part].total : lost[part].resolve;
        int figures = terms_stake(attack, &odds, part) * suffered / lost[part].resolve;
        /* Somebody is left to hold the field. */
        if (part == verdict.holder && figures == troops_total(force))
            figures--;
        /* As with the dice, engineers are safe unless they count as foot. */
        if (!setup->rules.engineers_are_foot)
            lost[part].trays[ENG] = 0;
        verdict.losses[part] = choose_losses(lost[part], force, figures);
    }
    verdict.routed = setup->rules.routs && lost[ATTACKERS].total >= lost[ATTACKERS].resolve &&
                     2 * lost[DEFENDERS].total <= lost[DEFENDERS].resolve && verdict.holder == DEFENDERS;
    return verdict;
}

BattleResult field_verdict(const Setup *setup, const MapAttack *attack, const Scenario *battle,
                           const State *outcome)
{
    Casualties lost[2];
    for (int part = ATTACKERS; part <= DEFENDERS; part++)
        lost[part] = count_casualties(battle, outcome, side_of_part(attack, part));
    return field_reckon(setup, attack, lost, outcome->result);
}

static void tell_verdict(const Setup *setup, const MapAttack *attack, const BattleResult *verdict,
                         const char *how, Events *events)
{
    int holder = side_of_part(attack, verdict->holder);
    Text title = {0};
    field_write_title(setup, attack, &title);
    Json *json = event_begin(events, "battleEnds", holder, "%s is over: %s %s.", text_string(&title),
                             army_name(setup, holder),
                             verdict->holder == ATTACKERS ? "carries the field"
                             : verdict->routed            ? "holds the field, and the attackers are routed"
                                                          : "holds the field");
    put_text(json, "title", &title);
    put_string(json, "how", how);
    put_bool(json, "routed", verdict->routed);
    marnon_put_attack(json, setup, attack);
    marnon_put_troops(json, "attackerLosses", verdict->losses[ATTACKERS]);
    marnon_put_troops(json, "defenderLosses", verdict->losses[DEFENDERS]);
    event_end(events);
}

void field_settle(const Setup *setup, Position *position, const BattleResult *verdict, const char *how,
                  Events *events)
{
    MapAttack attack = marnon_current_attack(setup, position);
    if (events_told(events))
        tell_verdict(setup, &attack, verdict, how, events);
    Blow attackers = {.losses = verdict->losses[ATTACKERS], .rout = verdict->routed};
    Blow defenders = {.losses = verdict->losses[DEFENDERS], .rout = verdict->holder == ATTACKERS};
    marnon_settle_attack(setup, position, attackers, defenders, events);
}
