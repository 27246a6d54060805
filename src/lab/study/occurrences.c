#include "lab/study/occurrences.h"

#include <stdlib.h>
#include <string.h>

#include "core/alternatives.h"
#include "core/incidents/incidents.h"

static int add_events(const Scenario *reading, Occurrence *all, int count)
{
    for (int i = 0; i < incident_count(reading); i++) {
        const char *name = incident_at(reading, i)->name;
        int at = 0;
        while (at < count && (all[at].choice || strcmp(all[at].name, name) != 0))
            at++;
        if (at == count)
            all[count++] = (Occurrence){.name = name};
    }
    return count;
}

Occurrence *occurrences_of(const Scenario *scenario, int *count)
{
    const Alternatives *alternatives = scenario->alternatives;
    int readings = alternatives ? alternatives->count : 1;
    Occurrence *all = calloc(MOST_PRECONDITIONS + ((size_t)readings * MOST_INCIDENTS), sizeof *all);
    *count = 0;
    for (int i = 0; all && alternatives && i < alternatives->precondition_count; i++) {
        const Precondition *result = &alternatives->preconditions[i];
        if (result->choice >= 0)
            all[(*count)++] = (Occurrence){result->name, alternatives->choices[result->choice], i};
    }
    for (int i = 0; all && i < readings; i++)
        *count = add_events(alternatives ? alternatives->readings[i] : scenario, all, *count);
    return all;
}

int occurrence_times(const Occurrence *occurrence, const Frame *game)
{
    const Scenario *scenario = scenario_in_force(game->scenario, game->state);
    if (occurrence->choice)
        return (int)(scenario->holding >> occurrence->precondition & 1);
    int index = incidents_find(scenario, word_of(occurrence->name));
    return index == NO_INCIDENT ? 0 : incident_times(scenario, game->state, index);
}
