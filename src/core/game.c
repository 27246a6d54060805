/* What is told and written in the same way for every game. */
#include "core/game.h"

const char *ending_word(Ending ending)
{
    static const char *const words[] = {[ENDING_DEFEAT] = "defeat",
                                        [ENDING_SCORE] = "score",
                                        [ENDING_TIE] = "tie",
                                        [ENDING_RESIGNED] = "resigned"};
    return words[ending];
}

void put_outcome(Json *json, const Scenario *scenario, const State *state)
{
    put_string(json, "result", side_word(state->result));
    const Game *game = scenario->game;
    put_by_side(json, "score", game->score(scenario, state, RED), game->score(scenario, state, BLUE));
}

void event_tell(Events *events, const Scenario *scenario, const State *state, const void *event)
{
    scenario->game->tell(scenario, state, event, events);
}

const OptionRule *game_option(const Game *game, int index)
{
    const OptionRule *const tables[2] = {game->base ? game->base->options : NULL, game->options};
    for (int i = 0; i < 2; i++)
        for (const OptionRule *rule = tables[i]; rule && rule->name; rule++)
            if (index-- == 0)
                return rule;
    return NULL;
}
