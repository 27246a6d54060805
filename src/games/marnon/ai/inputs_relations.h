/* The evaluation network's relations between a war's areas. */
#ifndef MARNON_AI_INPUTS_RELATIONS_H
#define MARNON_AI_INPUTS_RELATIONS_H

#include "core/ai/evaluation.h"
#include "games/marnon/rules/position.h"

/* `areas` has the area of each item. */
void marnon_encode_relations(const Setup *setup, const Position *position, const uint8_t *areas,
                             NetworkInputs *inputs);

#endif
