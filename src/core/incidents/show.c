#include "core/incidents/show.h"

#include <string.h>

#include "core/incidents/phrases.h"
#include "core/incidents/prospects.h"
#include "core/incidents/read.h"

static const char *const trigger_words[TRIGGER_KINDS] = {"called", "round", "from",  "each",
                                                         "after",  "holds", "loses", "leaves"};

/* The words as they were written. */
static void put_written(Json *json, const char *key, const Selection *selection, const char *marks)
{
    put_array(json, key);
    for (const char *at = selection->written ? selection->written : ""; *at; at += strspn(at, marks)) {
        int length = (int)strcspn(at, marks);
        put_format(json, NULL, "%.*s", length, at);
        at += length;
    }
    put_close(json);
}

/* Each place by its name, for drawing. */
static void put_places(Json *json, const Scenario *scenario, const Selection *places)
{
    put_array(json, "places");
    for (int place = 0; places->written && scenario->game->place_name(scenario, place, NULL); place++) {
        Text name = {0};
        if (selected(places, place) && scenario->game->place_name(scenario, place, &name))
            put_text(json, NULL, &name);
    }
    put_close(json);
}

static void put_selections(Json *json, const Scenario *scenario, const Selection *places,
                           const Selection *kinds)
{
    put_written(json, "where", places, " ,\t");
    put_places(json, scenario, places);
    put_written(json, "troops", kinds, "/");
}

static void put_int_or_null(Json *json, const char *key, int value, bool known)
{
    if (known)
        put_int(json, key, value);
    else
        put_string(json, key, NULL);
}

static void put_trigger(Json *json, const Scenario *scenario, const Incident *incident)
{
    const Trigger *trigger = &incident->trigger;
    Text sentence = {0};
    put_object(json, "trigger");
    put_string(json, "kind", trigger_words[trigger->kind]);
    put_string(json, "side", side_word(trigger->side));
    put_int(json, "number", trigger->number);
    put_int_or_null(json, "needs", trigger->needs, trigger->needs);
    put_string(json, "after", trigger->after_name);
    put_selections(json, scenario, &trigger->places, &trigger->kinds);
    write_trigger(scenario, incident, &sentence);
    put_text(json, "sentence", &sentence);
    put_close(json);
}

static void put_table(Json *json, const Scenario *scenario, const Consequence *draw)
{
    put_int(json, "dice", draw->number);
    put_array(json, "table");
    for (DrawRow row = {0}; next_draw_row(draw, &row);) {
        put_object(json, NULL);
        put_int(json, "low", row.low);
        put_int(json, "high", row.high);
        put_string(json, "event", row.card == NO_INCIDENT ? NULL : incident_at(scenario, row.card)->name);
        put_string(json, "shown", draw_card_phrase(scenario, NULL, row).text);
        put_close(json);
    }
    put_close(json);
}

static void put_particulars(Json *json, const Scenario *scenario, const Consequence *then)
{
    if (then->kind >= THEN_SCORE && then->kind <= THEN_REMOVE)
        put_string(json, "side", side_word(then->side));
    switch (then->kind) {
    case THEN_TELL:
        put_string(json, "text", then->text);
        break;
    case THEN_SCORE:
        put_int(json, "points", then->number);
        break;
    case THEN_BRING:
        put_object(json, "arrival");
        scenario->game->incidents->put_arrival(scenario, then, json);
        put_close(json);
        break;
    case THEN_REMOVE:
        put_int_or_null(json, "number", then->number, then->number);
        put_selections(json, scenario, &then->places, &then->kinds);
        break;
    case THEN_DRAW:
        put_table(json, scenario, then);
        break;
    case THEN_CALL:
        put_string(json, "event", incident_at(scenario, then->called)->name);
        break;
    default:
        put_string(json, "result", side_word(then->side));
    }
}

static void put_consequence(Json *json, const Scenario *scenario, const Consequence *then)
{
    Text sentence = {0};
    put_object(json, NULL);
    put_string(json, "kind", consequence_words[then->kind]);
    put_int(json, "line", then->line);
    put_particulars(json, scenario, then);
    write_consequence(scenario, then, &sentence);
    put_text(json, "sentence", &sentence);
    put_close(json);
}

static void put_incident(Json *json, const Scenario *scenario, int index)
{
    const Incident *incident = incident_at(scenario, index);
    Text sentences = {0};
    put_object(json, NULL);
    put_string(json, "name", incident->name);
    put_string(json, "title", incident_title(incident).text);
    put_int(json, "line", incident->line);
    put_bool(json, "surprise", incident_is_secret(scenario, NULL, index));
    put_int_or_null(json, "most", incident->most, incident->most < MOST_TIMES);
    put_trigger(json, scenario, incident);
    put_array(json, "effects");
    for (int i = 0; i < incident->count; i++)
        put_consequence(json, scenario, consequences_of(scenario, incident) + i);
    put_close(json);
    write_incident(scenario, incident, &sentences);
    put_text(json, "text", &sentences);
    put_close(json);
}

static void put_menu_item(Json *json, const char *word, const char *meaning, const char *noun)
{
    int before = (int)strcspn(meaning, "#");
    put_object(json, NULL);
    put_string(json, "word", word);
    put_format(json, "meaning", "%.*s%s%s", before, meaning, meaning[before] ? noun : "",
               meaning + before + (meaning[before] != '\0'));
    put_close(json);
}

static void put_menus(Json *json, const Game *game)
{
    static const char *const triggers[TRIGGER_KINDS] = {"only when it is drawn or called",
                                                        "when a # begins",
                                                        "from a # on",
                                                        "in each #",
                                                        "after another event",
                                                        "when a side holds a place",
                                                        "when a side loses #s",
                                                        "when #s leave the board"};
    static const char *const effects[CONSEQUENCE_KINDS] = {
        "tell the players",  "score points",       "bring #s",    "remove #s",
        "draw from a table", "call another event", "end the game"};
    const IncidentHost *host = game->incidents;
    put_object(json, "eventMenus");
    put_array(json, "triggers");
    for (int kind = 0; kind < TRIGGER_KINDS - !host->has_exits; kind++)
        put_menu_item(json, trigger_words[kind], triggers[kind],
                      kind < WHEN_HOLDS ? game->round_name : host->piece);
    put_close(json);
    put_array(json, "effects");
    for (int kind = 0; kind < CONSEQUENCE_KINDS; kind++)
        put_menu_item(json, consequence_words[kind], effects[kind], host->piece);
    put_close(json);
    put_object(json, "limits");
    put_int(json, "events", MOST_INCIDENTS);
    put_int(json, "effects", MOST_CONSEQUENCES);
    put_int(json, "name", LONGEST_INCIDENT_NAME);
    put_int(json, "number", MOST_NEEDED);
    put_int(json, "times", MOST_TIMES);
    put_int(json, "round", MOST_ROUNDS);
    put_close(json);
    put_close(json);
}

void incidents_describe(const Scenario *scenario, Json *json)
{
    put_array(json, "events");
    for (int i = 0; i < incident_count(scenario); i++)
        put_incident(json, scenario, i);
    put_close(json);
    put_menus(json, scenario->game);
}

/* ---- In play ---- */

/* "happened twice; 1 of 3 turns held". */
static Phrase standing_phrase(const Scenario *scenario, const State *state, int index)
{
    int times = incident_times(scenario, state, index);
    Phrase phrase = {""}, progress = progress_phrase(scenario, state, index);
    if (times)
        phrase = times == 1 ? phrase_of("has happened") : phrase_of("has happened %d times", times);
    if (*progress.text && state->actor != NOBODY)
        phrase_add(&phrase, "%s%s", times ? "; " : "", progress.text);
    return phrase;
}

void incidents_view(const Scenario *scenario, const State *state, Json *json)
{
    put_array(json, "events");
    for (int i = 0; i < incident_count(scenario); i++) {
        const Incident *incident = incident_at(scenario, i);
        if (incident_is_secret(scenario, state, i))
            continue;
        bool counts = incident->trigger.kind >= WHEN_HOLDS;
        put_object(json, NULL);
        put_string(json, "name", incident->name);
        put_string(json, "title", incident_title(incident).text);
        put_int(json, "times", incident_times(scenario, state, i));
        put_bool(json, "pending", incident_pending(scenario, state, i));
        put_string(json, "side", side_word(incident->trigger.side));
        put_places(json, scenario, &incident->trigger.places);
        put_int_or_null(json, "count", incident_progress(scenario, state, i), counts);
        put_int_or_null(json, "needed", incident->trigger.number, counts);
        put_string(json, "standing", standing_phrase(scenario, state, i).text);
        put_close(json);
    }
    put_close(json);
}

void incidents_brief(const Scenario *scenario, const State *state, Text *out)
{
    for (int i = 0; i < incident_count(scenario); i++) {
        if (incident_is_secret(scenario, state, i))
            continue;
        text_add(out, "Event: ");
        write_incident(scenario, incident_at(scenario, i), out);
        text_add_char(out, '\n');
    }
}

void incidents_draw(const Scenario *scenario, const State *state, Text *out)
{
    for (int i = 0; i < incident_count(scenario); i++) {
        const Incident *incident = incident_at(scenario, i);
        Phrase standing = standing_phrase(scenario, state, i);
        if (!*standing.text || incident_is_secret(scenario, state, i))
            continue;
        text_printf(out, "Event %s: %s", incident_title(incident).text, standing.text);
        if (incident->trigger.places.written && incident_pending(scenario, state, i))
            text_printf(out, " at %s", places_phrase(scenario, &incident->trigger.places).text);
        text_add_char(out, '\n');
    }
}
