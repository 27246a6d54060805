/* What the campaign adds to Marnon's views and words. web/src/games/campaign/types.ts gives the shapes. */
#include "games/campaign/show/show.h"
#include "games/marnon/rules/turn.h"

static void put_offer(const Scenario *scenario, const State *state, Json *json)
{
    MapAttack attack = campaign_attack(scenario, state);
    Text title = {0};
    field_write_title(setup_of(scenario), &attack, &title);
    put_object(json, "offer");
    put_text(json, "title", &title);
    put_bool(json, "byTrial", field_needs_trials(setup_of(scenario), &attack));
    marnon_show_odds(setup_of(scenario), &attack, json, NULL);
    put_close(json);
}

/* During a battle the view's own keys are the battle's, so the war's stand apart. */
static void put_war(const Scenario *scenario, const State *state, Json *json)
{
    put_object(json, "war");
    put_int(json, "round", state->round);
    put_int(json, "limit", scenario->limit);
    put_string(json, "mover", side_word(state->mover));
    put_by_side(json, "score", marnon_score(scenario, state, RED), marnon_score(scenario, state, BLUE));
    marnon_view(scenario, state, json);
    put_close(json);
}

void campaign_view(const Scenario *scenario, const State *state, Json *json)
{
    if (state->actor == BATTLE) {
        put_war(scenario, state, json);
        return;
    }
    marnon_view(scenario, state, json);
    if (battle_on_offer(state))
        put_offer(scenario, state, json);
    else
        put_string(json, "offer", NULL);
}

void campaign_prompt(const Scenario *scenario, const State *state, Text *out)
{
    if (battle_on_offer(state))
        text_printf(out, "%s to choose: fight the attack on %s out as a battle, or settle it by the dice.",
                    scenario->side_name[state->actor],
                    area_name(setup_of(scenario), position_of(state)->combat.to));
    else
        marnon_prompt(scenario, state, out);
}

void campaign_order(const Scenario *scenario, const State *state, Action action, Text *out)
{
    if (battle_on_offer(state))
        text_printf(out,
                    action == DO_FIGHT ? "Fight out the attack on %s" : "Throw the dice for the attack on %s",
                    area_name(setup_of(scenario), position_of(state)->combat.to));
    else
        marnon_order(scenario, state, action, out);
}

bool campaign_odds(const Scenario *scenario, const State *state, Action action, Json *json, Text *prose,
                   Error *error)
{
    if (!battle_on_offer(state))
        return marnon_odds(scenario, state, action, json, prose, error);
    if (action == DO_FIGHT)
        return refuse(error, "a battle has no exact odds; its terms are set to match those of 'dice'");
    MapAttack attack = campaign_attack(scenario, state);
    marnon_show_odds(setup_of(scenario), &attack, json, prose);
    return true;
}

/* How an attack on offer is to be settled, as data. */
static bool ask_action(const Scenario *scenario, const State *state, Words *words, Json *json, Error *error)
{
    Action action = 0;
    if (!campaign_parse(scenario, state, words, &action, error) || !read_end(words, error))
        return false;
    Text verb = {0};
    campaign_format(scenario, state, action, &verb);
    put_text(json, "verb", &verb);
    put_array(json, "places");
    marnon_put_area(json, NULL, setup_of(scenario), position_of(state)->combat.to);
    put_close(json);
    return true;
}

bool campaign_ask_battle(const Scenario *scenario, const State *state, const Journal *journal, Words *words,
                         Json *json, Error *error)
{
    if (!read_end(words, error) || !campaign_check_offer(scenario, state, error))
        return false;
    MapAttack attack = campaign_attack(scenario, state);
    MapOdds odds = marnon_attack_odds(setup_of(scenario), &attack);
    Terms terms;
    if (!field_terms(setup_of(scenario), &attack, &terms))
        return refuse(error, NO_MEMORY);
    Text header = {0};
    field_lay_out_on(setup_of(scenario), &attack, terms, journal, &header);
    put_text(json, "file", &header);
    int red = attack.side == RED ? ATTACKERS : DEFENDERS;
    put_by_side(json, "resolve", terms.resolve[red], terms.resolve[!red]);
    put_int(json, "attackerStake", terms_stake(&attack, &odds, ATTACKERS));
    put_int(json, "defenderStake", terms_stake(&attack, &odds, DEFENDERS));
    return true;
}

bool campaign_ask(const Scenario *scenario, const State *state, Words *question, Json *json, Error *error)
{
    if (battle_on_offer(state) && words_accept(question, "action"))
        return ask_action(scenario, state, question, json, error);
    if (words_accept(question, "reckon"))
        return campaign_reckon(scenario, state, NULL, question, json, error);
    if (words_accept(question, "battle"))
        return campaign_ask_battle(scenario, state, NULL, question, json, error);
    return marnon_ask(scenario, state, question, json, error);
}
