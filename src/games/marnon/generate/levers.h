/* Small changes to a war, for the lab. */
#ifndef MARNON_GENERATE_LEVERS_H
#define MARNON_GENERATE_LEVERS_H

#include "core/generate/levers.h"

extern const Levers marnon_levers;

#endif
