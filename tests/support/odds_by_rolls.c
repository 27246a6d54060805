#include "support/odds_by_rolls.h"

#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/check.h"

static const char *const kinds[] = {"inf", "cav", "art", "eng"};

/* The count goes by the events that players see. Each chance found is taken off the stated odds. */
typedef struct Count {
    const Scenario *scenario;
    const char *attacker; /* "red" or "blue" */
    json_t *odds;
} Count;

static bool says(const json_t *event, const char *key, const char *value)
{
    const char *string = json_string_value(json_object_get(event, key));
    return string && strcmp(string, value) == 0;
}

static bool holds(const json_t *event, const char *key)
{
    return json_is_true(json_object_get(event, key));
}

static double number_at(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

static void take_off(json_t *object, const char *key, double amount)
{
    assert_non_null(json_object_get(object, key));
    json_object_set_new(object, key, json_real(number_at(object, key) - amount));
}

/* True if the event ends the combat. */
static bool count_event(const Count *count, const json_t *event, double chance)
{
    if (says(event, "type", "effect")) {
        take_off(count->odds, holds(event, "friendly") ? "friendHit" : "enemyHit",
                 holds(event, "hit") * chance);
        return true;
    }
    if (says(event, "type", "melee")) {
        take_off(count->odds, "attackerLost", holds(event, "attackerLost") * chance);
        take_off(count->odds, "defenderLost", holds(event, "defenderLost") * chance);
        return true;
    }
    if (says(event, "type", "enter")) {
        take_off(count->odds, "taken", chance);
        return true;
    }
    if (says(event, "type", "losses") && says(event, "cause", "combat")) {
        const char *key = says(event, "side", count->attacker) ? "attackerLosses" : "defenderLosses";
        for (int i = 0; i < COUNT_OF(kinds); i++)
            take_off(json_object_get(count->odds, key), kinds[i],
                     number_at(json_object_get(event, "force"), kinds[i]) * chance);
    }
    return says(event, "type", "repulse") ||
           (says(event, "type", "fall") && !says(event, "outcome", "piece"));
}

static json_t *parse(Text *text)
{
    json_t *value = json_loads(text_string(text), 0, NULL);
    assert_non_null(value);
    text_free(text);
    return value;
}

static State *copy_state(const Scenario *scenario, const State *state)
{
    State *copy = malloc(scenario->state_size);
    assert_non_null(copy);
    return memcpy(copy, state, scenario->state_size);
}

/* Takes the roll, or with none any retreat, and says whether that ended the combat. */
static bool count_step(const Count *count, State *state, const uint8_t *faces, double chance)
{
    const Game *game = count->scenario->game;
    Text text = {0};
    Json json = {.out = &text};
    Events sink = {.json = &json};
    put_array(&json, NULL);
    if (faces)
        game->roll(count->scenario, state, faces, &sink);
    else
        game->apply(count->scenario, state, game->pick(count->scenario, state, &(Rng){0}), &sink);
    put_close(&json);
    json_t *events = parse(&text);
    bool ended = false;
    for (size_t i = 0; i < json_array_size(events); i++)
        ended |= count_event(count, json_array_get(events, i), chance);
    json_decref(events);
    return ended;
}

static void count_rolls(const Count *count, const State *before, double chance)
{
    uint8_t faces[MOST_DICE];
    memset(faces, 1, sizeof faces);
    chance /= pow(6, before->dice);
    do {
        State *state = copy_state(count->scenario, before);
        bool ended = count_step(count, state, faces, chance);
        while (!ended && side_to_act(state))
            ended = count_step(count, state, NULL, chance);
        if (!ended)
            count_rolls(count, state, chance);
        free(state);
    } while (next_roll(faces, before->dice));
}

static void assert_nothing_left(const json_t *odds)
{
    static const char *const chances[] = {"enemyHit", "friendHit", "attackerLost", "defenderLost", "taken"};
    for (int i = 0; i < COUNT_OF(chances); i++)
        if (fabs(number_at(odds, chances[i])) > 1e-9)
            fail_msg("%s is out by %g", chances[i], number_at(odds, chances[i]));
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        assert_true(fabs(number_at(json_object_get(odds, "attackerLosses"), kinds[i])) < 1e-9);
        assert_true(fabs(number_at(json_object_get(odds, "defenderLosses"), kinds[i])) < 1e-9);
    }
}

static bool is_house_throw(const json_t *odds)
{
    const json_t *attacker = json_object_get(odds, "attackerThrow");
    if (!attacker)
        return false;
    return !holds(attacker, "byPower") || !holds(json_object_get(odds, "defenderThrow"), "byPower") ||
           holds(json_object_get(odds, "attacker"), "rollsForHits") ||
           holds(json_object_get(odds, "defender"), "rollsForHits");
}

bool assert_odds_match_rolls(const Frame *frame, Action action, int most_dice)
{
    const Scenario *scenario = frame->scenario;
    Text text = {0};
    Json json = {.out = &text};
    put_object(&json, NULL);
    bool has_odds = scenario->game->odds(scenario, frame->state, action, &json, NULL, NULL);
    put_close(&json);
    Count count = {scenario, side_word(frame->state->mover), parse(&text)};

    State *state = copy_state(scenario, frame->state);
    scenario->game->apply(scenario, state, action, NULL);
    /* Throws other than one die each against power have their own count, in tests/unit/frontier/house.c. */
    bool listed = has_odds && state->actor == DICE && !is_house_throw(count.odds) &&
                  number_at(count.odds, "attackerDice") + number_at(count.odds, "defenderDice") <= most_dice;
    if (listed) {
        count_rolls(&count, state, 1);
        assert_nothing_left(count.odds);
    }
    free(state);
    json_decref(count.odds);
    return listed;
}
