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
    put_object(json, "score");
    for (int side = RED; side <= BLUE; side++)
        put_int(json, side_word(side), scenario->game->score(scenario, state, side));
    put_close(json);
}
