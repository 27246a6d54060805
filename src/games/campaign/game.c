/* The campaign's table: Marnon's, with a battle inside it. */
#include "games/marnon/game.h"
#include "games/campaign/ai/tactics.h"
#include "games/campaign/show/show.h"
#include "games/frontier/rules/outcome.h"
#include "games/marnon/generate/generate.h"
#include "games/marnon/notation/ground.h"
#include "games/marnon/rules/odds.h"
#include "games/marnon/rules/turn.h"

static bool direct(const Scenario *scenario, State *state, Words *words, Events *events, Error *error)
{
    if (!words_accept(words, "survivors"))
        return marnon_direct(scenario, state, words, events, error);
    if (!campaign_check_offer(scenario, state, error))
        return false;
    MapAttack attack = campaign_attack(scenario, state);
    BattleResult result = {.on_table = true};
    if (!campaign_read_result(setup_in(scenario, state), &attack, words, &result, error))
        return false;
    campaign_settle(setup_in(scenario, state), (Position *)state, &result, events);
    return true;
}

static void lay_out(const Scenario *scenario, const State *state, Text *header)
{
    MapAttack attack = campaign_attack(scenario, state);
    field_lay_out(setup_in(scenario, state), &attack, header);
}

static void conclude(const Scenario *scenario, State *state, const Scenario *battle, const State *outcome,
                     Events *events)
{
    MapAttack attack = campaign_attack(scenario, state);
    BattleResult result = field_result(setup_in(scenario, state), &attack, battle, outcome);
    campaign_settle(setup_in(scenario, state), (Position *)state, &result, events);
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
    .incidents = &marnon_incident_host,
    .scenario_size = sizeof(Setup),
    .prepare = marnon_prepare,
    .ground_statements = marnon_ground_statements,
    .contrast = marnon_contrast,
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
    .direct = direct,
    .score = marnon_score,
    .invariants = campaign_invariants,

    .describe = marnon_describe,
    .view = campaign_view,
    .tell = campaign_tell,
    .prompt = campaign_prompt,
    .order = campaign_order,
    .odds = campaign_odds,
    .ask = campaign_ask,
    .draw = marnon_draw,
    .help = help,
    .kind_name = marnon_kind_name,
    .place_name = marnon_place_name,
    .place_title = marnon_place_title,

    .battle_game = &frontier_game,
    .lay_out = lay_out,
    .sheet = campaign_sheet,
    .admit = campaign_admit,
    .conclude = conclude,
};
