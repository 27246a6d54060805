/* Marnon's table. */
#include "games/marnon/ai/tactics.h"
#include "games/marnon/generate/generate.h"
#include "games/marnon/generate/levers.h"
#include "games/marnon/notation/notation.h"
#include "games/marnon/rules/turn.h"
#include "games/marnon/show/calculators.h"
#include "games/marnon/show/phrases.h"
#include "games/marnon/show/show.h"

static bool kind_name(const Scenario *scenario, int kind, Text *out)
{
    static const char *const names[] = {"infantry", "cavalry", "artillery", "engineer", "leader"};
    (void)scenario;
    if (kind < 0 || kind > LEADER)
        return false;
    text_add(out, names[kind]);
    return true;
}

static bool place_name(const Scenario *scenario, int place, Text *out)
{
    if (place < 0 || place >= setup_of(scenario)->area_count)
        return false;
    text_add(out, setup_of(scenario)->areas[place].id);
    return true;
}

static const char help[] =
    "first, second             choose the order of play\n"
    "march FROM TO FORCE       FORCE is one figure, or a leader and his corps: II 3inf 1cav 2art 1eng\n"
    "attack FROM TO FORCE      against an adjacent area with enemy troops\n"
    "onward TO                 a mounted force's second step, straight after its first\n"
    "fortify TOWN              an engineer adds a stage of works\n"
    "bridge FROM TO            an engineer bridges a river\n"
    "retreat REFUGE 1inf       one figure retreats; after a rout, name only the refuge\n"
    "surrender 1inf            give up a figure that has no refuge\n"
    "raise TOWN 1inf           or 1cav, 1art, 1eng, or a lost leader's name\n"
    "end                       finish activating, or raising\n"
    "umpire place SIDE AREA FORCE, umpire remove AREA FORCE\n"
    "umpire funds SIDE N, umpire holder AREA SIDE|nobody\n";

static const char *const directives[] = {"umpire", NULL};

const Game marnon_game = {
    .name = "marnon",
    .title = "Marnon",
    .round_name = "turn",
    .tactics = &marnon_tactics,
    .generator = &marnon_generator,
    .calculators = marnon_calculators,
    .levers = &marnon_levers,

    .statements = marnon_statements,
    .options = marnon_options,
    .scenario_size = sizeof(Setup),
    .prepare = marnon_prepare,
    .finish = marnon_finish,

    .start = marnon_start,
    .list = marnon_list,
    .pick = marnon_pick,
    .parse = marnon_parse,
    .check = marnon_check,
    .apply = marnon_apply,
    .format = marnon_format,
    .roll = marnon_roll,
    .chances = marnon_chances,
    .thrower = marnon_thrower,
    .directives = directives,
    .direct = marnon_direct,
    .score = marnon_score,
    .invariants = marnon_invariants,

    .describe = marnon_describe,
    .view = marnon_view,
    .prompt = marnon_prompt,
    .order = marnon_order,
    .odds = marnon_odds,
    .ask = marnon_ask,
    .draw = marnon_draw,
    .help = help,
    .kind_name = kind_name,
    .place_name = place_name,
};
