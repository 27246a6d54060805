/* Frontier's computer players. */
#ifndef FRONTIER_TACTICS_H
#define FRONTIER_TACTICS_H

#include "core/tactics.h"

extern const Tactics frontier_tactics;

Policy frontier_recruit;

#endif
