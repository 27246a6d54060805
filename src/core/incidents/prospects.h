/* What the opponents may ask about the events to come. Each one's places, troops and side are in
   Incident.trigger, and what it is worth is in Incident.stakes. */
#ifndef CORE_INCIDENTS_PROSPECTS_H
#define CORE_INCIDENTS_PROSPECTS_H

#include "core/incidents/incidents.h"

/* Whether its own trigger can still be met. */
bool incident_pending(const Scenario *scenario, const State *state, int index);
/* Whether any that is pending could change the score, the forces or the ground, or end the game. */
bool incidents_may_matter(const Scenario *scenario, const State *state);
/* The turns held so far, or the pieces lost or left, out of Trigger.number. */
int incident_progress(const Scenario *scenario, const State *state, int index);
/* Of one roll for it; 1 if it needs none. */
double incident_chance(const Incident *incident);
/* The chance that its trigger makes it happen at least once in the next so many rounds, if its place is held
   throughout. For a trigger on losses or leaving, the chance once enough have gone. */
double incident_chance_within(const Scenario *scenario, const State *state, int index, int rounds);

#endif
