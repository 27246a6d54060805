/* Fills in the opponents' tables, once for each scenario. */
#include "games/marnon/ai/tables.h"

#include <string.h>

#include "games/marnon/ai/roads.h"
#include "games/marnon/rules/odds.h"

static Troops mix_troops(int index)
{
    return TROOPS(index / 18, index / 6 % 3, index / 2 % 3, index % 2);
}

/* Rolls that differ in effect on any part of a full corps differ on the whole, so one count serves all. */
static void tabulate_dice(MapTables *tables, const HouseRules *rules, int dice)
{
    RollOutcomes cast;
    marnon_count_outcomes(&cast, rules, dice, (Force){FULL_ARMY_CORPS, 1});
    for (int mix = 0; mix < CORPS_MIXES; mix++) {
        Force target = {mix_troops(mix), 1};
        double cleared = 0;
        double losses = 0;
        for (int i = 0; i < cast.count; i++) {
            Blow blow = blow_of(rules, &cast.outcomes[i].tally, target);
            cleared += blow_clears(blow, target) * cast.outcomes[i].chance;
            losses += troops_cost(rules, blow.losses) * cast.outcomes[i].chance;
        }
        tables->harm[mix][dice] = (Harm){(float)cleared, (float)losses};
    }
}

static void tabulate_sixes(MapTables *tables, const HouseRules *rules)
{
    double exactly[ROUT_SIXES] = {1};
    for (int dice = 1; dice <= TABULATED_DICE; dice++) {
        for (int sixes = ROUT_SIXES - 1; sixes >= 0; sixes--)
            exactly[sixes] = (5 * exactly[sixes] + (sixes ? exactly[sixes - 1] : 0)) / 6;
        tables->pushed[dice] = (float)(1 - exactly[0] - exactly[1]);
        tables->routed[dice] = rules->routs ? (float)(1 - exactly[0] - exactly[1] - exactly[2]) : 0;
    }
}

static void tabulate_steps(const Setup *setup, uint8_t *steps)
{
    for (int from = 0; from < setup->area_count; from++, steps += setup->area_count) {
        memset(steps, OUT_OF_REACH, (size_t)setup->area_count);
        steps[from] = 0;
        marnon_count_steps(setup, NULL, steps);
    }
}

const MapTables *marnon_build_tables(Setup *setup)
{
    MapTables *tables = scenario_allocate(&setup->scenario, sizeof *tables);
    uint8_t *steps =
        scenario_allocate(&setup->scenario, (size_t)setup->area_count * (size_t)setup->area_count);
    if (!tables || !steps)
        return NULL;
    tabulate_steps(setup, steps);
    tables->steps = steps;
    tables->rules = &setup->rules;
    for (int dice = 0; dice <= CORPS_DICE; dice++)
        tabulate_dice(tables, &setup->rules, dice);
    tabulate_sixes(tables, &setup->rules);

    const Harm *on_garrison = tables->harm[mix_index(TROOPS(1, 0, 1, 0))];
    for (int dice = 0; dice <= CORPS_DICE; dice++)
        tables->power[dice] =
            on_garrison[dice].cleared == 0 ? 0 : on_garrison[dice].cleared / on_garrison[CORPS_DICE].cleared;

    int points = 0;
    int scoring = 0;
    for (int i = 0; i < setup->area_count; i++) {
        points += setup->areas[i].points;
        scoring += setup->areas[i].points > 0;
    }
    tables->mean_points = scoring ? (float)points / (float)scoring : 1;
    return tables;
}
