/* Fills in the opponents' tables, once for each scenario. */
#include "games/marnon/ai/tables.h"

#include <string.h>

#include "games/marnon/ai/roads.h"
#include "games/marnon/rules/decision.h"
#include "games/marnon/rules/odds.h"

/* Defenders may throw more than any corps does. */
enum { FEWEST_EXACT_DICE = 13 };
/* Those for which the veteran's parameters were found. */
static const float USUAL_ACTIVATIONS = 3.5F;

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
        tables->harm[dice][mix] = (Harm){(float)cleared, (float)losses};
    }
    double pushed = 0;
    for (int i = 0; i < cast.count; i++)
        pushed += cast.outcomes[i].blow.rout || cast.outcomes[i].blow.retreats ? cast.outcomes[i].chance : 0;
    tables->pushed[dice] = (float)pushed;
}

/* By the chance of clearing a small garrison; or by the dice alone, under rules that hardly let it be done.
 */
static void tabulate_power(MapTables *tables)
{
    int garrison = mix_index(TROOPS(1, 0, 1, 0)), most = tables->corps_dice;
    float full = tables->harm[most][garrison].cleared;
    for (int dice = 0; dice <= most; dice++)
        tables->power[dice] = full > 0.02F ? tables->harm[dice][garrison].cleared / full
                                           : (float)(dice * dice) / (float)(most * most);
}

static void tabulate_combat(MapTables *tables, const HouseRules *rules)
{
    int army = dice_total(attack_dice(rules, (Force){FULL_ARMY_CORPS, 1}, LAND_OPEN));
    int horse = dice_total(attack_dice(rules, (Force){FULL_CAVALRY_CORPS, 1}, LAND_OPEN));
    tables->rules = rules;
    tables->corps_dice = army > horse ? army : horse;
    tables->exact_dice = tables->corps_dice > FEWEST_EXACT_DICE ? tables->corps_dice : FEWEST_EXACT_DICE;
    for (int dice = 0; dice <= tables->exact_dice; dice++)
        tabulate_dice(tables, rules, dice);
    for (int dice = 1; dice <= TABULATED_DICE; dice++)
        tables->routed[dice] = (float)marnon_throw_odds(rules, dice, one_leader(0), false).routed;
    tabulate_power(tables);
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
    tabulate_combat(tables, &setup->rules);
    tables->mean_die = (float)diced_number_mean((DicedNumber){.dice = 1, .sides = 6});
    for (int side = RED; side <= BLUE; side++)
        tables->activations[side] =
            (float)diced_number_mean(setup->armies[side].activations) / USUAL_ACTIVATIONS;

    int points = 0;
    int scoring = 0;
    for (int i = 0; i < setup->area_count; i++) {
        points += setup->areas[i].points;
        scoring += setup->areas[i].points > 0;
    }
    tables->mean_points = scoring ? (float)points / (float)scoring : 1;
    tables->all_points = (float)points;
    return tables;
}
