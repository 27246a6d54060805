#include "agents/reason.h"

#include <math.h>

enum { PLAYOUTS_FOR_A_FIGURE = 3 * SET_SIZE };

/* In the logarithm of the odds: about a quarter of a point in a hundred, in an even game. */
static const double WORTH_MENTIONING = 0.01;

const char *plan_advantage(const Scenario *scenario, const Plan *plan, const Plan *other)
{
    const Tactics *tactics = scenario->game->tactics;
    const char *gain = NULL;
    double most = WORTH_MENTIONING;
    for (int i = 0; i < tactics->feature_count; i++) {
        double lead = plan->terms[i] / plan->count - other->terms[i] / other->count;
        if (lead > most) {
            most = lead;
            gain = tactics->features[i].gain;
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
static void write_finding(const Race *race, double chance, int playouts, Text *out)
{
    if (playouts < PLAYOUTS_FOR_A_FIGURE) {
        text_add(out, " It held up in a brief look at the enemy's reply");
        return;
    }
    text_printf(out, " After the enemy's reply, it puts the chances of %s at about ",
                race->frame.scenario->side_name[race->frame.state->actor]);
    text_printf(out, "%.0f%%", 100 * fmax(0.01, fmin(0.99, chance)));
}

void race_reason(const Race *race, Text *out)
{
    const Scenario *scenario = race->frame.scenario;
    const Plan *winner = race_winner(race), *other = race_runner_up(race);
    if (!other)
        return;
    Lead lead = plan_lead(winner, other);
    write_finding(race, plan_chance(winner), lead.count, out);
    if (lead.mean < 0.01) {
        text_add(out, "; nothing else tried did clearly better.");
        return;
    }
    text_add(out, ", and it did better than \"");
    scenario->game->order(scenario, race->frame.state, other->action, out);
    text_add_char(out, '"');
    const char *gain = plan_advantage(scenario, winner, other);
    if (gain)
        text_printf(out, ", chiefly because it %s", gain);
    text_add_char(out, '.');
}
