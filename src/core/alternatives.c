/* Rolls for the set-up, changes the ground, and tells of both. */
#include "core/alternatives.h"

#include <string.h>

#include "core/text/phrase.h"

int scenario_longest_limit(const Scenario *scenario)
{
    int limit = 0;
    for (scenario = scenario_first(scenario); scenario; scenario = scenario->next)
        limit = scenario->limit > limit ? scenario->limit : limit;
    return limit;
}

int alternatives_find(const Alternatives *alternatives, Word name)
{
    for (int i = 0; alternatives && i < alternatives->precondition_count; i++)
        if (word_is(name, alternatives->preconditions[i].name))
            return i;
    return -1;
}

bool scenario_is_surprise(const Scenario *scenario, const char *name)
{
    for (int i = 0; scenario->alternatives && i < scenario->alternatives->surprise_count; i++)
        if (word_is(word_of(name), scenario->alternatives->surprises[i].name))
            return true;
    return false;
}

/* Every one that play can reach has been read. */
static const Scenario *reading_with(const Scenario *scenario, uint32_t holding)
{
    Scenario *const *reading = scenario->alternatives->readings;
    while ((*reading)->holding != holding || (*reading)->amendment != scenario->amendment)
        reading++;
    return *reading;
}

/* A name as a player reads it: "main body" for `main-body`. */
static Phrase spoken(const char *name)
{
    Phrase phrase = phrase_of("%s", name);
    for (char *dash; (dash = strchr(phrase.text, '-'));)
        *dash = ' ';
    return phrase;
}

/* ---- The set-up ---- */

static int result_of(const Alternatives *alternatives, int choice, int face)
{
    int i = 0;
    while (alternatives->preconditions[i].choice != choice ||
           !(alternatives->preconditions[i].faces >> face & 1))
        i++;
    return i;
}

static void tell_choice(const Scenario *scenario, int choice, int face, Events *events)
{
    const Alternatives *alternatives = scenario->alternatives;
    const Precondition *result = &alternatives->preconditions[result_of(alternatives, choice, face)];
    const char *name = alternatives->choices[choice];
    bool surprise = scenario_is_surprise(scenario, name);
    Json *json = surprise ? event_begin(events, "setup", NOBODY, "The die for the %s was rolled unseen.",
                                        spoken(name).text)
                          : event_begin(events, "setup", NOBODY, "The die for the %s showed %d: %s.%s%s",
                                        spoken(name).text, face, spoken(result->name).text,
                                        *result->difference ? " " : "", result->difference);
    put_string(json, "choice", name);
    put_string(json, "result", result->name);
    put_int(json, "face", face);
    put_bool(json, "surprise", surprise);
    event_end(events);
}

void setup_roll(const Scenario *scenario, State *state, const uint8_t *faces, Events *events)
{
    uint32_t holding = 0;
    for (int choice = 0; choice < scenario->alternatives->choice_count; choice++) {
        holding |= 1U << result_of(scenario->alternatives, choice, faces[choice]);
        if (events_told(events))
            tell_choice(scenario, choice, faces[choice], events);
    }
    const Scenario *chosen = reading_with(scenario, holding);
    memset(state, 0, scenario->state_size);
    state->alternative = chosen->alternative;
    chosen->game->start(chosen, state, events);
}

void setup_chances(const Scenario *scenario, ChanceVisitor *visit, void *context)
{
    const Alternatives *alternatives = scenario->alternatives;
    for (int n = 1; n < alternatives->count; n++) {
        const Scenario *reading = alternatives->readings[n];
        uint8_t faces[MOST_SETUP_DICE] = {0};
        double chance = !reading->amendment;
        for (int i = 0; i < alternatives->precondition_count; i++) {
            const Precondition *result = &alternatives->preconditions[i];
            if (!(reading->holding >> i & 1))
                continue;
            chance *= __builtin_popcount(result->faces) / 6.0;
            if (result->faces)
                faces[result->choice] = (uint8_t)__builtin_ctz(result->faces);
        }
        if (chance > 0 && !visit(context, faces, chance))
            return;
    }
}

void setup_prompt(const Scenario *scenario, Text *out)
{
    const Alternatives *alternatives = scenario->alternatives;
    text_add(out, "Roll for the set-up: ");
    for (int i = 0; i < alternatives->choice_count; i++)
        text_printf(out, "%s for the %s", i ? ", then one" : "a die", spoken(alternatives->choices[i]).text);
    text_add(out, ".");
}

/* ---- Changes of ground ---- */

const Scenario *scenario_change(const Scenario *from, const Scenario *to, State *state, Events *events)
{
    state->alternative = to->alternative;
    if (events_told(events)) {
        Text difference = {0};
        to->game->contrast(from, to, &difference);
        event_begin(events, "ground", NOBODY, "%s%s%s",
                    to->amendment == from->amendment ? "The ground changed."
                                                     : "The umpire changed the ground.",
                    difference.length ? " " : "", text_string(&difference));
        event_end(events);
        event_free_text(events, &difference);
    }
    if (to->game->follow_ground)
        to->game->follow_ground(to, state, events);
    return to;
}

const Scenario *scenario_meet(const Scenario *scenario, State *state, const char *name, Events *events)
{
    const Scenario *from = scenario_in_force(scenario, state);
    int i = alternatives_find(from->alternatives, word_of(name));
    if (i < 0 || from->alternatives->preconditions[i].choice >= 0 || from->holding >> i & 1)
        return from;
    return scenario_change(from, reading_with(from, from->holding | 1U << i), state, events);
}

/* ---- Describing ---- */

static void put_preconditions(const Scenario *scenario, int choice, const char *key, Json *json)
{
    const Alternatives *alternatives = scenario->alternatives;
    put_array(json, key);
    for (int i = 0; alternatives && i < alternatives->precondition_count; i++) {
        const Precondition *precondition = &alternatives->preconditions[i];
        if (precondition->choice != choice)
            continue;
        put_object(json, NULL);
        put_string(json, "name", precondition->name);
        put_string(json, "title", spoken(precondition->name).text);
        put_string(json, "text", precondition->difference);
        put_bool(json, "holds", scenario->holding >> i & 1);
        put_array(json, "faces");
        for (int face = 1; face <= 6; face++)
            if (precondition->faces >> face & 1)
                put_int(json, NULL, face);
        put_close(json);
        put_close(json);
    }
    put_close(json);
}

void alternatives_describe(const Scenario *scenario, Json *json)
{
    put_array(json, "choices");
    for (int choice = 0; scenario->alternatives && choice < scenario->alternatives->choice_count; choice++) {
        const char *name = scenario->alternatives->choices[choice];
        put_object(json, NULL);
        put_string(json, "name", name);
        put_string(json, "title", spoken(name).text);
        put_bool(json, "surprise", scenario_is_surprise(scenario, name));
        put_preconditions(scenario, choice, "results", json);
        put_close(json);
    }
    put_close(json);
    put_preconditions(scenario, -1, "groundChanges", json);
}
