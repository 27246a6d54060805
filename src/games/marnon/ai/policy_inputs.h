/* What the policy network is told of a position, and of one choice in it. */
#ifndef MARNON_AI_POLICY_INPUTS_H
#define MARNON_AI_POLICY_INPUTS_H

#include "core/ai/shortlist.h"
#include "games/marnon/ai/appraisal.h"

enum { SITUATION_INPUTS = 18, CHOICE_INPUTS = 84 };

/* `best` is the merit of the best choice by the rules of thumb. */
void marnon_situation_inputs(const Appraisal *appraisal, float best, float *inputs);
void marnon_choice_inputs(const Appraisal *appraisal, RatedAction choice, float *inputs);

#endif
