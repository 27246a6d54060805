/* The published figures and doubles, and what each option means. Rulebook: "Combat" and "Options". */
#include "games/marnon/rules/options.h"
#include "games/marnon/rules/setup.h"

const HouseRules marnon_published_rules = {
    .cost = {1, 2, 2, 3},
    .attack = {1, 1, 2, 0},
    .defence = {1, 1, 2, 1},
    .land_dice = {[LAND_TOWN] = 2, [LAND_FORTRESS] = 4},
    .doubles = {DOUBLE_NOTHING, ART, DOUBLE_NOTHING, CAV, INF, INF, DOUBLE_RETREAT},
};

const OptionRule marnon_options[] = {
    [OPTION_MOUNTAINS] =
        {"mountains",
         "Mountains bar a second step (slow), do not (plain), or bar it and make any step from "
         "or to them cost two activations (toll).",
         {"slow", "plain", "toll"},
         {"Mountains bar a second step.", "Mountains do not slow a march.",
          "A step to or from mountains costs two activations, and bars a second."}},
    [OPTION_ROUT] =
        {"rout",
         "Three sixes rout a whole force (yes), or each double 6 only makes one figure retreat (no).",
         {"yes", "no"},
         {"Three sixes rout a whole force.", "Nobody is routed: each double 6 makes one figure retreat."}},
    [OPTION_ENGINEERS] =
        {"engineers",
         "No double destroys an engineer (safe), or a double 4 or 5 does once no infantry is "
         "left (foot).",
         {"safe", "foot"},
         {"No double destroys an engineer.",
          "A double 4 or 5 destroys an engineer once no infantry is left."}},
    [OPTION_TRAPPED] = {"trapped",
                        "A routed force with no refuge is lost whole (surrender), or stays and gives up one "
                        "figure (stand).",
                        {"surrender", "stand"},
                        {"A routed force with no refuge surrenders.",
                         "A routed force with no refuge stands, and loses one figure."}},
    [OPTION_SAVINGS] = {"savings",
                        "Unspent funds are kept (yes), or lost when raising ends (no).",
                        {"yes", "no"},
                        {"Unspent funds are kept.", "Unspent funds are lost."}},
    [OPTION_WORKS] = {"works",
                      "The stages of works that make a town a fortress.",
                      {"3", "1", "2", "4", "5", "6", "7", "8", "9"},
                      {"A town becomes a fortress at stage # of its works."}},
    [OPTION_RETREATS] =
        {"retreats",
         "A defending figure with no refuge beside it surrenders (adjacent), or goes to the nearest area "
         "with no enemy troops (nearest).",
         {"adjacent", "nearest"},
         {"A figure retreats only to an adjacent area.",
          "A defending figure with no refuge beside it retreats to the nearest area with no enemy troops."}},
    {0},
};

static Word chosen(const Scenario *scenario, int option)
{
    return word_of(marnon_options[option].values[scenario->option[option]]);
}

void marnon_take_options(const Scenario *scenario, HouseRules *rules)
{
    rules->mountains_bar_second_step = !word_is(chosen(scenario, OPTION_MOUNTAINS), "plain");
    rules->mountain_toll = word_is(chosen(scenario, OPTION_MOUNTAINS), "toll");
    rules->routs = word_is(chosen(scenario, OPTION_ROUT), "yes");
    rules->engineers_are_foot = word_is(chosen(scenario, OPTION_ENGINEERS), "foot");
    rules->trapped_stand = word_is(chosen(scenario, OPTION_TRAPPED), "stand");
    rules->savings = word_is(chosen(scenario, OPTION_SAVINGS), "yes");
    rules->nearest_retreats = word_is(chosen(scenario, OPTION_RETREATS), "nearest");
    word_number(chosen(scenario, OPTION_WORKS), &rules->works);
}
