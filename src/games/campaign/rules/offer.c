/* Which attacks offer a battle, who chooses, and the two answers. Every other decision is Marnon's. */
#include "games/campaign/rules/offer.h"
#include "games/marnon/show/phrases.h"
#include "games/marnon/show/show.h"

enum { OPTION_LEAST, OPTION_CHOOSER, OWN_OPTIONS };

const OptionRule campaign_options[OWN_OPTIONS + 1] = {
    [OPTION_LEAST] =
        {"battle-size",
         "An attack can be fought out when each side has at least this many troop figures in it.",
         {"3", "1", "2", "4", "5", "6", "7", "8", "9", "never"}},
    [OPTION_CHOOSER] =
        {"chooser",
         "Who chooses between the dice and a battle. With 'either', it takes both to choose the dice.",
         {"attacker", "defender", "either"}},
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
    const Setup *setup = setup_of(scenario);
    MapAttack attack = marnon_current_attack(setup, position_of(state));
    attack.bridged |= atlas_bridged(&setup->atlas, attack.from, attack.to);
    return attack;
}

static bool large_enough(const Scenario *scenario, const Position *position)
{
    int least = 0;
    return word_number(option_value(scenario, OPTION_LEAST), &least) &&
           troops_total(position->combat.attackers.troops) >= least &&
           troops_total(position->troops[position->combat.to]) >= least;
}

bool campaign_check_offer(const Scenario *scenario, const State *state, Error *error)
{
    Word least = option_value(scenario, OPTION_LEAST);
    if (battle_on_offer(state))
        return true;
    if (word_is(least, "never"))
        return refuse(error, "this campaign settles every attack by the dice");
    return refuse(
        error,
        "no battle is on offer: the choice comes just after an attack is declared with at least %.*s "
        "troop figures on each side",
        WORD(least));
}

/* ---- The two answers ---- */

static bool is_answer(Action action)
{
    return action == DO_FIGHT || action == DO_DICE;
}

size_t campaign_list(const Scenario *scenario, const State *state, Action *actions)
{
    if (!battle_on_offer(state))
        return marnon_game.list(scenario, state, actions);
    actions[0] = DO_FIGHT;
    actions[1] = DO_DICE;
    return 2;
}

Action campaign_pick(const Scenario *scenario, const State *state, Rng *rng)
{
    return battle_on_offer(state) ? DO_FIGHT + rng_below(rng, 2) : marnon_game.pick(scenario, state, rng);
}

static bool refuse_while_on_offer(const Scenario *scenario, const State *state, Error *error)
{
    return refuse(error,
                  "the attack on %s must be settled first: 'fight' it out, throw the 'dice', or give the "
                  "'survivors' from a real table",
                  area_name(setup_of(scenario), position_of(state)->combat.to));
}

bool campaign_parse(const Scenario *scenario, const State *state, Words *words, Action *action, Error *error)
{
    if (words_accept(words, "fight"))
        *action = DO_FIGHT;
    else if (words_accept(words, "dice"))
        *action = DO_DICE;
    else if (battle_on_offer(state))
        return refuse_while_on_offer(scenario, state, error);
    else
        return marnon_game.parse(scenario, state, words, action, error);
    return true;
}

bool campaign_check(const Scenario *scenario, const State *state, Action action, Error *error)
{
    if (is_answer(action))
        return campaign_check_offer(scenario, state, error);
    if (battle_on_offer(state))
        return refuse_while_on_offer(scenario, state, error);
    return marnon_game.check(scenario, state, action, error);
}

void campaign_format(const Scenario *scenario, const State *state, Action action, Text *out)
{
    if (is_answer(action))
        text_add(out, action == DO_FIGHT ? "fight" : "dice");
    else
        marnon_game.format(scenario, state, action, out);
}

static void give_battle(const Scenario *scenario, State *state, Events *events)
{
    if (events_told(events)) {
        const Setup *setup = setup_of(scenario);
        MapAttack attack = campaign_attack(scenario, state);
        Text title = {0};
        field_write_title(setup, &attack, &title);
        Json *json =
            event_begin(events, "battleBegins", state->actor, "%s chooses to fight it out. %s begins.",
                        scenario->side_name[state->actor], text_string(&title));
        put_text(json, "title", &title);
        marnon_put_attack(json, setup, &attack);
        event_end(events);
    }
    state->actor = BATTLE;
}

static void choose_dice(const Scenario *scenario, State *state, Events *events)
{
    event_begin(events, "declined", state->actor, "%s leaves it to the dice.",
                scenario->side_name[state->actor]);
    event_end(events);
    if (state->actor == state->mover && word_is(option_value(scenario, OPTION_CHOOSER), "either"))
        state_await_side(state, enemy_of(state->mover));
    else
        state_await_dice(state, campaign_attack(scenario, state).dice[ATTACKERS]);
}

void campaign_apply(const Scenario *scenario, State *state, Action action, Events *events)
{
    if (action == DO_FIGHT) {
        give_battle(scenario, state, events);
    } else if (action == DO_DICE) {
        choose_dice(scenario, state, events);
    } else {
        marnon_game.apply(scenario, state, action, events);
        if (marnon_attack_declared(position_of(state)) && large_enough(scenario, position_of(state))) {
            bool defender = word_is(option_value(scenario, OPTION_CHOOSER), "defender");
            state_await_side(state, defender ? enemy_of(state->mover) : state->mover);
        }
    }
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
    return marnon_game.invariants(scenario, &position.state, error);
}
