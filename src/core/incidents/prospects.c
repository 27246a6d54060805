#include "core/incidents/prospects.h"

/* How often the trigger will be met in the next so many rounds. */
static int tries_within(const Scenario *scenario, const State *state, int index, int rounds)
{
    const Trigger *trigger = &incident_at(scenario, index)->trigger;
    int count = incident_log(scenario, state)->records[index].count;
    int last = state->round + rounds < scenario->limit ? state->round + rounds : scenario->limit;
    int first = trigger->number > state->round ? trigger->number : state->round + 1;
    switch (trigger->kind) {
    case WHEN_CALLED:
        return 0;
    case WHEN_ROUND:
        return first == trigger->number && first <= last;
    case WHEN_FROM:
    case WHEN_EACH:
        return last - first + 1;
    case WHEN_AFTER:
        return count && state->round + count <= last;
    case WHEN_HOLDS:
        /* The side may still have its turn in this round. */
        rounds = rounds < scenario->limit - state->round + 1 ? rounds : scenario->limit - state->round + 1;
        return rounds - (count < trigger->number ? trigger->number - count - 1 : 0);
    default:
        return 1;
    }
}

bool incident_pending(const Scenario *scenario, const State *state, int index)
{
    if (state->actor == NOBODY || incident_used_up(scenario, state, index))
        return false;
    const IncidentLog *log = incident_log(scenario, state);
    return log->rolling == index + 1 || log->records[index].tries ||
           tries_within(scenario, state, index, MOST_ROUNDS) > 0;
}

bool incidents_may_matter(const Scenario *scenario, const State *state)
{
    for (int i = 0; i < incident_count(scenario); i++) {
        Payoff stakes = incident_at(scenario, i)->stakes;
        /* Where the header has alternatives, an event may change the ground. */
        bool matters = stakes.ends != 0 || scenario->alternatives;
        for (int side = RED; side <= BLUE; side++)
            matters |= stakes.points[side] != 0 || stakes.brought[side] != 0 || stakes.removed[side] != 0;
        if (matters && incident_pending(scenario, state, i))
            return true;
    }
    return false;
}

int incident_progress(const Scenario *scenario, const State *state, int index)
{
    const Trigger *trigger = &incident_at(scenario, index)->trigger;
    int count = trigger->kind >= WHEN_HOLDS ? incident_log(scenario, state)->records[index].count : 0;
    return count < trigger->number ? count : trigger->number;
}

double incident_chance(const Incident *incident)
{
    return incident->trigger.needs ? (7 - incident->trigger.needs) / 6.0 : 1;
}

double incident_chance_within(const Scenario *scenario, const State *state, int index, int rounds)
{
    if (!incident_pending(scenario, state, index))
        return 0;
    const IncidentLog *log = incident_log(scenario, state);
    int tries = tries_within(scenario, state, index, rounds);
    double never = 1;
    for (tries = (tries > 0 ? tries : 0) + (log->rolling == index + 1) + log->records[index].tries;
         tries > 0 && never > 1e-6; tries--)
        never *= 1 - incident_chance(incident_at(scenario, index));
    return 1 - never;
}
