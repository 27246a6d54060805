/* A scenario's events as JSON and for a terminal. web/src/engine/incidents.ts gives the shapes. */
#ifndef CORE_INCIDENTS_SHOW_H
#define CORE_INCIDENTS_SHOW_H

#include "core/incidents/incidents.h"

/* The keys "events" and "eventMenus", for Game.describe. Surprises are there, and marked. */
void incidents_describe(const Scenario *scenario, Json *json);
/* The key "events", for Game.view. It leaves out those that are still secret. */
void incidents_view(const Scenario *scenario, const State *state, Json *json);
/* A paragraph for each event that is no secret. */
void incidents_brief(const Scenario *scenario, const State *state, Text *out);
/* A line for each event that has happened or is on its way. */
void incidents_draw(const Scenario *scenario, const State *state, Text *out);

#endif
