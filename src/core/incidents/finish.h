/* The checks on events that need the whole header. */
#ifndef CORE_INCIDENTS_FINISH_H
#define CORE_INCIDENTS_FINISH_H

#include "core/incidents/incidents.h"

/* Refuses loops and long chains, and works out the stakes. The IncidentLog goes at `offset` in a state, or
   just after it. Gives where it ends, which with no events is `offset`. */
size_t incidents_finish(Scenario *scenario, size_t offset, Problems *problems);

#endif
