#ifndef FRONTIER_RECKONERS_H
#define FRONTIER_RECKONERS_H

#include "core/reckoner.h"

extern const Reckoner frontier_reckoners[];

#endif
