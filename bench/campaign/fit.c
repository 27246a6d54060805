/* fit BATTLES: fits the campaign's forecast to veterans' battles, and prints forecast.c. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "attacks.h"
#include "core/generator.h"
#include "games/games.h"

enum { FIGHTS_A_SAMPLE = 2, EPOCHS = 60 };

typedef struct Sample {
    float inputs[FORECAST_INPUTS];
    float won; /* the share of its fights that the attackers won */
} Sample;

static int nudged(Rng *rng, int value, int most)
{
    value += draw_between(rng, -1, 1);
    return value < 1 ? 1 : value > most ? most : value;
}

/* The forecast matters near the terms that it will choose, so most samples are taken there. */
static Terms random_terms(Rng *rng, const MapAttack *attack, double chance)
{
    Terms terms = terms_for(attack, chance);
    bool anywhere = draw_chance(rng, 15), exact = draw_chance(rng, 35);
    for (int part = ATTACKERS; part <= DEFENDERS && !exact; part++) {
        int most = most_resolve(trays_of(attack->force[part]).total);
        terms.resolve[part] = anywhere ? draw_between(rng, 1, most) : nudged(rng, terms.resolve[part], most);
    }
    if (!exact)
        terms.limit = draw_between(rng, SHORTEST_DAY, LONGEST_DAY);
    return terms;
}

static bool attackers_win(const Scenario *battle, int side, Rng *rng)
{
    Stack stack;
    if (!stack_start(&stack, battle, NULL))
        give_up(NO_MEMORY);
    while (!stack_over(&stack))
        veteran_step(&stack, rng, NULL);
    bool won = stack.outer.state->result == side;
    stack_free(&stack);
    return won;
}

static void take_sample(Rng *rng, Sample *sample)
{
    Session *session = random_attack(rng);
    const Setup *setup = setup_of(session_stack(session)->outer.scenario);
    MapAttack attack = attack_of(session);
    Terms terms = random_terms(rng, &attack, marnon_attack_odds(setup, &attack).taken);
    Text header = {0};
    Problems problems = {0};
    field_lay_out_on(setup, &attack, terms, &header);
    Scenario *battle = scenario_parse(text_string(&header), all_games, &problems);
    if (problems.count)
        give_up(problems.kept[0].message);
    forecast_inputs(&attack, terms, sample->inputs);
    for (int i = 0; i < FIGHTS_A_SAMPLE; i++)
        sample->won += (float)attackers_win(battle, attack.side, rng) / FIGHTS_A_SAMPLE;
    scenario_free(battle);
    text_free(&header);
    session_close(session);
}

/* One step down the gradient of the log loss. Gives the squared error before it. */
static float learn(Forecast *forecast, const Sample *sample, float rate)
{
    float units[FORECAST_UNITS];
    float chance = forecast_chance(forecast, sample->inputs, units);
    /* For this curve the slope is (1 - s * s)^1.5 where its value is s. */
    float s = 2 * chance - 1, step = rate * 2 * (sample->won - chance) * sqrtf(1 - s * s);
    for (int u = 0; u < FORECAST_UNITS; u++) {
        float flat = 1 - units[u] * units[u], through = step * forecast->of_unit[u] * flat * sqrtf(flat);
        forecast->of_unit[u] += step * units[u];
        for (int i = 0; i < FORECAST_INPUTS; i++)
            forecast->unit[u][i] += through * sample->inputs[i];
    }
    for (int i = 0; i < FORECAST_INPUTS; i++)
        forecast->of_input[i] += step * sample->inputs[i];
    return (sample->won - chance) * (sample->won - chance);
}

static Forecast fit(const Sample *samples, int count, Rng *rng)
{
    Forecast forecast = {0};
    for (int u = 0; u < FORECAST_UNITS; u++)
        for (int i = 0; i < FORECAST_INPUTS; i++)
            forecast.unit[u][i] = (float)(rng_unit(rng) - 0.5) / 2;
    double error = 0;
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
        float rate = 0.008F * (float)(EPOCHS - epoch) / EPOCHS;
        error = 0;
        for (int i = 0; i < count; i++)
            error += learn(&forecast, &samples[rng_below(rng, (uint32_t)count)], rate) / (float)count;
    }
    fprintf(stderr, "mean squared error %.4f, the dice's noise included\n", error);
    return forecast;
}

static void print_row(const char *before, const float *values, int count)
{
    printf("%s{", before);
    for (int i = 0; i < count; i++)
        printf("%s%.3fF", i ? ", " : "", values[i]);
    printf("},\n");
}

int main(int argc, char **argv)
{
    int count = argc == 2 ? (int)strtol(argv[1], NULL, 10) / FIGHTS_A_SAMPLE : 0;
    if (count < 1)
        give_up("usage: fit BATTLES");
    Sample *samples = calloc((size_t)count, sizeof *samples);
    if (!samples)
        give_up(NO_MEMORY);
    Rng rng = rng_stream(1, 0);
    for (int i = 0; i < count; i++)
        take_sample(&rng, &samples[i]);
    Forecast forecast = fit(samples, count, &rng);
    free(samples);

    printf("/* Written by `make fit-campaign`. */\n#include \"games/campaign/rules/terms.h\"\n\n"
           "const Forecast fitted_forecast = {\n.unit = {\n");
    for (int u = 0; u < FORECAST_UNITS; u++)
        print_row("", forecast.unit[u], FORECAST_INPUTS);
    print_row("},\n.of_unit = ", forecast.of_unit, FORECAST_UNITS);
    print_row(".of_input = ", forecast.of_input, FORECAST_INPUTS);
    printf("};\n");
    return 0;
}
