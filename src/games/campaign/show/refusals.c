/* Why an answer to an offer, or a saved battle, is refused. */
#include "games/campaign/notation/names.h"
#include "games/campaign/show/show.h"
#include "games/frontier/rules/outcome.h"

bool campaign_check_offer(const Scenario *scenario, const State *state, Error *error)
{
    if (battle_on_offer(state))
        return true;
    if (!campaign_battle_size(scenario))
        return refuse(error, "this campaign settles every attack by the dice");
    return refuse(error,
                  "no battle is on offer: the choice comes just after an attack is declared with at least %d "
                  "troop figures on each side",
                  campaign_battle_size(scenario));
}

bool campaign_check(const Scenario *scenario, const State *state, Action action, Error *error)
{
    if (is_answer(action))
        return campaign_check_offer(scenario, state, error);
    if (battle_on_offer(state))
        return refuse_while_on_offer(scenario, state, error);
    return marnon_check(scenario, state, action, error);
}

/* Every tray of the battle must stand for a figure of the attack. */
bool campaign_admit(const Scenario *scenario, const State *state, const Journal *journal, Scenario *battle,
                    Error *error)
{
    const Setup *setup = setup_in(scenario, state);
    MapAttack attack = campaign_attack(scenario, state);
    if (battle->alternatives)
        return refuse(error,
                      "a campaign's battle has one set-up and one ground, so it takes no 'choice' or 'if'");
    for (int part = ATTACKERS; part <= DEFENDERS; part++) {
        int side = side_of_part(&attack, part);
        Force force = attack.force[part];
        int trays[TROOP_KINDS + 1] = {0};
        for (int number = 0; number < frontier_tray_count(battle, NULL, side); number++) {
            const char *troop = frontier_tray(battle, NULL, side, number).troop;
            int kind = tray_kind(troop);
            int figures = kind < 0 ? 0 : force_count(force, kind);
            if (!figures || ++trays[kind] > figures * trays_of_a_figure(kind))
                return refuse(error, "this battle gives %s more %s than the force on the map, %s, can field",
                              army_name(setup, side), troop, marnon_force_phrase(setup, side, force).text);
        }
    }
    name_numbered_trays(setup, &attack, journal, battle);
    return true;
}
