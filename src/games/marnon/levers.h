/* Small changes to a war, for the lab. */
#ifndef MARNON_LEVERS_H
#define MARNON_LEVERS_H

#include "core/levers.h"

extern const Levers marnon_levers;

#endif
