#include "core/incidents/tell.h"

static void put_cause(Json *json, const Scenario *scenario, int by)
{
    put_string(json, "event", by == ENDED_BY_UMPIRE ? NULL : incident_at(scenario, by - 1)->name);
}

void incidents_tell_happening(const Scenario *scenario, const State *state, int index, Events *events)
{
    if (!events_told(events))
        return;
    const Incident *incident = incident_at(scenario, index);
    Json *json =
        event_begin(events, "event", incident->trigger.side, "Event: %s.", incident_title(incident).text);
    put_string(json, "event", incident->name);
    put_string(json, "title", incident_title(incident).text);
    put_int(json, "times", incident_times(scenario, state, index));
    event_end(events);
}

void incidents_tell_holding(const Scenario *scenario, const State *state, int index, Events *events)
{
    const Incident *incident = incident_at(scenario, index);
    const Trigger *trigger = &incident->trigger;
    if (!events_told(events) || incident_is_secret(scenario, state, index) || trigger->number == 1)
        return;
    int count = incident_log(scenario, state)->records[index].count;
    Phrase title = incident_title(incident), places = places_phrase(scenario, &trigger->places);
    const char *side = scenario->side_name[trigger->side];
    Json *json =
        count ? event_begin(events, "eventProgress", trigger->side, "%s: %s held %s, for %d of %d turns.",
                            title.text, side, places.text, count, trigger->number)
              : event_begin(events, "eventProgress", trigger->side,
                            "%s: %s no longer held %s, and must begin again.", title.text, side, places.text);
    put_string(json, "event", incident->name);
    put_int(json, "count", count);
    put_int(json, "needed", trigger->number);
    event_end(events);
}

static void put_roll(Json *json, const char *name, const uint8_t *faces, int dice, bool happens)
{
    put_string(json, "event", name);
    put_array(json, "faces");
    for (int die = 0; die < dice; die++)
        put_int(json, NULL, faces[die]);
    put_close(json);
    put_bool(json, "happens", happens);
}

void incidents_tell_roll(const Scenario *scenario, const State *state, int index, int face, Events *events)
{
    if (!events_told(events))
        return;
    const Incident *incident = incident_at(scenario, index);
    bool happens = face >= incident->trigger.needs;
    bool hidden = !happens && incident_is_secret(scenario, state, index);
    Json *json =
        hidden ? event_begin(events, "eventRoll", NOBODY, "The die showed %d, and nothing happened.", face)
               : event_begin(events, "eventRoll", incident->trigger.side,
                             "%s needed %s, and the die showed %s%d.", incident_title(incident).text,
                             needs_phrase(incident->trigger.needs).text, happens ? "" : "only ", face);
    put_roll(json, hidden ? NULL : incident->name, (uint8_t[]){(uint8_t)face}, 1, happens);
    event_end(events);
}

void incidents_tell_draw(const Scenario *scenario, const State *state, const Consequence *draw,
                         const uint8_t *faces, int card, Events *events)
{
    if (!events_told(events))
        return;
    const Incident *incident = incident_at(scenario, draw->incident);
    bool happens = card != NO_INCIDENT && !incident_used_up(scenario, state, card);
    Phrase drawn = card == NO_INCIDENT ? phrase_of("nothing") : incident_title(incident_at(scenario, card));
    Phrase shown = draw->number == 1 ? phrase_of("die showed %d", faces[0])
                                     : phrase_of("dice showed %d and %d", faces[0], faces[1]);
    Json *json = event_begin(events, "eventRoll", incident->trigger.side, "For %s the %s: %s%s.",
                             incident_title(incident).text, shown.text, drawn.text,
                             card == NO_INCIDENT || happens ? "" : ", which cannot happen again");
    put_roll(json, incident->name, faces, draw->number, happens);
    event_end(events);
}

void incidents_tell_message(const Scenario *scenario, Word text, int by, Events *events)
{
    Json *json = event_begin(events, "message", NOBODY, "%s%.*s",
                             by == ENDED_BY_UMPIRE ? "The umpire said: " : "", text.length, text.text);
    put_cause(json, scenario, by);
    put_format(json, "message", "%.*s", text.length, text.text);
    event_end(events);
}

void incidents_tell_award(const Scenario *scenario, int side, int points, int by, Events *events)
{
    const char *name = scenario->side_name[side];
    int size = points < 0 ? -points : points;
    Json *json =
        by != ENDED_BY_UMPIRE
            ? event_begin(events, "award", side, "%s scored %d point%s.", name, size, plural(size))
            : event_begin(events, "award", side, "The umpire %s %d point%s %s %s.",
                          points < 0 ? "took" : "gave", size, plural(size), points < 0 ? "from" : "to", name);
    put_cause(json, scenario, by);
    put_int(json, "points", points);
    event_end(events);
}

void incidents_tell_bringing(const Scenario *scenario, int side, Bringing bringing, Events *events)
{
    static const char *const reasons[] = {[NO_ROOM_TO_COME] = "there was no room",
                                          [ARMY_IS_FULL] = "the side can have no more",
                                          [ENEMY_IS_THERE] = "the enemy was there"};
    if (bringing == BROUGHT)
        return;
    event_begin(events, "noArrival", side, "A reinforcement for %s could not come: %s.",
                scenario->side_name[side], reasons[bringing]);
    event_end(events);
}

void incidents_prompt(const Scenario *scenario, const State *state, Text *out)
{
    const IncidentLog *log = incident_log(scenario, state);
    const Incident *incident = incident_at(scenario, (log->rolling ? log->rolling : log->running) - 1);
    if (!log->rolling) {
        text_printf(out, "Roll %s for %s: ", state->dice == 1 ? "a die" : "two dice",
                    incident_title(incident).text);
        write_draw(scenario, state, consequences_of(scenario, incident) + log->done, out);
        text_add(out, ".");
    } else if (incident_is_secret(scenario, state, log->rolling - 1)) {
        text_add(out, "Roll a die, to see whether something unexpected happens.");
    } else {
        text_printf(out, "Roll for %s: it happens on %s.", incident_title(incident).text,
                    needs_phrase(incident->trigger.needs).text);
    }
}

bool incidents_write_result(const Scenario *scenario, const State *state, Text *out)
{
    if (!state->ended_by)
        return false;
    const Game *game = scenario->game;
    int winner = state->result == DRAW ? RED : state->result;
    int won = game->score(scenario, state, winner);
    if (state->result == DRAW)
        text_add(out, "A draw: ");
    else
        text_printf(out, "Victory to %s: ", scenario->side_name[winner]);
    if (state->ended_by == ENDED_BY_UMPIRE)
        text_printf(out, "the umpire ended the %s", game->incidents->contest);
    else
        text_printf(out, "the %s ended with the event %s", game->incidents->contest,
                    incident_title(incident_at(scenario, state->ended_by - 1)).text);
    if (state->ending == ENDING_SCORE)
        text_printf(out, ", at %d point%s to %d", won, plural(won),
                    game->score(scenario, state, enemy_of(winner)));
    else if (state->ending == ENDING_TIE)
        text_printf(out, ", at %d all%s", won,
                    state->result == DRAW ? "" : ", and equal scores go to that side");
    text_add(out, ".");
    return true;
}
