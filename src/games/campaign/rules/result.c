/* Turns lost trays into lost figures. Rulebook: "Who holds the field" and "Back to the map". */
#include "games/campaign/rules/result.h"

#include <string.h>

#include "games/frontier/rules/outcome.h"

Casualties field_no_casualties(const Scenario *battle, int side)
{
    return (Casualties){.resolve =
                            frontier_tray_count(battle, NULL, side) - frontier_break_point(battle, side)};
}

void field_count_loss(Casualties *lost, const char *troop)
{
    int kind = tray_kind(troop);
    lost->total++;
    if (kind >= INF && kind < TROOP_KINDS)
        lost->trays[kind]++;
}

Casualties field_casualties(const Scenario *battle, const State *outcome, int side)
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
    BattleResult result = {.holder = holder == attack->side ? ATTACKERS : DEFENDERS};
    for (int part = ATTACKERS; part <= DEFENDERS; part++) {
        Troops force = attack->force[part].troops;
        int suffered = lost[part].total < lost[part].resolve ? lost[part].total : lost[part].resolve;
        int figures = terms_stake(attack, &odds, part) * suffered / lost[part].resolve;
        /* Somebody is left to hold the field. */
        if (part == result.holder && figures == troops_total(force))
            figures--;
        /* As with the dice, engineers are safe unless they count as foot or a double can destroy them. */
        if (!setup->rules.engineers_are_foot && !memchr(setup->rules.doubles + 1, ENG, 6))
            lost[part].trays[ENG] = 0;
        result.losses[part] = choose_losses(lost[part], force, figures);
    }
    result.routed = setup->rules.routs && lost[ATTACKERS].total >= lost[ATTACKERS].resolve &&
                    2 * lost[DEFENDERS].total <= lost[DEFENDERS].resolve && result.holder == DEFENDERS;
    return result;
}

BattleResult field_result(const Setup *setup, const MapAttack *attack, const Scenario *battle,
                          const State *outcome)
{
    Casualties lost[2];
    for (int part = ATTACKERS; part <= DEFENDERS; part++)
        lost[part] = field_casualties(battle, outcome, side_of_part(attack, part));
    return field_reckon(setup, attack, lost, outcome->result);
}
