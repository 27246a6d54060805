/* The campaign's opponents, and the training of its forecast. */
#ifndef CAMPAIGN_AI_TACTICS_H
#define CAMPAIGN_AI_TACTICS_H

#include "core/ai/tactics.h"

extern const Tactics campaign_tactics;
extern const Model campaign_model;

#endif
