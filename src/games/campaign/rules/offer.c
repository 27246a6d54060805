/* Which attacks offer a battle, and who chooses. Rulebook: "Three ways to settle an attack". */
#include "games/campaign/rules/offer.h"
#include "games/campaign/rules/events.h"
#include "games/marnon/rules/turn.h"

enum { OPTION_LEAST, OPTION_CHOOSER, OWN_OPTIONS };

const OptionRule campaign_options[OWN_OPTIONS + 1] = {
    [OPTION_LEAST] =
        {"battle-size",
         "An attack can be fought out when each side has at least this many troop figures in it.",
         {"3", "1", "2", "4", "5", "6", "7", "8", "9", "never"},
         {"An attack can be fought as a battle if each side has # or more troop figures in it.",
          [9] = "No attack is fought as a battle."}},
    [OPTION_CHOOSER] =
        {"chooser",
         "Who chooses between the dice and a battle. With 'either', it takes both to choose the dice.",
         {"attacker", "defender", "either"},
         {"The attacker chooses between the dice and a battle.",
          "The defender chooses between the dice and a battle.", "Either side may insist on a battle."}},
};

static Word option_value(const Scenario *scenario, int own)
{
    int index = 0;
    while (game_option(scenario->game, index) != &campaign_options[own])
        index++;
    return word_of(campaign_options[own].values[scenario->option[index]]);
}

MapAttack campaign_attack(const Scenario *scenario, const State *state)
{
    const Setup *setup = setup_in(scenario, state);
    MapAttack attack = marnon_current_attack(setup, position_of(state));
    attack.bridged |= area_bridged(&setup->areas[attack.from], attack.to);
    return attack;
}

int campaign_battle_size(const Scenario *scenario)
{
    int least = 0;
    return word_number(option_value(scenario, OPTION_LEAST), &least) ? least : 0;
}

static bool large_enough(const Scenario *scenario, const Position *position)
{
    int least = campaign_battle_size(scenario);
    return least && !has_neutrals(position, position->combat.to) &&
           troops_total(position->combat.attackers.troops) >= least &&
           troops_total(position->troops[position->combat.to]) >= least;
}

/* ---- The two answers ---- */

size_t campaign_list(const Scenario *scenario, const State *state, Action *actions)
{
    if (!battle_on_offer(state))
        return marnon_list(scenario, state, actions);
    actions[0] = DO_FIGHT;
    actions[1] = DO_DICE;
    return 2;
}

Action campaign_pick(const Scenario *scenario, const State *state, Rng *rng)
{
    return battle_on_offer(state) ? DO_FIGHT + rng_below(rng, 2) : marnon_pick(scenario, state, rng);
}

static void choose_dice(const Scenario *scenario, State *state, Events *events)
{
    emit(events, scenario, state, (EventType)EVENT_DECLINED, .side = state->actor);
    if (state->actor == state->mover && word_is(option_value(scenario, OPTION_CHOOSER), "either"))
        state_await_side(state, enemy_of(state->mover));
    else
        state_await_dice(state, campaign_attack(scenario, state).dice[ATTACKERS]);
}

void campaign_apply(const Scenario *scenario, State *state, Action action, Events *events)
{
    if (action == DO_FIGHT) {
        emit(events, scenario, state, (EventType)EVENT_BATTLE_BEGINS, .side = state->actor);
        state->actor = BATTLE;
    } else if (action == DO_DICE) {
        choose_dice(scenario, state, events);
    } else {
        marnon_apply(scenario, state, action, events);
        if (marnon_attack_declared(position_of(state)) && large_enough(scenario, position_of(state))) {
            bool defender = word_is(option_value(scenario, OPTION_CHOOSER), "defender");
            state_await_side(state, defender ? enemy_of(state->mover) : state->mover);
        }
    }
}

void campaign_settle(const Setup *setup, Position *position, const BattleResult *result, Events *events)
{
    if (events)
        event_tell(events, &setup->scenario, &position->state,
                   &(ResultEvent){{.type = (EventType)EVENT_BATTLE_ENDS}, *result});
    Blow attackers = {.losses = result->losses[ATTACKERS], .rout = result->routed};
    Blow defenders = {.losses = result->losses[DEFENDERS], .rout = result->holder == ATTACKERS};
    marnon_settle_attack(setup, position, attackers, defenders, events);
}

/* Until it is settled, an attack on offer or on the field is just one whose dice have not been thrown. */
bool campaign_invariants(const Scenario *scenario, const State *state, Error *error)
{
    Position position = *position_of(state);
    if (battle_on_offer(state) || state->actor == BATTLE) {
        if (!marnon_attack_declared(&position) || !large_enough(scenario, &position))
            return refuse(error, "a battle is on offer with no attack large enough for one");
        state_await_dice(&position.state, campaign_attack(scenario, state).dice[ATTACKERS]);
    }
    return marnon_invariants(scenario, &position.state, error);
}
