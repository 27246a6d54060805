/* The terms on which an attack is fought out. They make the battle as hard for the attackers as the dice
   would have been, and as costly. Rulebook: "The terms".
   docs/campaign.md has the method and the figures. */
#ifndef CAMPAIGN_RULES_TERMS_H
#define CAMPAIGN_RULES_TERMS_H

#include "games/campaign/rules/trays.h"

typedef struct Terms {
    int resolve[2]; /* of ATTACKERS and DEFENDERS: the part is broken when it has lost so many trays */
    int limit;      /* sequences until nightfall */
} Terms;

enum { SHORTEST_DAY = 4, LONGEST_DAY = 7, MOST_RESOLVE = 9 };

static inline int most_resolve(int trays)
{
    return trays < MOST_RESOLVE ? trays : MOST_RESOLVE;
}

/* The least that makes for a battle, and not a single blow. */
static inline int least_resolve(int trays)
{
    return trays >= 4 ? 2 : 1;
}

/* The troop figures that a part loses on the map if it is broken. It loses a share of them otherwise. */
int terms_stake(const MapAttack *attack, const MapOdds *odds, int part);

/* ---- The forecast: a small network, fitted to veterans' battles by ai/training.c ---- */

enum { FORECAST_INPUTS = 24, FORECAST_UNITS = 12 };

typedef struct Forecast {
    float hidden[FORECAST_INPUTS][FORECAST_UNITS], output[FORECAST_UNITS], direct[FORECAST_INPUTS];
} Forecast;

extern const Forecast fitted_forecast;

void forecast_inputs(const MapAttack *attack, Terms terms, float *inputs);
/* The attackers' chance. Also gives each unit's value, which fitting needs. */
float forecast_chance(const Forecast *forecast, const float *inputs, float *units);

/* The terms on which the attackers' chance, between veterans, comes nearest to `chance`. */
Terms terms_for(const Forecast *forecast, const MapAttack *attack, double chance);

#endif
