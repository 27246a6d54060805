#include "agents/evaluation/network.h"

static inline void add_inputs(const float (*rows)[UNITS], const float *inputs, int count, float *units)
{
    uint8_t live[TRAITS];
    Vector sums[VECTORS];
    int found = live_inputs(inputs, count, live);
#pragma GCC unroll 16
    for (int v = 0; v < VECTORS; v++)
        sums[v] = ((const Vector *)units)[v];
    for (int i = 0; i < found; i++) {
        const Vector *row = (const Vector *)rows[live[i]];
        float input = inputs[live[i]];
#pragma GCC unroll 16
        for (int v = 0; v < VECTORS; v++)
            sums[v] += input * row[v];
    }
#pragma GCC unroll 16
    for (int v = 0; v < VECTORS; v++)
        ((Vector *)units)[v] = sums[v];
}

void add_layer(const float (*rows)[UNITS], const float *inputs, float *units)
{
    add_inputs(rows, inputs, UNITS, units);
}

static void add_traits(const float (*rows)[UNITS], const float *traits, float *units)
{
    add_inputs(rows, traits, TRAITS, units);
}

static void rectify(float *units)
{
    for (int unit = 0; unit < UNITS; unit++)
        units[unit] = units[unit] > 0 ? units[unit] : 0;
}

static void sum_items(const Network *network, const Dossier *dossier, Thought *thought)
{
    float settings[2][UNITS] = {0};
    for (int side = RED; side <= BLUE; side++)
        add_traits(network->rows + ROWS_SETTING, dossier->whole[side], settings[side]);
    memset(thought->sums, 0, sizeof thought->sums);
    memset(thought->reviews, 0, (size_t)dossier->count * sizeof *thought->reviews);
    for (int i = 0; i < dossier->count; i++) {
        memcpy(thought->items[i], settings[dossier->sides[i]], sizeof thought->items[i]);
        add_traits(network->rows + ROWS_ITEM, dossier->items[i], thought->items[i]);
        rectify(thought->items[i]);
    }
    for (int i = 0; i < dossier->count; i++) {
        add_layer(network->rows + ROWS_REVIEW, thought->items[i], thought->reviews[i]);
        rectify(thought->reviews[i]);
        for (int unit = 0; unit < UNITS; unit++)
            thought->sums[dossier->sides[i]][unit] += dossier->share * thought->reviews[i][unit];
    }
}

static float prospects(const Network *network, const Dossier *dossier, int side, Thought *thought)
{
    float *whole = thought->wholes[side], *verdict = thought->verdicts[side];
    memset(whole, 0, UNITS * sizeof *whole);
    add_traits(network->rows + ROWS_WHOLE, dossier->whole[side], whole);
    add_layer(network->rows + ROWS_OWN, thought->sums[side], whole);
    add_layer(network->rows + ROWS_ENEMY, thought->sums[enemy_of(side)], whole);
    rectify(whole);
    memcpy(verdict, network->rows[ROW_VERDICT_BIAS], UNITS * sizeof *verdict);
    add_layer(network->rows + ROWS_VERDICT, whole, verdict);
    rectify(verdict);
    float odds = 0;
    for (int unit = 0; unit < UNITS; unit++)
        odds += verdict[unit] * network->rows[ROW_ODDS][unit];
    return odds;
}

float network_think(const Network *network, const Dossier *dossier, Thought *thought)
{
    sum_items(network, dossier, thought);
    return prospects(network, dossier, RED, thought) - prospects(network, dossier, BLUE, thought);
}
