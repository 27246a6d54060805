/* The sentences that compare a search's best plan with the next best. */
#include "agents/reason.h"

#include <math.h>

enum { PLAYOUTS_FOR_A_FIGURE = 3 * SET_SIZE };

/* In the logarithm of the odds: about a quarter of a point in a hundred, in an even game. */
static const double WORTH_MENTIONING = 0.01;

const char *plan_advantage(const Scenario *scenario, const TurnPlan *plan, const TurnPlan *other)
{
    const Tactics tactics = tactics_of(scenario->game);
    const char *gain = NULL;
    double most = WORTH_MENTIONING;
    for (int i = 0; i < tactics.feature_count; i++) {
        double lead = plan->terms[i] / plan->count - other->terms[i] / other->count;
        if (lead > most) {
            most = lead;
            gain = tactics.features[i].gain;
        }
    }
    return gain;
}

void write_chance(Text *out, double chance)
{
    if (chance > 0.99 && chance < 1 - 1e-6)
        text_add(out, "over 99%");
    else if (chance < 0.01 && chance > 1e-6)
        text_add(out, "under 1%");
    else
        text_printf(out, "%.0f%%", 100 * fabs(chance));
}

/* Too few play-outs give a figure that would only mislead. */
static void write_finding(const Halving *halving, double chance, int playouts, Text *out)
{
    if (playouts < PLAYOUTS_FOR_A_FIGURE) {
        text_add(out, " It held up in a brief look at the enemy's reply");
        return;
    }
    text_printf(out, " After the enemy's reply, it puts the chances of %s at about ",
                halving->frame.scenario->side_name[halving->frame.state->actor]);
    text_printf(out, "%.0f%%", 100 * fmax(0.01, fmin(0.99, chance)));
}

void halving_reason(const Halving *halving, Text *out)
{
    const Scenario *scenario = halving->frame.scenario;
    const TurnPlan *winner = halving_winner(halving), *other = halving_runner_up(halving);
    Lead lead = other ? plan_lead(winner, other) : (Lead){0};
    if (!lead.count)
        return;
    write_finding(halving, plan_chance(winner), lead.count, out);
    if (lead.mean < 0.01) {
        text_add(out, "; nothing else tried did clearly better.");
        return;
    }
    text_add(out, ", and it did better than \"");
    scenario->game->order(scenario, halving->frame.state, other->action, out);
    text_add_char(out, '"');
    const char *gain = plan_advantage(scenario, winner, other);
    if (gain)
        text_printf(out, ", chiefly because it %s", gain);
    text_add_char(out, '.');
}
