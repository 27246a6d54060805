/* Tunes the doctrine of Frontier's veteran by simultaneous perturbation: each step nudges every number up or
   down at random, plays the two opposite nudges on one scenario, and moves toward the one that did better.

   doctrine FILE STEPS SEED prints FILE, which is doctrine.c, with the new numbers in it. */
#include <math.h>
#include <stdio.h>

#include "core/generator.h"
#include "games/frontier/outcome.h"
#include "games/frontier/tactics/tactics.h"
#include "games/frontier/tactics/veteran.h"
#include "games/games.h"
#include "play/shipped.h"

enum { NUMBERS = sizeof(Doctrine) / sizeof(float), GENERATED = 400, MOST_SCENARIOS = 2 * GENERATED };

/* Both are in natural logarithms, as every number is positive. */
static const double NUDGE = 0.25;
static const double RATE = 0.012;

typedef struct Pool {
    int count, shipped;
    Scenario *scenarios[MOST_SCENARIOS];
} Pool;

static void add_scenario(Pool *pool, const char *header)
{
    Problems problems = {0};
    Scenario *scenario = scenario_parse(header, all_games, &problems);
    if (scenario && !problems.count && scenario->game == &frontier_game && pool->count < MOST_SCENARIOS)
        pool->scenarios[pool->count++] = scenario;
    else
        scenario_free(scenario);
}

static void fill_pool(Pool *pool, Rng *rng)
{
    for (const Shipped *shipped = shipped_scenarios; shipped->name; shipped++)
        add_scenario(pool, shipped->text);
    pool->shipped = pool->count;
    for (int i = 0; i < GENERATED; i++) {
        Text header = {0};
        int scale = i % 8 == 0 ? SCALE_LARGE : i % 2 ? SCALE_SMALL : SCALE_MEDIUM;
        generate_scenario(&frontier_game, (Recipe){rng_next(rng), scale, SEED_CHOOSES}, &header);
        add_scenario(pool, text_string(&header));
        text_free(&header);
    }
}

/* Red's score in one game. A side with no doctrine is played by the recruit. */
static double play(const Scenario *scenario, const Doctrine *red, const Doctrine *blue, uint64_t seed)
{
    Scratch scratch = {.room = {0}};
    State *state = &scratch.position.common;
    Rng dice = rng_stream(seed, 0);
    Rng whim = rng_stream(seed, 1);
    frontier_game.start(scenario, state, NULL);
    while (state->actor != NOBODY) {
        const Doctrine *doctrine = state->actor == RED ? red : blue;
        uint8_t faces[2];
        if (state->actor == DICE) {
            rng_roll(&dice, faces, state->dice);
            frontier_game.roll(scenario, state, faces, NULL);
        } else {
            Action action = doctrine ? frontier_decide(setup_of(scenario), &scratch.position, doctrine, &whim)
                                     : frontier_recruit(scenario, state, &whim);
            frontier_game.apply(scenario, state, action, NULL);
        }
    }
    return state->result == DRAW ? 0.5 : state->result == RED;
}

static Doctrine nudged(const double *logs, uint64_t signs, double by)
{
    float numbers[NUMBERS];
    Doctrine doctrine;
    for (int i = 0; i < NUMBERS; i++)
        numbers[i] = (float)exp(logs[i] + (has(signs, i) ? by : -by));
    memcpy(&doctrine, numbers, sizeof doctrine);
    return doctrine;
}

/* How much better `a` did than `b`. One trial in three is against the recruit, so that the doctrine does not
   learn to beat only itself. */
static double trial(const Pool *pool, const Doctrine *a, const Doctrine *b, Rng *rng)
{
    uint32_t among = (uint32_t)(rng_below(rng, 4) == 0 ? pool->shipped : pool->count);
    const Scenario *scenario = pool->scenarios[rng_below(rng, among)];
    uint64_t seed = rng_next(rng);
    switch (rng_below(rng, 6)) {
    case 0:
        return play(scenario, a, NULL, seed) - play(scenario, b, NULL, seed);
    case 1:
        return play(scenario, NULL, b, seed) - play(scenario, NULL, a, seed);
    default:
        return play(scenario, a, b, seed) - play(scenario, b, a, seed);
    }
}

/* The file sets each member on a line of its own, in the struct's order. */
static void rewrite(FILE *file, const double *logs)
{
    char line[200];
    int i = 0;
    while (fgets(line, sizeof line, file)) {
        const char *equals = strstr(line, " = ");
        if (equals && i < NUMBERS && strncmp(line, "    .", 5) == 0)
            printf("%.*s = %#.3gF,\n", (int)(equals - line), line, exp(logs[i++]));
        else
            fputs(line, stdout);
    }
}

int main(int argc, char **argv)
{
    FILE *file = argc == 4 ? fopen(argv[1], "r") : NULL;
    if (!file) {
        fputs("usage: doctrine FILE STEPS SEED\n", stderr);
        return 2;
    }
    long steps = strtol(argv[2], NULL, 10);
    Rng rng = rng_stream(strtoull(argv[3], NULL, 10), 0);
    Pool pool = {0};
    float numbers[NUMBERS];
    double logs[NUMBERS];
    fill_pool(&pool, &rng);
    memcpy(numbers, &frontier_doctrine, sizeof numbers);
    for (int i = 0; i < NUMBERS; i++)
        logs[i] = log((double)numbers[i]);
    for (long step = 0; step < steps; step++) {
        uint64_t signs = rng_next(&rng);
        Doctrine up = nudged(logs, signs, NUDGE);
        Doctrine down = nudged(logs, signs, -NUDGE);
        double shift = RATE * (1 - 0.85 * (double)step / (double)steps) * trial(&pool, &up, &down, &rng);
        for (int i = 0; i < NUMBERS; i++)
            logs[i] += has(signs, i) ? shift : -shift;
    }
    rewrite(file, logs);
    fclose(file);
    for (int i = 0; i < pool.count; i++)
        scenario_free(pool.scenarios[i]);
    return 0;
}
