/* A battle's part in its scenario's events. */
#ifndef FRONTIER_SHOW_INCIDENTS_H
#define FRONTIER_SHOW_INCIDENTS_H

#include "core/incidents/incidents.h"
#include "games/frontier/show/sheet.h"

extern const IncidentHost frontier_incident_host;

/* The rule sheet's section on the events that are no surprise. */
void sheet_incidents(const Sheet *sheet);

#endif
