#ifndef MARNON_RECKONERS_H
#define MARNON_RECKONERS_H

#include "core/reckoner.h"

extern const Reckoner marnon_reckoners[];

#endif
