/* The policy network, forward and backward. */
#include "games/marnon/ai/policy.h"

#include "core/ai/network.h"

const WarPolicy marnon_policy = {
#include "weights/marnon-veteran.inc"
};

/* A choice that is so far behind the best in merit is not worth the network's time. */
static const float OUT_OF_THE_RUNNING = 9;

static int choices_in_the_running(const Shortlist *shortlist)
{
    int count = least(shortlist->count, RATED_CHOICES);
    while (shortlist->choices[count - 1].merit < shortlist->choices[0].merit - OUT_OF_THE_RUNNING)
        count--;
    return count;
}

void marnon_policy_forward(const WarPolicy *policy, const Appraisal *appraisal, const Shortlist *shortlist,
                           PolicyPass *pass)
{
    float shared[WAR_POLICY_UNITS];
    pass->count = choices_in_the_running(shortlist);
    marnon_situation_inputs(appraisal, shortlist->choices[0].merit, pass->situation);
    memcpy(shared, policy->hidden_bias, sizeof shared);
    dense_forward(DENSE(policy->situation), pass->situation, shared);
    for (int i = 0; i < pass->count; i++) {
        RatedAction choice = shortlist->choices[i];
        marnon_choice_inputs(appraisal, choice, pass->inputs[i]);
        memcpy(pass->units[i], shared, sizeof shared);
        dense_forward(DENSE(policy->choice), pass->inputs[i], pass->units[i]);
        relu(pass->units[i], WAR_POLICY_UNITS);
        pass->merits[i] = choice.merit;
        dense_forward(DENSE(policy->direct), pass->inputs[i], &pass->merits[i]);
        dense_forward(DENSE(policy->output), pass->units[i], &pass->merits[i]);
    }
}

void marnon_policy_backward(const WarPolicy *policy, const PolicyPass *pass, const float *at_merits,
                            WarPolicy *gradient)
{
    for (int i = 0; i < pass->count; i++) {
        float at_units[WAR_POLICY_UNITS] = {0};
        dense_backward(DENSE(policy->direct), pass->inputs[i], &at_merits[i], gradient->direct, NULL);
        dense_backward(DENSE(policy->output), pass->units[i], &at_merits[i], gradient->output, at_units);
        add_scaled(gradient->hidden_bias, at_units, 1, WAR_POLICY_UNITS);
        dense_backward(DENSE(policy->situation), pass->situation, at_units, gradient->situation, NULL);
        dense_backward(DENSE(policy->choice), pass->inputs[i], at_units, gradient->choice, NULL);
    }
}

void marnon_rate_choices(const WarPolicy *policy, const Appraisal *appraisal, Shortlist *shortlist)
{
    /* It has learned only wars in which both sides have corps. */
    if (!appraisal->opposed || !appraisal->setup->armies[appraisal->side].leader_count ||
        choices_in_the_running(shortlist) == 1)
        return;
    PolicyPass pass;
    marnon_policy_forward(policy, appraisal, shortlist, &pass);
    Shortlist rated;
    shortlist_start(&rated, RATED_CHOICES);
    for (int i = 0; i < pass.count; i++)
        shortlist_offer(&rated, shortlist->choices[i].action, pass.merits[i]);
    memcpy(shortlist->choices, rated.choices, (size_t)rated.count * sizeof *rated.choices);
}
