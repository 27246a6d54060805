/* Tells the choice between the dice and a battle, and the battle's result. */
#include "games/campaign/rules/events.h"
#include "games/campaign/show/show.h"
#include "games/marnon/rules/divisions.h"

static void tell_battle(const Setup *setup, const MapAttack *attack, int side, Events *events)
{
    Text title = {0};
    field_write_title(setup, attack, &title);
    Json *json = event_begin(events, "battleBegins", side, "%s chose to fight it out. %s begins.",
                             army_name(setup, side), text_string(&title));
    put_text(json, "title", &title);
    marnon_put_attack(json, setup, attack);
}

static void tell_result(const Setup *setup, const MapAttack *attack, const BattleResult *result,
                        Events *events)
{
    int holder = side_of_part(attack, result->holder);
    Text title = {0};
    field_write_title(setup, attack, &title);
    Json *json = event_begin(events, "battleEnds", holder, "%s is over: %s %s.", text_string(&title),
                             army_name(setup, holder),
                             result->holder == ATTACKERS ? "carried the field"
                             : result->routed            ? "held the field, and routed the attackers"
                                                         : "held the field");
    put_text(json, "title", &title);
    put_string(json, "how", result->on_table ? "table" : "fought");
    put_bool(json, "routed", result->routed);
    marnon_put_attack(json, setup, attack);
    marnon_put_troops(json, "attackerLosses", result->losses[ATTACKERS]);
    marnon_put_troops(json, "defenderLosses", result->losses[DEFENDERS]);
}

void campaign_tell(const Scenario *scenario, const State *state, const void *data, Events *events)
{
    const Setup *setup = setup_of(scenario);
    const Event *event = data;
    int type = event->type;
    if (type < EVENT_TYPES)
        marnon_tell(scenario, state, event, events);
    if (type == EVENT_BATTLE_ENDS && events->journal)
        divisions_of(events->journal)->settlement =
            ((const ResultEvent *)data)->result.on_table ? ON_TABLE : BY_BATTLE;
    if (type < EVENT_TYPES || !events_told(events))
        return;
    MapAttack attack = campaign_attack(scenario, state);
    if (type == EVENT_BATTLE_BEGINS) {
        tell_battle(setup, &attack, event->side, events);
    } else if (type == EVENT_DECLINED) {
        event_begin(events, "declined", event->side, "%s left it to the dice.",
                    army_name(setup, event->side));
    } else {
        attack = marnon_current_attack(setup, position_of(state));
        tell_result(setup, &attack, &((const ResultEvent *)data)->result, events);
    }
    event_end(events);
}
