/* A real table's result that one player offers, and the other confirms or declines. */
#include "games/campaign/show/show.h"

static void write_proposal(const Setup *setup, const MapAttack *attack, const BattleResult *result, Text *out)
{
    text_printf(out, "%s %s", army_name(setup, side_of_part(attack, result->holder)),
                result->holder == ATTACKERS ? "carried the field"
                : result->routed            ? "held the field, and routed the attackers"
                                            : "held the field");
    for (int part = ATTACKERS; part <= DEFENDERS; part++) {
        int side = side_of_part(attack, part);
        text_printf(out, ". %s lost %s", army_name(setup, side),
                    marnon_force_phrase(setup, side, (Force){result->losses[part], 0}).text);
    }
}

bool campaign_propose(const Scenario *scenario, const State *state, Words *words, Events *events,
                      Error *error)
{
    const Setup *setup = setup_of(scenario);
    int side = RED;
    if (!campaign_check_offer(scenario, state, error) || !read_side(words, &side, error))
        return false;
    const char *written = words->at;
    MapAttack attack = campaign_attack(scenario, state);
    BattleResult result = {.on_table = true};
    if (!campaign_read_result(setup, &attack, words, &result, error))
        return false;
    Text outcome = {0};
    write_proposal(setup, &attack, &result, &outcome);
    Json *json =
        event_begin(events, "proposal", side, "%s gave a result from a real table, to be confirmed: %s.",
                    army_name(setup, side), text_string(&outcome));
    put_format(json, "outcome", "%s.", text_string(&outcome));
    put_format(json, "confirm", "survivors%.*s", (int)(words->at - written), written);
    event_end(events);
    event_free_text(events, &outcome);
    return true;
}

bool campaign_decline(const Scenario *scenario, const State *state, Words *words, Events *events,
                      Error *error)
{
    int side = RED;
    if (!campaign_check_offer(scenario, state, error) || !read_side(words, &side, error) ||
        !read_end(words, error))
        return false;
    event_begin(events, "proposalEnds", side, "%s set aside the result from the table.",
                army_name(setup_of(scenario), side));
    event_end(events);
    return true;
}
