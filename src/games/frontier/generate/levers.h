/* Small changes to a battle, for the lab. */
#ifndef FRONTIER_GENERATE_LEVERS_H
#define FRONTIER_GENERATE_LEVERS_H

#include "core/generate/levers.h"

extern const Levers frontier_levers;

#endif
