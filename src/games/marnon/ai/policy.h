/* The policy network, which corrects the merits that the rules of thumb give the veteran's best choices.
   `sandtable train marnon --model veteran` learns it. */
#ifndef MARNON_AI_POLICY_H
#define MARNON_AI_POLICY_H

#include "core/ai/shortlist.h"
#include "games/marnon/ai/policy_inputs.h"

enum { RATED_CHOICES = 8, WAR_POLICY_UNITS = 48 };

typedef struct WarPolicy {
    float hidden_bias[WAR_POLICY_UNITS];
    float situation[SITUATION_INPUTS][WAR_POLICY_UNITS], choice[CHOICE_INPUTS][WAR_POLICY_UNITS];
    float output[WAR_POLICY_UNITS], direct[CHOICE_INPUTS];
} WarPolicy;

extern const WarPolicy marnon_policy;

/* One pass over the first choices of a shortlist, kept for the backward pass. */
typedef struct PolicyPass {
    int count;
    float situation[SITUATION_INPUTS];
    float inputs[RATED_CHOICES][CHOICE_INPUTS];
    float units[RATED_CHOICES][WAR_POLICY_UNITS];
    float merits[RATED_CHOICES];
} PolicyPass;

void marnon_policy_forward(const WarPolicy *policy, const Appraisal *appraisal, const Shortlist *shortlist,
                           PolicyPass *pass);
/* Adds to `gradient`, given that at each merit. */
void marnon_policy_backward(const WarPolicy *policy, const PolicyPass *pass, const float *at_merits,
                            WarPolicy *gradient);

/* Puts the first choices in the network's order. */
void marnon_rate_choices(const WarPolicy *policy, const Appraisal *appraisal, Shortlist *shortlist);

#endif
