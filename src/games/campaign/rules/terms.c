/* Forecasts a battle, and chooses its terms and stakes. Rulebook: "The terms". */
#include "games/campaign/rules/terms.h"

#include <math.h>

#include "core/ai/network.h"

/* ---- The forecast ---- */

const Forecast fitted_forecast = {
#include "weights/campaign-forecast.inc"
};

void forecast_inputs(const MapAttack *attack, Terms terms, float *inputs)
{
    int n = 0;
    inputs[n++] = 1;
    for (int part = ATTACKERS; part <= DEFENDERS; part++) {
        TrayCounts roster = trays_of(attack->force[part]);
        for (int kind = INF; kind <= LEADER; kind++)
            inputs[n++] = (float)roster.trays[kind] / (float)(trays_of_a_figure(kind) * 2) - 0.5F;
        inputs[n++] = (float)terms.resolve[part] / 2 - 2;
        inputs[n++] = 2 * (float)terms.resolve[part] / (float)roster.total - 1;
    }
    float lead = (float)(terms.resolve[ATTACKERS] - terms.resolve[DEFENDERS]);
    inputs[n++] = lead / sqrtf((float)(terms.resolve[ATTACKERS] + terms.resolve[DEFENDERS]));
    inputs[n++] = (float)(terms.limit - SHORTEST_DAY) / 2 - 0.75F;
    inputs[n++] = attack->bridged;
    inputs[n++] = force_formation(attack->force[ATTACKERS]) == CAVALRY_CORPS;
    for (Land land = LAND_WOODS; land <= LAND_FORTRESS; land++)
        inputs[n++] = attack->land == land;
    inputs[n] = attack->land == LAND_FORTRESS && troops_count(attack->force[ATTACKERS].troops, ENG);
}

/* An S-curve from -1 to 1 that needs no exp, whose last bits differ between machines. */
static float squash(float x)
{
    return x / sqrtf(1 + x * x);
}

float forecast_chance(const Forecast *forecast, const float *inputs, float *units)
{
    float of_units = 0, of_inputs = 0;
    memset(units, 0, FORECAST_UNITS * sizeof *units);
    dense_forward(DENSE(forecast->hidden), inputs, units);
    for (int i = 0; i < FORECAST_UNITS; i++)
        units[i] = squash(units[i]);
    dense_forward(DENSE(forecast->output), units, &of_units);
    dense_forward(DENSE(forecast->direct), inputs, &of_inputs);
    return (1 + squash(of_units + of_inputs)) / 2;
}

/* ---- Choosing the terms ---- */

/* Of terms that are about as fair, the best are those where each part holds out for half its trays. */
static float oddness(Terms terms, const int trays[2])
{
    float sum = 0;
    for (int part = ATTACKERS; part <= DEFENDERS; part++)
        sum += fabsf((float)terms.resolve[part] / (float)trays[part] - 0.5F);
    return sum;
}

Terms terms_for(const Forecast *forecast, const MapAttack *attack, double chance)
{
    const float oddness_cost = 0.08F;
    const int trays[2] = {trays_of(attack->force[ATTACKERS]).total, trays_of(attack->force[DEFENDERS]).total};
    Terms best = {{1, 1}, LONGEST_DAY};
    float least = INFINITY, inputs[FORECAST_INPUTS], units[FORECAST_UNITS];
    for (int a = least_resolve(trays[ATTACKERS]); a <= most_resolve(trays[ATTACKERS]); a++) {
        for (int d = least_resolve(trays[DEFENDERS]); d <= most_resolve(trays[DEFENDERS]); d++) {
            for (int limit = SHORTEST_DAY; limit <= LONGEST_DAY; limit++) {
                Terms terms = {{a, d}, limit};
                forecast_inputs(attack, terms, inputs);
                float miss = fabsf(forecast_chance(forecast, inputs, units) - (float)chance) +
                             oddness_cost * oddness(terms, trays);
                if (miss < least) {
                    least = miss;
                    best = terms;
                }
            }
        }
    }
    return best;
}

/* A winner loses only a share of its stake, so the likelier a part is to win, the more it must stake. */
int terms_stake(const MapAttack *attack, const MapOdds *odds, int part)
{
    double mean = 0;
    for (int kind = INF; kind < TROOP_KINDS; kind++)
        mean += odds->losses[part][kind];
    double prevails = part == ATTACKERS ? odds->taken : 1 - odds->taken;
    int stake = (int)(mean * (1 + prevails / 2) + 0.5), troops = troops_total(attack->force[part].troops);
    return stake < troops ? stake : troops;
}
