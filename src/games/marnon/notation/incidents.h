/* The areas, figures and reinforcements that a war's events name. */
#ifndef MARNON_NOTATION_INCIDENTS_H
#define MARNON_NOTATION_INCIDENTS_H

#include "core/incidents/incidents.h"

/* Members of IncidentHost. */
bool marnon_select_area(const Scenario *scenario, Words *words, Selection *places, Error *error);
bool marnon_select_kinds(const Scenario *scenario, Words *words, Selection *kinds, Error *error);
bool marnon_read_brought(Scenario *scenario, Words *words, Consequence *bring, Error *error);

#endif
