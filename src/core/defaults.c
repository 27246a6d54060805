/* The default members of Game, which work from its list, its notation and its score. */
#include "core/defaults.h"

#include <assert.h>
#include <string.h>

#include "core/generate/levers.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
/* NOLINTBEGIN(misc-unused-parameters): each has the signature of its member. */

static size_t list_all(const Scenario *scenario, const State *state, Action *actions)
{
    assert(scenario->most_actions <= MOST_LISTED_BY_DEFAULT);
    return scenario->game->list(scenario, state, actions);
}

Action default_pick(const Scenario *scenario, const State *state, Rng *rng)
{
    Action actions[MOST_LISTED_BY_DEFAULT];
    return actions[rng_below(rng, (uint32_t)list_all(scenario, state, actions))];
}

bool default_parse(const Scenario *scenario, const State *state, Words *words, Action *action, Error *error)
{
    Action actions[MOST_LISTED_BY_DEFAULT];
    Text written = {0};
    bool found = false;
    for (size_t i = list_all(scenario, state, actions); !found && i-- > 0;) {
        text_cut(&written, 0);
        scenario->game->format(scenario, state, actions[i], &written);
        found = statement_likeness(words->at, text_string(&written)) == SAME_WORDS;
        if (found)
            *action = actions[i];
    }
    text_free(&written);
    for (Word word; found && words_left(words);)
        read_word(words, "", &word, NULL);
    return found || refuse(error, "'%.*s' is not a legal action here", WORD(word_of(words->at)));
}

bool default_check(const Scenario *scenario, const State *state, Action action, Error *error)
{
    Action actions[MOST_LISTED_BY_DEFAULT];
    for (size_t i = list_all(scenario, state, actions); i-- > 0;)
        if (actions[i] == action)
            return true;
    return refuse(error, "that is not a legal action here");
}

bool next_roll(uint8_t *faces, int count)
{
    for (int die = 0; die < count; die++) {
        if (faces[die]++ < 6)
            return true;
        faces[die] = 1;
    }
    return false;
}

void default_chances(const Scenario *scenario, const State *state, ChanceVisitor *visit, void *context)
{
    uint8_t faces[MOST_DICE];
    memset(faces, 1, state->dice);
    double chance = 1;
    for (int die = 0; die < state->dice; die++)
        chance /= 6;
    while (visit(context, faces, chance) && next_roll(faces, state->dice)) {
    }
}

int default_thrower(const Scenario *scenario, const State *state, int die)
{
    return state->mover;
}

void default_prompt(const Scenario *scenario, const State *state, Text *out)
{
    if (state->actor == DICE)
        text_printf(out, "%s to roll.", scenario->side_name[scenario->game->thrower(scenario, state, 0)]);
    else if (state->actor != NOBODY)
        text_printf(out, "%s to play.", scenario->side_name[state->actor]);
    else if (state->result == DRAW)
        text_add(out, "The game is drawn.");
    else
        text_printf(out, "Victory for %s.", scenario->side_name[state->result]);
}

void default_order(const Scenario *scenario, const State *state, Action action, Text *out)
{
    scenario->game->format(scenario, state, action, out);
}

void default_draw(const Scenario *scenario, const State *state, bool colour, Text *out)
{
    const Game *game = scenario->game;
    text_printf(out, "In %s %d of %d: %s %d, %s %d\n", game->round_name, state->round, scenario->limit,
                scenario->side_name[RED], game->score(scenario, state, RED), scenario->side_name[BLUE],
                game->score(scenario, state, BLUE));
}

bool default_odds(const Scenario *scenario, const State *state, Action action, Json *json, Text *prose,
                  Error *error)
{
    return refuse(error, "%s gives no odds", scenario->game->title);
}

bool default_ask(const Scenario *scenario, const State *state, Words *question, Json *json, Error *error)
{
    return refuse(error, "%s answers no questions", scenario->game->title);
}

bool default_name(const Scenario *scenario, int index, Text *out)
{
    return false;
}

bool default_invariants(const Scenario *scenario, const State *state, Error *error)
{
    return true;
}

void default_prepare(Scenario *scenario)
{
}
void default_describe(const Scenario *scenario, Json *json)
{
}
void default_view(const Scenario *scenario, const State *state, Json *json)
{
}
void default_tell(const Scenario *scenario, const State *state, const void *event, Events *events)
{
}

/* NOLINTEND(misc-unused-parameters) */
