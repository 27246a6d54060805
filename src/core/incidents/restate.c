/* The round in hand is played again as the first, but the events of its start are not tested twice. */
#include "core/incidents/restate.h"

static bool tested_already(const Scenario *scenario, const State *state, int index)
{
    const IncidentLog *log = incident_log(scenario, state);
    return log->records[index].tested && !log->records[index].tries && log->rolling != index + 1;
}

static void write_event(const Scenario *scenario, const State *state, int index, Text *out)
{
    const Incident *incident = incident_at(scenario, index);
    const Trigger *trigger = &incident->trigger;
    int round = trigger->number - (state->round - 1), first = 1 + tested_already(scenario, state, index);
    text_printf(out, "event %s", incident->name);
    if (trigger->kind != WHEN_ROUND || round >= first) {
        text_printf(out, " when %s%s %d", trigger->kind == WHEN_ROUND ? "" : "from ",
                    scenario->game->round_name, round > first ? round : first);
        if (trigger->needs)
            text_printf(out, " on %d+", trigger->needs);
    }
    if (incident->most > 1)
        text_add(out,
                 incident->most == MOST_TIMES ? " again" : phrase_of(" at most %d", incident->most).text);
    text_add_char(out, '\n');
}

bool incidents_restate_line(const Scenario *scenario, const State *state, Word keyword, int line, Text *out)
{
    for (int i = 0; i < incident_count(scenario); i++) {
        const Incident *incident = incident_at(scenario, i);
        if (incident->line == line && incident->trigger.kind >= WHEN_ROUND &&
            incident->trigger.kind <= WHEN_EACH) {
            write_event(scenario, state, i, out);
            return true;
        }
    }
    return word_is(keyword, "happened") || word_is(keyword, "progress");
}

void incidents_restate(const Scenario *scenario, const State *state, Text *out)
{
    for (int i = 0; i < incident_count(scenario); i++) {
        const Incident *incident = incident_at(scenario, i);
        const IncidentRecord *record = &incident_log(scenario, state)->records[i];
        int count = record->count + (incident->trigger.kind == WHEN_AFTER && record->count && record->tested);
        if (record->times)
            text_printf(out, "happened %s %d\n", incident->name, record->times);
        if (count)
            text_printf(out, "progress %s %d\n", incident->name, count < UINT8_MAX ? count : UINT8_MAX);
    }
}
