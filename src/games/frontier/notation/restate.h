/* A position of a battle as a new scenario. */
#ifndef FRONTIER_NOTATION_RESTATE_H
#define FRONTIER_NOTATION_RESTATE_H

#include "games/frontier/rules/position.h"

/* Answers the question `scenario` with the key "file". Points already scored for losses and exits are left
   behind, as a header cannot state them. */
bool frontier_restate(const Setup *setup, const Position *position, Words *words, Json *json, Error *error);

#endif
