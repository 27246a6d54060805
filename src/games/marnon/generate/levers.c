/* Proposes small changes to a war's forces, funds and objectives. */
#include "games/marnon/generate/generate.h"

#include <stdlib.h>

#include "games/marnon/show/show.h"

static const char *name_of(const Setup *setup, const Area *area)
{
    return area_name(setup, (int)(area - setup->areas));
}

/* Where the side has most troops, among the areas that hold `needed`. NULL if none does. */
static const Area *strongest_area(const Setup *setup, int side, Troops needed)
{
    const Area *best = NULL;
    for (const Area *area = setup->areas; area < setup->areas + setup->area_count; area++)
        if (area->side == side && troops_include(area->force.troops, needed) &&
            (!best || troops_total(area->force.troops) > troops_total(best->force.troops)))
            best = area;
    return best;
}

/* Several `place` statements add up, so one for the whole force replaces them all. */
static void propose_figure(const Setup *setup, int side, int kind, bool more, Proposer *proposer)
{
    Troops one = troops_of(kind, 1);
    const Area *area = strongest_area(setup, side, more ? 0 : one);
    if (!area)
        return;
    Force force = area->force;
    force.troops = more ? force.troops + one : force.troops - one;
    text_printf(&proposer->label, "%s: one %s", setup->scenario.side_name[side], more ? "more " : "");
    setup->scenario.game->kind_name(&setup->scenario, kind, &proposer->label);
    text_printf(&proposer->label, "%s, at %s", more ? "" : " fewer", name_of(setup, area));
    text_printf(&proposer->remove, "place %s %s\n", side_word(side), area->id);
    if (!force_empty(force)) {
        text_printf(&proposer->add, "place %s %s ", side_word(side), area->id);
        marnon_write_force(setup, side, force, &proposer->add);
    }
    proposer_offer(proposer, LEVER_FORCE, more ? side : enemy_of(side), kind == INF ? 2 : 3);
}

static void propose_money(const Setup *setup, int side, Proposer *proposer)
{
    static const int sums[] = {-5, -2, 2, 5};
    const Scenario *scenario = &setup->scenario;
    const Army *army = &setup->armies[side];
    for (int i = 0; i < COUNT_OF(sums); i++) {
        int funds = army->funds + sums[i];
        if (funds < 0 || funds > MOST_FUNDS)
            continue;
        text_printf(&proposer->label, "%s: %d CU at the start, not %d", scenario->side_name[side], funds,
                    army->funds);
        proposer_renumber(proposer, scenario, side == RED ? "funds red" : "funds blue", funds, "");
        proposer_offer(proposer, LEVER_FUNDS, sums[i] > 0 ? side : enemy_of(side), abs(sums[i]) / 2);
    }
    for (int dice = army->income - 1; dice <= army->income + 1; dice += 2) {
        if (dice < 0 || dice > MOST_INCOME)
            continue;
        text_printf(&proposer->label, "%s: %d %s for funds, not %d", scenario->side_name[side], dice,
                    dice_word(dice), army->income);
        proposer_renumber(proposer, scenario, side == RED ? "income red" : "income blue", dice, "");
        proposer_offer(proposer, LEVER_FUNDS, dice > army->income ? side : enemy_of(side), 5);
    }
}

static void propose_worth(const Setup *setup, const Area *area, Proposer *proposer)
{
    Text start = {0};
    text_printf(&start, "objective %s", area->id);
    proposer->failed |= start.failed;
    for (int points = area->points - 1; points <= area->points + 1 && points <= MOST_POINTS; points += 2) {
        text_printf(&proposer->label, "Holding %s is worth %d, not %d", name_of(setup, area), points,
                    area->points);
        proposer_renumber(proposer, &setup->scenario, text_string(&start), points, "");
        /* Its holder is the likelier to have it at the end. */
        int gainer = area->holder == NOBODY || points > area->points ? area->holder : enemy_of(area->holder);
        proposer_offer(proposer, LEVER_OBJECTIVE, gainer, 1);
    }
    text_free(&start);
}

static bool propose(const Scenario *scenario, LeverVisitor *visit, void *context)
{
    const Setup *setup = setup_of(scenario);
    Proposer proposer = {.visit = visit, .context = context};
    for (int side = RED; side <= BLUE; side++) {
        for (int kind = 0; kind < TROOP_KINDS; kind++) {
            propose_figure(setup, side, kind, true, &proposer);
            propose_figure(setup, side, kind, false, &proposer);
        }
        propose_money(setup, side, &proposer);
    }
    for (int i = 0; i < setup->area_count; i++)
        if (setup->areas[i].points > 0)
            propose_worth(setup, &setup->areas[i], &proposer);
    return proposer_close(&proposer);
}

const Levers marnon_levers = {.propose = propose, .numbers = marnon_rule_numbers};
