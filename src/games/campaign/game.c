/* The campaign's table: Marnon's, with a battle inside it. */
#include "games/marnon/game.h"
#include "games/campaign/ai/tactics.h"
#include "games/campaign/notation/header.h"
#include "games/campaign/notation/names.h"
#include "games/campaign/show/show.h"
#include "games/frontier/rules/outcome.h"
#include "games/marnon/generate/generate.h"
#include "games/marnon/notation/ground.h"
#include "games/marnon/rules/odds.h"
#include "games/marnon/rules/turn.h"

static void finish(Scenario *scenario, Problems *problems)
{
    marnon_finish(scenario, problems);
    campaign_finish_header((CampaignSetup *)scenario, problems);
}

static bool direct(const Scenario *scenario, State *state, Words *words, Events *events, Error *error)
{
    if (words_accept(words, "propose"))
        return campaign_propose(scenario, state, words, events, error);
    if (words_accept(words, "decline"))
        return campaign_decline(scenario, state, words, events, error);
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

static void lay_out(const Scenario *scenario, const State *state, const Journal *journal, Text *header)
{
    MapAttack attack = campaign_attack(scenario, state);
    field_lay_out(setup_in(scenario, state), &attack, journal, header);
}

static bool slow_to_lay_out(const Scenario *scenario)
{
    return campaign_of(setup_of(scenario))->terms_cache;
}

/* Of each kind, the divisions whose trays suffered most are the first to fall, and those in reserve the last.
 */
static void count_lost_trays(const MapAttack *attack, const Scenario *battle, const State *outcome, int part,
                             Journal *journal)
{
    int side = side_of_part(attack, part);
    for (int tray = 0; tray < frontier_tray_count(battle, NULL, side); tray++) {
        Division *division = tray_division(attack, journal, tray_place(attack, battle, part, tray));
        if (!division)
            continue;
        division->trays_lost += frontier_tray(battle, outcome, side, tray).fate == FATE_LOST;
        division->urgency = (uint8_t)(MOST_PICKED + 1 + division->trays_lost);
    }
}

static void conclude(const Scenario *scenario, State *state, const Scenario *battle, const State *outcome,
                     Events *events)
{
    MapAttack attack = campaign_attack(scenario, state);
    BattleResult result = field_result(setup_in(scenario, state), &attack, battle, outcome);
    for (int part = ATTACKERS; events && events->journal && part <= DEFENDERS; part++)
        count_lost_trays(&attack, battle, outcome, part, events->journal);
    campaign_settle(setup_in(scenario, state), (Position *)state, &result, events);
}

static const char help[] =
    "fight                     fight the declared attack out as a Frontier battle\n"
    "dice                      settle it by the dice\n"
    "survivors red 2inf 1cav blue none held red\n"
    "                          give its result from a real table; 'sheet' shows how to set it up\n";

static const char *const directives[] = {"umpire", "survivors", "propose", "decline", NULL};

const Game campaign_game = {
    .name = "campaign",
    .title = "Campaign",
    .round_name = "turn",
    .tactics = &campaign_tactics,
    .generator = &marnon_generator,
    .levers = &marnon_levers,
    .journal = &campaign_journal,

    .base = &marnon_game,
    .statements = campaign_statements,
    .options = campaign_options,
    .rule_sets = &marnon_rule_sets,
    .incidents = &marnon_incident_host,
    .scenario_size = sizeof(CampaignSetup),
    .prepare = marnon_prepare,
    .ground_statements = marnon_ground_statements,
    .contrast = marnon_contrast,
    .finish = finish,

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

    .describe = campaign_describe,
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
    .slow_to_lay_out = slow_to_lay_out,
    .sheet = campaign_sheet,
    .admit = campaign_admit,
    .conclude = conclude,
};
