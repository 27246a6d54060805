/* The campaign's table. */
#include "games/campaign/rules/offer.h"
#include "games/frontier/rules/outcome.h"
#include "games/marnon/generate/generate.h"
#include "games/marnon/generate/levers.h"
#include "games/marnon/rules/turn.h"
#include "games/marnon/show/show.h"

static void lay_out(const Scenario *scenario, const State *state, Text *header)
{
    MapAttack attack = campaign_attack(scenario, state);
    field_lay_out(setup_of(scenario), &attack, header);
}

static bool admit(const Scenario *scenario, const State *state, const Scenario *battle, Error *error)
{
    MapAttack attack = campaign_attack(scenario, state);
    return field_admit(setup_of(scenario), &attack, battle, error);
}

static void conclude(const Scenario *scenario, State *state, const Scenario *battle, const State *outcome,
                     Events *events)
{
    MapAttack attack = campaign_attack(scenario, state);
    BattleResult verdict = field_verdict(setup_of(scenario), &attack, battle, outcome);
    field_settle(setup_of(scenario), (Position *)state, &verdict, "fought", events);
}

static bool kind_name(const Scenario *scenario, int kind, Text *out)
{
    return marnon_game.kind_name(scenario, kind, out);
}

static bool place_name(const Scenario *scenario, int place, Text *out)
{
    return marnon_game.place_name(scenario, place, out);
}

static const char help[] =
    "fight                     fight the declared attack out as a Frontier battle\n"
    "dice                      settle it by the dice\n"
    "survivors red 2inf 1cav blue none held red\n"
    "                          give its result from a real table; 'sheet' shows how to set it up\n";

static const char *const directives[] = {"umpire", "survivors", NULL};

const Game campaign_game = {
    .name = "campaign",
    .title = "Campaign",
    .round_name = "turn",
    .tactics = &campaign_tactics,
    .generator = &marnon_generator,
    .levers = &marnon_levers,

    .base = &marnon_game,
    .options = campaign_options,
    .scenario_size = sizeof(Setup),
    .prepare = marnon_prepare,
    .finish = marnon_finish,

    .start = marnon_start,
    .list = campaign_list,
    .pick = campaign_pick,
    .parse = campaign_parse,
    .check = campaign_check,
    .apply = campaign_apply,
    .format = campaign_format,
    .roll = marnon_roll,
    .chances = marnon_chances,
    .thrower = marnon_thrower,
    .directives = directives,
    .direct = campaign_direct,
    .score = marnon_score,
    .invariants = campaign_invariants,

    .describe = marnon_describe,
    .view = campaign_view,
    .prompt = campaign_prompt,
    .order = campaign_order,
    .odds = campaign_odds,
    .ask = campaign_ask,
    .draw = marnon_draw,
    .help = help,
    .kind_name = kind_name,
    .place_name = place_name,

    .battle_game = &frontier_game,
    .lay_out = lay_out,
    .sheet = campaign_sheet,
    .admit = admit,
    .conclude = conclude,
};
