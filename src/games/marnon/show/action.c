/* An action as data, so that a map can draw it without reading notation. */
#include "games/marnon/rules/legal.h"
#include "games/marnon/show/show.h"

/* The area that a decision starts from, if it has one apart from where it goes. */
static int origin_of(const Position *position, Decision decision)
{
    if (decision.verb == DO_RETREAT || decision.verb == DO_SURRENDER)
        return combat_area(position, position->combat.retiring);
    bool travels = decision.verb == DO_MARCH || decision.verb == DO_ATTACK || decision.verb == DO_BRIDGE;
    return travels ? decision.from : NO_AREA;
}

bool marnon_ask_action(const Scenario *scenario, const State *state, Words *words, Json *json, Error *error)
{
    Action action = 0;
    if (!marnon_parse(scenario, state, words, &action, error) || !read_end(words, error))
        return false;
    if (!side_to_act(state))
        return refuse(error, "nobody has a decision to make now");
    if (!marnon_check(scenario, state, action, error))
        return false;
    Decision decision = decision_in_full(position_of(state), decision_of(action));
    int from = origin_of(position_of(state), decision);
    put_string(json, "verb", marnon_verb_words[decision.verb]);
    put_array(json, "places");
    if (from != NO_AREA)
        marnon_put_area(json, NULL, setup_of(scenario), from);
    if (decision.verb >= DO_MARCH && decision.verb != DO_SURRENDER && decision.to != from)
        marnon_put_area(json, NULL, setup_of(scenario), decision.to);
    put_close(json);
    return true;
}
