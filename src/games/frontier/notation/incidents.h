/* The squares, troops and arrivals that a battle's events name. */
#ifndef FRONTIER_NOTATION_INCIDENTS_H
#define FRONTIER_NOTATION_INCIDENTS_H

#include "core/incidents/incidents.h"
#include "games/frontier/rules/setup.h"

/* Members of IncidentHost. */
bool frontier_select_squares(const Scenario *scenario, Words *words, Selection *places, Error *error);
bool frontier_select_troops(const Scenario *scenario, Words *words, Selection *kinds, Error *error);
bool frontier_read_brought(Scenario *scenario, Words *words, Consequence *bring, Error *error);

#endif
