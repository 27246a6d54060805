/* An action as data, so that a board can draw it without reading notation. */
#include "games/frontier/notation/notation.h"
#include "games/frontier/show/refusals.h"
#include "games/frontier/show/show.h"

bool frontier_answer_action(const Setup *setup, const Position *position, Words *words, Json *json,
                            Error *error)
{
    Action action = 0;
    if (!frontier_parse(&setup->common, &position->common, words, &action, error) ||
        !read_end(words, error) || !frontier_check(&setup->common, &position->common, action, error))
        return false;
    Decision decision = decision_of(action);
    put_string(json, "verb", frontier_verb_names[decision.verb]);
    put_array(json, "places");
    if (decision.from != NOWHERE)
        frontier_put_square(json, NULL, setup, decision.from);
    if (decision.to != NOWHERE && decision.to != decision.from)
        frontier_put_square(json, NULL, setup, decision.to);
    put_close(json);
    if (decision.verb == MOVE)
        frontier_put_path(json, setup, position, piece_at(position, decision.from), decision.to);
    return true;
}
