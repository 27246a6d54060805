#include "soak/invent.h"

#include <string.h>

#include "games/games.h"

int between(Rng *rng, int least, int most)
{
    return least + (int)rng_below(rng, (uint32_t)(most - least + 1));
}

bool one_in(Rng *rng, int n)
{
    return between(rng, 1, n) == 1;
}

int mostly(Rng *rng, int least, int usual, int most)
{
    if (!one_in(rng, 50))
        return between(rng, least, usual < most ? usual : most);
    return one_in(rng, 4) ? most : between(rng, least, most);
}

void add_number(Rng *rng, int least, int most, Text *out)
{
    text_printf(out, " %d", between(rng, least, most));
}

void add_side(Rng *rng, Text *out)
{
    text_printf(out, " %s", side_word(between(rng, RED, BLUE)));
}

static void invent_options(const Game *game, Rng *rng, Text *out)
{
    const OptionRule *option;
    for (int i = 0; (option = game_option(game, i)); i++) {
        int count = 0;
        while (option->values[count])
            count++;
        text_printf(out, "option %s %s\n", option->name, option->values[between(rng, 0, count - 1)]);
    }
}

static bool is_battle(const Game *game)
{
    return strcmp(game->name, "frontier") == 0;
}

void invent_scenario(uint64_t seed, Text *out)
{
    Rng rng = rng_stream(seed, 0);
    uint64_t games = 1;
    while (all_games[games])
        games++;
    const Game *game = all_games[seed % games];
    int limit = one_in(&rng, 10) ? mostly(&rng, 1, 30, MOST_ROUNDS) : between(&rng, 1, 8);
    text_printf(out, "sandtable 1\ngame %s\nlimit %d\n", game->name, limit);
    text_printf(out, "ties %s\n", side_word(between(&rng, RED, DRAW)));
    invent_options(game, &rng, out);
    /* A campaign with dice or fields of its own finds each battle's terms by quick play, which is slow. */
    bool own_ways = !game->battle_game || one_in(&rng, 100);
    if (is_battle(game))
        invent_battle(&rng, out);
    else
        invent_war(&rng, own_ways, out);
    if (one_in(&rng, 4))
        invent_armies(&rng, out);
    if (game->battle_game && own_ways)
        invent_battlefield(&rng, out);
}

void invent_directive(const Scenario *scenario, Rng *rng, Text *out)
{
    if (one_in(rng, 4))
        invent_event_directive(scenario, rng, out);
    else
        (is_battle(scenario->game) ? invent_battle_directive : invent_war_directive)(scenario, rng, out);
}
