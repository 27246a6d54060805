/* Fits the forecast by regression on the log loss, to veterans' battles from random attacks of every kind. */
#include <math.h>

#include "core/ai/network.h"
#include "core/generate/generator.h"
#include "core/stack.h"
#include "games/campaign/ai/tactics.h"
#include "games/campaign/notation/notation.h"

static Force random_attackers(Rng *rng)
{
    if (draw_chance(rng, 4))
        return one_figure(draw_between(rng, INF, ART));
    Force force = {0, 1};
    Troops full = draw_chance(rng, 20) ? FULL_CAVALRY_CORPS : FULL_ARMY_CORPS;
    while (!force.troops || force_formation(force) == NO_FORMATION) {
        force.troops = 0;
        for (int kind = INF; kind < TROOP_KINDS; kind++)
            force.troops += troops_of(kind, draw_between(rng, 0, troops_count(full, kind)));
    }
    return force;
}

static Force random_defenders(Rng *rng)
{
    static const int sizes[] = {1, 1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8, 10, 13};
    static const int kinds[] = {INF, INF, INF, INF, INF, INF, CAV, CAV, ART, ART, ENG};
    Force force = {0, draw_chance(rng, 55) ? 1 : draw_chance(rng, 10) ? 3 : 0};
    for (int size = DRAW_FROM(rng, sizes); size > 0; size--)
        force.troops += troops_of(DRAW_FROM(rng, kinds), 1);
    return force;
}

static void write_force(Force force, Text *out)
{
    static const char *const kinds[] = {"inf", "cav", "art", "eng"};
    text_add(out, force.leaders == 3 ? " I II" : force.leaders ? " I" : "");
    for (int kind = INF; kind < TROOP_KINDS; kind++)
        if (troops_count(force.troops, kind))
            text_printf(out, " %d%s", troops_count(force.troops, kind), kinds[kind]);
    text_add_char(out, '\n');
}

/* A campaign in which an attack has just been declared. Both sides have a refuge. */
static void write_attack(Rng *rng, Text *out)
{
    static const char *const lands[] = {"open",      "open", "open", "woods",
                                        "mountains", "town", "town", "fortress"};
    static const char *const starts[] = {"300 200", "300 400", "200 300", "400 300"};
    int side = draw_between(rng, RED, BLUE), field = draw_between(rng, 0, 999999);
    const char *attacker = side_word(side), *defender = side_word(enemy_of(side));
    text_printf(out,
                "sandtable 1\ngame campaign\noption battle-size 1\narea home town %s\narea keep town %s\n",
                attacker, defender);
    text_printf(out, "area camp open\narea f%d %s\n", field, DRAW_FROM(rng, lands));
    text_printf(out, "link camp home f%d\nlink keep f%d\nat home 100 100\nat keep 500 500\n", field, field);
    text_printf(out, "at f%d 300 300\nat camp %s\n", field, DRAW_FROM(rng, starts));
    if (draw_chance(rng, 15))
        text_printf(out, "bridged camp f%d\n", field);
    Force attackers = random_attackers(rng);
    text_printf(out, "place %s camp", attacker);
    write_force(attackers, out);
    text_printf(out, "place %s f%d", defender, field);
    write_force(random_defenders(rng), out);
    text_printf(out, "play\nroll %s\nfirst\nroll 1\nattack camp f%d", side == RED ? "6 1" : "1 6", field);
    write_force(attackers, out);
}

static int nudged(Rng *rng, int value, int most)
{
    value += draw_between(rng, -1, 1);
    return value < 1 ? 1 : value > most ? most : value;
}

/* The forecast matters near the terms that it will choose, so most samples are taken there. */
static Terms random_terms(const Forecast *forecast, Rng *rng, const MapAttack *attack, double chance)
{
    Terms terms = terms_for(forecast, attack, chance);
    bool anywhere = draw_chance(rng, 15), exact = draw_chance(rng, 35);
    for (int part = ATTACKERS; part <= DEFENDERS && !exact; part++) {
        int most = most_resolve(trays_of(attack->force[part]).total);
        terms.resolve[part] = anywhere ? draw_between(rng, 1, most) : nudged(rng, terms.resolve[part], most);
    }
    if (!exact)
        terms.limit = draw_between(rng, SHORTEST_DAY, LONGEST_DAY);
    return terms;
}

/* The winner, or NOBODY if memory runs out. */
static int fight_out(const Game *game, const Text *header, Rng *rng)
{
    Problems problems = {0};
    Scenario *battle = scenario_parse(text_string(header), (const Game *[]){game, NULL}, &problems);
    Stack stack = {0};
    bool started = battle && !problems.count && stack_start(&stack, battle, NULL);
    while (started && !stack_over(&stack)) {
        uint8_t faces[MOST_DICE];
        rng_roll(rng, faces, stack.outer.state->dice);
        if (stack.outer.state->actor == DICE)
            stack_roll(&stack, faces, NULL);
        else
            stack_apply(&stack, game->tactics->veteran(battle, stack.outer.state, rng), NULL);
    }
    int winner = started ? stack.outer.state->result : NOBODY;
    stack_free(&stack);
    scenario_free(battle);
    return winner;
}

static bool learn(const Episode *episode)
{
    const Forecast *forecast = episode->weights;
    Forecast *gradient = episode->gradient;
    const Scenario *scenario = episode->frame.scenario;
    Rng rng = rng_stream(episode->seed, episode->number);
    MapAttack attack = campaign_attack(scenario, episode->frame.state);
    Terms terms =
        random_terms(forecast, &rng, &attack, marnon_attack_odds(setup_of(scenario), &attack).taken);
    Text header = {0};
    field_lay_out_on(setup_of(scenario), &attack, terms, NULL, &header);
    int winner = fight_out(scenario->game->battle_game, &header, &rng);
    text_free(&header);

    float inputs[FORECAST_INPUTS], units[FORECAST_UNITS], at_units[FORECAST_UNITS] = {0};
    forecast_inputs(&attack, terms, inputs);
    float chance = forecast_chance(forecast, inputs, units), miss = (float)(winner == attack.side) - chance;
    /* Where the S-curve's value is s, its slope is (1 - s * s)^1.5. */
    float at_sum = miss * sqrtf(chance * (1 - chance));
    dense_backward(DENSE(forecast->direct), inputs, &at_sum, gradient->direct, NULL);
    dense_backward(DENSE(forecast->output), units, &at_sum, gradient->output, at_units);
    for (int i = 0; i < FORECAST_UNITS; i++)
        at_units[i] *= (1 - units[i] * units[i]) * sqrtf(1 - units[i] * units[i]);
    dense_backward(DENSE(forecast->hidden), inputs, at_units, gradient->hidden, NULL);
    *episode->total += miss * miss;
    return winner != NOBODY;
}

static const Tensor tensors[] = {
    {TENSOR(Forecast, hidden), .columns = FORECAST_UNITS, .spread = 0.5F, .rate = 0.03F},
    {TENSOR(Forecast, output), .rate = 0.03F},
    {TENSOR(Forecast, direct), .rate = 0.03F},
    {0},
};

const Model campaign_model = {
    .name = "forecast",
    .built_in = &fitted_forecast,
    .size = sizeof(Forecast),
    .tensors = tensors,
    .decimals = 3,
    .games = 80000,
    .figure = "mean squared error",
    .write_opening = write_attack,
    .learn = learn,
};
